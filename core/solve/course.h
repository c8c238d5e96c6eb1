#pragma once

#include "core/world/player.h"

#include <stop_token>

namespace lanesmith {

/// What every search for one crossing has in common. It refers to its terrain and rules, and owns neither.
struct Course {
    const Terrain& terrain;
    const Rules& rules;
    Player start; ///< Alive, and below `goal`.
    Row goal = 0;
    std::stop_token stop;
    Tick allowance; ///< How long a route may take, where that is longer than usual.

    /// The first tick at which the player may hop.
    [[nodiscard]] Tick ready() const { return std::max(start.tick + oneTick, start.nextHop); }

    /// A second row of the open grass before the terrain offers nothing that the first does not.
    [[nodiscard]] Row lowestRow() const {
        return std::max(start.startRow, std::min(start.row, terrain.rows().begin - 1));
    }

    /// The arrival of someone on `row` who hops up at `tick` and is never held up again.
    [[nodiscard]] Tick bestArrival(Row row, Tick tick) const {
        return tick + rules.hopCooldown * (goal - row - 1);
    }

    /// A route that arrives after this does not count.
    [[nodiscard]] Tick timeLimit() const {
        return start.tick + oneTick + std::max({Tick(18'000), Tick(300) * lanes(), allowance});
    }

    /// How much later than the fastest route the safe route may arrive.
    [[nodiscard]] Tick patience() const { return Tick(std::max<std::int64_t>(900, 30 * lanes())); }

    /// Well beyond any deadline, even if the goal is moved nearer.
    [[nodiscard]] Tick horizon() const {
        const Row rows = std::max(goal, terrain.rows().end) - start.row;
        return start.tick + std::max({Tick(18'000), Tick(300) * rows, allowance}) * 3 / 2;
    }

    [[nodiscard]] std::int64_t lanes() const { return goal - start.row - 1; }
};

} // namespace lanesmith
