#pragma once

#include "core/solve/solver.h"

// A model of a player. Its figures are plausible, and were not fitted to anyone's play.

namespace lanesmith {

/// 290 ms.
inline constexpr Tick reactionTime{87};

struct Skill {
    std::string_view name;
    std::int64_t hopErrorMs; ///< The standard deviation of a hop's timing.
    Tick pace;               ///< The least that it plans between two hops.
    Row foresight;           ///< The rows that it plans ahead.
};

inline constexpr std::array<Skill, 3> skills{{
    {"novice", 60, Tick(90), 2},
    {"regular", 45, Tick(69), 3},
    {"expert", 35, Tick(51), 4},
}};

/// About Gaussian, with the skill's deviation.
[[nodiscard]] Tick hopError(const Skill& skill, Dice dice);

/// Plays one crossing in the real simulation, and gives the player as they crossed, died or ran out of time.
/// `hops`, unless it is null, gets those that it made.
[[nodiscard]] Player playBot(const Terrain& terrain, const Rules& rules, const Entry& entry,
                             const Skill& skill, Dice dice, Route* hops = nullptr);

} // namespace lanesmith
