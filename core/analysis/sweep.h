#pragma once

#include "core/edit/chunk_edits.h"
#include "core/solve/solver.h"

namespace lanesmith {

/// One field of some lanes, run through a range as a slider would.
struct Sweep {
    LaneSet lanes{0};
    PartIndex part; ///< Of each.
    Field field = Field::Offset;
    Range range;
    std::int64_t grain = 1; ///< Every value is a multiple of this.
    int steps = 48;
    Seed seed = 0;
    int sampledEntries = 8;
    std::optional<Entry> alsoAt; ///< Such as the playhead.

    /// The middle of one of the range's equal parts, to the nearest grain.
    [[nodiscard]] std::int64_t valueAt(int step) const {
        const std::int64_t halves = std::int64_t{2} * steps;
        const std::int64_t scaled = range.min * halves + (range.max - range.min) * (2 * step + 1);
        return floorDiv(scaled + grain * steps, grain * halves) * grain;
    }
    bool operator==(const Sweep&) const = default;
};

/// For each step, the worst that an entry fares against the project's minimum window. A value that gives one
/// of the lanes a fault is `Closed`. Empty if another lane has a fault, or if stopped.
[[nodiscard]] std::vector<Fairness> fairnessAlong(const Sweep& sweep, const Chunk& chunk, const Rules& rules,
                                                  const std::stop_token& stop = {});

} // namespace lanesmith
