#pragma once

#include "core/model/hop.h"
#include "core/world/glide.h"
#include "core/world/scroll_line.h"
#include "core/world/terrain.h"

namespace lanesmith {

/// All that changes during play: the lanes themselves are functions of the tick.
struct Player {
    Tick tick; ///< The last tick that was stepped.
    Row row = 0;
    Distance x;
    Hop facing = Hop::Up;
    Tick nextHop; ///< The first tick at which a hop is allowed.
    Row startRow = 0;
    Row furthestRow = 0;
    ScrollLine line;
    std::optional<Death> death;
    std::optional<PartIndex> killer; ///< Of the lane that they died on. It changes no outcome.

    [[nodiscard]] bool mayHopNextTick() const { return !death && tick + oneTick >= nextHop; }
    [[nodiscard]] Row score() const { return furthestRow - startRow; }
    bool operator==(const Player&) const = default;
};

struct Start {
    Tick tick; ///< The first tick to be stepped; the player may hop in it.
    Row row = 0;
    std::optional<int> column; ///< The rules' own, if left out.
    ScrollLine::State scroll = ScrollLine::State::Waiting;

    bool operator==(const Start&) const = default;
};

[[nodiscard]] Player startPlayer(const Start& start, int width, const Rules& rules);

/// How far the player takes up room to either side of their `x`.
[[nodiscard]] inline Distance reachOf(const Rules& rules) {
    return rules.playerWidth / 2;
}

/// Of a player who stands still in a column.
[[nodiscard]] inline Body bodyIn(int column, const Rules& rules) {
    return {{columnCentre(column)}, reachOf(rules)};
}

enum class HopRefusal { TooSoon, Blocked, OutOfReach };

/// Why the player may not make this hop in the tick that they are at. Nothing if they may.
[[nodiscard]] std::optional<HopRefusal> refusalOf(Hop hop, const Player& player, const Terrain& terrain,
                                                  const Rules& rules);

struct StepEvents {
    bool hopped = false;
    bool refused = false; ///< A hop was asked for within the cooldown, or toward where none may end.
    bool scored = false;
    bool died = false;
};

/// Plays the next tick. The preview, the playtest, the solver's replay and a game all come through here.
/// A dead player stays as they died.
StepEvents step(Player& player, const Terrain& terrain, const Rules& rules, std::optional<Hop> hop);

/// The same on every platform for equal players.
[[nodiscard]] std::uint64_t stateHash(const Player& player);

} // namespace lanesmith
