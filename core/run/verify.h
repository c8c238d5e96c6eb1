#pragma once

#include "core/format/attempt_json.h"
#include "core/format/replay_file.h"
#include "core/run/run_plan.h"

// Judging a run from a stranger by a pack of one's own.

namespace lanesmith {

struct Terms {
    InterventionKinds allowed;
    Tick longest = limits::maxReplayTicks;
};

enum class Objection { OtherScenario, OtherStart, Rewound, NotAllowed, TooLong, OtherOutcome };

inline constexpr std::array<std::string_view, 6> objectionNames{
    "other_scenario", "other_start", "rewound", "not_allowed", "too_long", "other_outcome"};

struct Verification {
    std::optional<Objection> objection; ///< The first, if there are several.
    std::string place;                  ///< In the file.
    std::string cause;
    std::optional<Outcome> actual; ///< Nothing if it was turned down unplayed.
};

/// A forced export can hold lanes that break the rules of the world, and those must not be played.
[[nodiscard]] std::optional<Diagnostic> firstErrorIn(const RunPlan& plan);

[[nodiscard]] Verification verify(const Recording& recording, const Project& pack, const Terms& terms);

/// Such as "revive 2, shield 1": how often each kind was made, of those in `kinds`.
[[nodiscard]] std::string usageText(const Usage& usage, InterventionKinds kinds);

} // namespace lanesmith
