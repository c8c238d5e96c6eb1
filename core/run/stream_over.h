#pragma once

#include "core/run/stream.h"

namespace lanesmith {

/// The stream of a run with just those chunks placed that hold any of `rows`.
[[nodiscard]] inline Stream streamOver(RowSpan rows, SharedPlan plan, Seed seed) {
    Stream stream(std::move(plan), seed);
    while (stream.terrain().rows().end < rows.end && stream.placeNext()) {
        if (stream.chunks().front().rows.end <= rows.begin) {
            stream.retireOldest();
        }
    }
    return stream;
}

} // namespace lanesmith
