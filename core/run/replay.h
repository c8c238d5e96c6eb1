#pragma once

#include "core/format/replay_file.h"
#include "core/run/run_plan.h"

namespace lanesmith {

/// An attempt on `plan`, with no more of the plan than it takes to play it again. `id` is the scenario's, or
/// the chunk's if the plan is of one alone.
[[nodiscard]] Replay replayOf(const SharedPlan& plan, std::string id, Attempt attempt, std::string note = {});

/// Plays like the plan that was recorded for as far as the attempt saw of it.
[[nodiscard]] SharedPlan planOf(const Replay& replay);
/// `pack` must hold what was played.
[[nodiscard]] SharedPlan planOf(const Recording& recording, const Project& pack);

/// Plays like `plan`, and is quicker to place.
[[nodiscard]] SharedPlan withoutIdleScenery(RunPlan plan);

/// What the replay's hops really come to. It is sound if this equals its attempt's outcome.
[[nodiscard]] Outcome outcomeOf(const Replay& replay);

/// Both in a sentence.
[[nodiscard]] std::string differenceOf(const Outcome& recorded, const Outcome& actual);

/// Why a replay that came to `actual` is not sound, or nothing if it is.
[[nodiscard]] std::optional<Diagnostic> mismatchOf(const Recording& replay, const Outcome& actual,
                                                   const std::string& file);

/// Such as "Hit by a train", or what `catalogue` says of the thing that caused the death.
[[nodiscard]] std::string headlineOf(const Outcome& outcome, const Catalogue& catalogue = {});

} // namespace lanesmith
