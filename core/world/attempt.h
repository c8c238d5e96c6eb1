#pragma once

#include "core/world/player.h"

namespace lanesmith {

/// How a run stood after its last tick. One that neither died nor finished was broken off.
struct Outcome {
    Tick tick;
    std::optional<Death> death;
    bool finished = false;
    Row score = 0;
    std::int64_t coins = 0;
    int checkpoints = 0;
    std::uint64_t stateHash = 0;

    bool operator==(const Outcome&) const = default;
};

/// All that a player adds to a scenario to make a run, and what came of it.
struct Attempt {
    Seed seed = 0;
    std::optional<Start> start; ///< Left out for the scenario's own.
    Route hops;                 ///< Those that were not refused.
    bool rewound = false;
    Outcome outcome;

    [[nodiscard]] Tick firstTick() const { return start ? start->tick : Tick(0); }
    [[nodiscard]] Tick elapsed() const { return std::max(outcome.tick - firstTick(), Tick(0)); }
    /// A run that was rewound, or began anywhere but at the start, sets no record.
    [[nodiscard]] bool isPractice() const { return rewound || start; }
};

/// Where a player stood from one tick until their next hop.
struct Footprint {
    Tick tick;
    Row row = 0;
    Distance x;
    Speed drift; ///< Of the log underfoot, toward higher columns.
    Hop facing = Hop::Up;

    [[nodiscard]] Distance xAt(Tick later) const { return x + drift * (later - tick); }
    bool operator==(const Footprint&) const = default;
};

/// A run as positions, which can be shown whatever has since become of its scenario.
struct Ghost {
    std::uint64_t simulationHash = 0;  ///< Of the plan that it ran on.
    std::vector<Footprint> footprints; ///< The start, and then one for each hop. Never empty.
    std::vector<Tick> splits;          ///< When each checkpoint was collected.
    Outcome outcome;

    /// Which footprint it stands on at `tick`: the first until it sets off, the last once it has ended.
    [[nodiscard]] std::size_t indexAt(Tick tick) const {
        const auto next =
            std::ranges::upper_bound(footprints.begin() + 1, footprints.end(), tick, {}, &Footprint::tick);
        return next - footprints.begin() - 1;
    }

    /// That footprint, carried along to `tick` or to the ghost's end.
    [[nodiscard]] Footprint at(Tick tick) const {
        Footprint print = footprints[indexAt(tick)];
        const Tick until = std::max(print.tick, std::min(tick, outcome.tick));
        print.x = print.xAt(until);
        print.tick = until;
        return print;
    }

    bool operator==(const Ghost&) const = default;
};

} // namespace lanesmith
