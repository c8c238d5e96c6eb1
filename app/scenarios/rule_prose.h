#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/project.h"
#include "core/model/scenario.h"

namespace lanesmith {

/// A scenario's lane rules.
void describeRules(Prose& prose, Scenario& scenario, const Project& project);

} // namespace lanesmith
