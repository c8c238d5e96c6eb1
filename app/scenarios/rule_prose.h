#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"
#include "core/model/scenario.h"
#include "core/model/stages.h"

namespace lanesmith {

/// The lane rules of a scenario or a stage.
void describeRules(Prose& prose, Scenario& scenario, Scope scope, const Project& project);

} // namespace lanesmith
