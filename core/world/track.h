#pragma once

#include "core/world/moment.h"
#include "core/world/player.h"

namespace lanesmith {

/// Where a player stood from one tick until their next hop.
struct Footprint {
    Tick tick;
    Row row = 0;
    Distance x;
    Speed drift; ///< Of the log or belt underfoot, toward higher columns.
    Hop facing = Hop::Up;
    bool restarts = false; ///< The player was put here, with no hop.

    [[nodiscard]] Distance xAt(Tick later) const { return x + drift * (later - tick); }
    [[nodiscard]] double tilesAt(Moment later) const {
        return inTiles(x) + inTiles(drift * oneTick) * later.ticksSince(tick);
    }
    bool operator==(const Footprint&) const = default;
};

[[nodiscard]] inline Footprint footprintOf(const Player& player, const Terrain& terrain) {
    return {player.tick, player.row, player.x, Speed(terrain[player.row].drift.count()), player.facing};
}

/// A footprint for the start, and then one for each hop and each time that they were put somewhere. It places
/// a player at any moment, with no simulation.
using Track = std::vector<Footprint>;

/// Which footprint the player stands on at `tick`: the first until they set off.
[[nodiscard]] inline std::size_t indexAt(const Track& track, Tick tick) {
    const auto next = std::ranges::upper_bound(track.begin() + 1, track.end(), tick, {}, &Footprint::tick);
    return next - track.begin() - 1;
}

/// A hop takes effect at once, and its arc is drawn afterwards: from 0 at the hop to 1 once the next is
/// allowed.
[[nodiscard]] inline double hopProgress(const Track& track, Moment now, const Rules& rules) {
    const std::size_t index = indexAt(track, now.tick);
    const double seconds = now.ticksSince(track[index].tick) / ticksPerSecond;
    return index == 0 || track[index].restarts ? 1 : std::min(seconds / inSeconds(rules.hopCooldown), 1.0);
}

} // namespace lanesmith
