#pragma once

#include "core/world/track.h"

// Crossing a terrain: from the open grass before its first row to the open grass after its last.

namespace lanesmith {

/// As in the middle of a run, the scroll line moves from `at` on, hop or not.
[[nodiscard]] inline Start crossingStart(const Terrain& terrain, Tick at) {
    return {.tick = at, .row = terrain.rows().begin - 1, .scroll = ScrollLine::State::Moving};
}

[[nodiscard]] inline bool hasCrossed(const Player& player, const Terrain& terrain) {
    return !player.death && player.row >= terrain.rows().end;
}

/// Steps through `route`, and gives the player after its last hop, or as they died. Their footprints are
/// appended to `track`, if there is one.
Player playRoute(Player player, const Terrain& terrain, const Rules& rules, const Route& route,
                 Track* track = nullptr);

[[nodiscard]] Track trackOf(const Player& start, const Terrain& terrain, const Rules& rules,
                            const Route& route);

} // namespace lanesmith
