#pragma once

#include "core/run/run_plan.h"

// What a scenario can place, over all seeds.

namespace lanesmith {

/// Rows on which the curve gives one difficulty.
struct CurveStretch {
    RowSpan rows;
    std::optional<int> difficulty; ///< Nothing without a curve.
};

/// Where the last stretch ends.
inline constexpr Row endlessRow = Row{1} << 60;

/// From the first row that the pool fills. None for a finite course.
[[nodiscard]] std::vector<CurveStretch> curveStretches(const RunPlan& plan);

/// By index into the plan's chunks. It takes a chunk to be able to start on any row of a stretch, so it
/// misses nothing, and may hold a pair that the lengths of the chunks in fact keep apart.
struct DrawMap {
    std::vector<bool> placed;
    std::vector<std::set<std::size_t>> followers;
};

[[nodiscard]] DrawMap drawMapOf(const RunPlan& plan);

} // namespace lanesmith
