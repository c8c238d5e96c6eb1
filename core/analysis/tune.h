#pragma once

#include "core/analysis/knob.h"
#include "core/analysis/sample.h"

namespace lanesmith {

struct TuneRequest {
    std::int64_t windowMs = 200;
    /// The settings that must stay as they are. One that is "auto" stays "auto".
    std::set<LaneField> locks;
    Seed seed = 0; ///< The copy that the designer is looking at.
};

struct Tuning {
    Chunk chunk;   ///< The nearest that was found, which may be the chunk as it was.
    Sample sample; ///< Of that chunk.
    /// Whether the sample's worst window is the one asked for, or up to 20 ms more.
    bool reached = false;
    Rating worstBefore; ///< Of the chunk as it was.
};

/// Loosens or tightens a chunk, by few changes. The same request always gives the same answer.
/// Nothing if a lane has a fault, or if stopped.
[[nodiscard]] std::optional<Tuning> tune(const Chunk& chunk, const Rules& rules, const TuneRequest& request,
                                         const std::stop_token& stop = {});

} // namespace lanesmith
