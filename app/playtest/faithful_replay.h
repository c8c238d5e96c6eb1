#pragma once

#include "core/run/replay.h"

namespace lanesmith {

/// As `replayOf`. The replay of a chunk alone holds no loop and no lane rules, so an attempt that depends on
/// them is recorded as one on a course of just that roll.
[[nodiscard]] Replay faithfulReplayOf(const SharedPlan& plan, const std::string& id, Attempt attempt,
                                      const std::string& note);

} // namespace lanesmith
