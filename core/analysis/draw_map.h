#pragma once

#include "core/run/run_plan.h"

// What a scenario can place, over all seeds.

namespace lanesmith {

/// Rows of one visit to a stage on which the curve gives one difficulty.
struct CurveStretch {
    RowSpan rows;
    std::optional<int> difficulty; ///< Nothing without a curve.
    StageVisit visit;
};

/// From the first row that a pool fills: for ever or, where stages loop, until nothing new can come. None for
/// a finite course.
[[nodiscard]] std::vector<CurveStretch> curveStretches(const RunPlan& plan);

/// Any chunk of `before` may be followed by any other of `after`, and by itself if there is no other. Both
/// rise.
struct Meeting {
    std::vector<std::size_t> before;
    std::vector<std::size_t> after;

    [[nodiscard]] bool joins(std::size_t near, std::size_t far) const {
        return near != far || after.size() == 1;
    }
    auto operator<=>(const Meeting&) const = default;
};

/// By index into the plan's chunks, and no larger than the pool for each stretch of the curve. It takes a
/// chunk to be able to start on any row of a stretch, so it misses nothing, and may hold a pair that the
/// lengths of the chunks in fact keep apart.
struct DrawMap {
    std::vector<bool> placed;
    std::vector<std::size_t> first; ///< Those that can follow the safe rows.
    std::vector<Meeting> meetings;
};

[[nodiscard]] DrawMap drawMapOf(const RunPlan& plan);

} // namespace lanesmith
