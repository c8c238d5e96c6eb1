#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"
#include "core/model/stages.h"

namespace lanesmith {

void describeScatter(Prose& prose, Scenario& scenario, Scope scope, const ProjectSettings& settings);

} // namespace lanesmith
