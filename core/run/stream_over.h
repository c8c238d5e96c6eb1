#pragma once

#include "core/run/stream.h"

namespace lanesmith {

/// Places chunks through the last of `rows`, and retires those that end before the first.
inline void moveOnTo(RowSpan rows, Stream& stream) {
    do {
        while (!stream.chunks().empty() && stream.chunks().front().rows.end <= rows.begin) {
            stream.retireOldest();
        }
    } while (stream.terrain().rows().end < rows.end && stream.placeNext(rows.begin));
}

/// The stream of a run with just those chunks placed that hold any of `rows`.
[[nodiscard]] inline Stream streamOver(RowSpan rows, SharedPlan plan, Seed seed) {
    Stream stream(std::move(plan), seed);
    moveOnTo(rows, stream);
    return stream;
}

} // namespace lanesmith
