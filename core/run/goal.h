#pragma once

#include "core/run/run_plan.h"

namespace lanesmith {

/// What finishes a run. A finite course has checkpoints or else a finish line. An endless run has neither,
/// nor has a level with slots.
struct Goal {
    std::vector<Row> checkpoints; ///< The row of each, nearest first.
    std::optional<Row> finishRow;
};

/// For a player who starts on row `from`, and so cannot get to the checkpoints behind it.
[[nodiscard]] Goal goalOf(const SharedPlan& plan, Seed seed, Row from = 0);

} // namespace lanesmith
