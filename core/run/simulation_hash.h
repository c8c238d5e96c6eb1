#pragma once

#include "core/run/run_plan.h"

namespace lanesmith {

/// A hash of all in a plan that can change what happens to a player, and of nothing else. Names, ids and tags
/// count only through the draws that they decide; properties, looks and unused item tables do not count.
[[nodiscard]] std::uint64_t simulationHash(const RunPlan& plan);

} // namespace lanesmith
