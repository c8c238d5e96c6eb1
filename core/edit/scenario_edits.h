#pragma once

#include "core/model/scenario.h"
#include "core/model/stages.h"

namespace lanesmith {

/// Adds a key to the curve, or changes the one on that row. Does nothing beyond the limit on keys.
[[nodiscard]] Scenario withCurveKey(Scenario scenario, Row row, int difficulty, Scope scope = {});
/// The key stops short of its neighbours, so that it keeps its index through a drag.
[[nodiscard]] Scenario withCurveKeyMoved(Scenario scenario, std::size_t index, Row row, int difficulty,
                                         Scope scope = {});

/// Gives a rule's choice another name, and has the rules that refer to it follow.
[[nodiscard]] Scenario withChoiceRenamed(Scenario scenario, std::size_t rule, const std::string& name,
                                         Scope scope = {});

/// Adds a stage after `index`, or at the end. The first that is added makes two, since one alone changes
/// nothing. Does nothing beyond the limit on stages.
[[nodiscard]] Scenario withStageAdded(Scenario scenario, Scope after = {});

/// Without the values that its pattern, or its way of picking, makes no use of.
[[nodiscard]] Assignment pruned(Assignment assignment);
[[nodiscard]] LaneRule pruned(LaneRule rule);

} // namespace lanesmith
