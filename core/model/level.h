#pragma once

#include "core/model/columns.h"
#include "core/model/extras.h"
#include "core/model/units.h"

#include <algorithm>
#include <array>
#include <optional>

namespace lanesmith {

/// Where a player who has lost a life goes on from.
enum class Restart {
    Start,
    Checkpoint, ///< The last safe tile on the way to the last one collected.
    SafeTile,   ///< The last that they stood on.
};
inline constexpr std::array<std::string_view, 3> restartNames{"start", "checkpoint", "safe_tile"};

/// What makes a finite course an arcade level. See docs/levels.md.
struct Level {
    int order = 0; ///< In the menu.
    Seed seed = 0; ///< Lays it out, the same in every run.
    Columns goals; ///< Slots in a hedge after the last row. Without any, that row is the finish.
    int lives = 1;
    Restart restart = Restart::Start;
    std::optional<Tick> timeLimit; ///< For each trip, from wherever the player is put to a goal.
    std::vector<Tick> par;         ///< For the whole level, the longest first. Each that is met is a star.
    Extras extras;

    [[nodiscard]] int starsFor(Tick time) const {
        return static_cast<int>(std::ranges::count_if(par, [&](Tick mark) { return time <= mark; }));
    }
    bool operator==(const Level&) const = default;
};

} // namespace lanesmith
