#pragma once

#include "app/scenarios/sentence.h"
#include "core/model/scenario.h"

namespace lanesmith {

/// A scenario's lane rules.
void describeRules(Prose& prose, Scenario& scenario);

} // namespace lanesmith
