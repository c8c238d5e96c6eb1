#pragma once

#include "app/playfield/moment.h"
#include "core/world/player.h"

namespace lanesmith {

/// Where a player stood from one tick on.
struct Landing {
    Tick tick;
    Row row = 0;
    Distance x;
    Distance drift; ///< Each tick, on a log.
    Hop facing = Hop::Up;
    LaneKind ground = LaneKind::Grass;

    [[nodiscard]] double tilesAt(Moment moment) const {
        return inTiles(x) + inTiles(drift) * moment.ticksSince(tick);
    }
};

/// All that is needed to draw a player at any moment of an attempt, without simulating it again.
struct Track {
    std::vector<Landing> landings; ///< The start, then one for each hop.
    std::optional<Death> death;
    Tick diedAt;
    Speed fatalFlow; ///< Of the lane that they died on, toward higher columns.

    Track() = default;
    Track(const Player& start, const Terrain& terrain);

    /// Call after each step.
    void follow(const Player& player, const Terrain& terrain, StepEvents events);

    /// The index of the last landing at or before `tick`, or else of the first.
    [[nodiscard]] std::size_t landingAt(Tick tick) const;
};

/// Plays `route` from `start`, up to its last hop or the player's death.
[[nodiscard]] Track trackOf(Player start, const Terrain& terrain, const Rules& rules, const Route& route);

} // namespace lanesmith
