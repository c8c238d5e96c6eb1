#pragma once

#include "core/model/project.h"

#include <stop_token>

namespace lanesmith {

/// The bots' score for a chunk as a scenario's rules leave it. Nothing if a lane has a fault, or if stopped.
[[nodiscard]] std::optional<double> scoreUnderRules(const Chunk& chunk,
                                                    const std::vector<LaneRule>& laneRules,
                                                    const Rules& rules, const std::stop_token& stop = {});

} // namespace lanesmith
