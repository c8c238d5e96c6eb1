#pragma once

#include "core/run/run_plan.h"
#include "core/world/dice.h"

namespace lanesmith {

/// In a scenario of up to this many chunks, every seam is tried.
inline constexpr std::size_t mostChunksPaired = 100;
/// Of the seams after one chunk, no more are reported.
inline constexpr std::size_t mostSeamsReported = 3;

/// They go by its id, so that other chunks can come and go without changing what is tried with this one.
[[nodiscard]] Dice diceOfSeams(const PlannedChunk& planned);

/// For each chunk of the plan, in rising order, those that can follow it and are worth trying it with. In a
/// large scenario those are some that wall it off whatever the roll, any that is the only one to follow at
/// some place, and eight others.
[[nodiscard]] std::vector<std::vector<std::size_t>> seamsToTry(const RunPlan& plan);

} // namespace lanesmith
