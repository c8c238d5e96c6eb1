#pragma once

#include "core/world/intervention.h"
#include "core/world/track.h"

#include <tuple>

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
    std::string killer; ///< The thing that caused the death, if it has a name.
    int goals = 0;      ///< The slots of a level that were filled.

    /// A name changes no outcome, so a record outlives a renaming.
    bool operator==(const Outcome& other) const {
        const auto figures = [](const Outcome& of) {
            return std::tie(of.tick, of.death, of.finished, of.score, of.coins, of.checkpoints, of.stateHash,
                            of.goals);
        };
        return figures(*this) == figures(other);
    }
};

/// All that a player adds to a scenario to make a run, and what came of it.
struct Attempt {
    Seed seed = 0;
    std::optional<Start> start; ///< Left out for the scenario's own.
    Route hops;                 ///< Those that were not refused.
    bool rewound = false;
    Outcome outcome;
    std::vector<Intervention> interventions; ///< In the order that they were made.

    [[nodiscard]] Tick firstTick() const { return start ? start->tick : Tick(0); }
    [[nodiscard]] Tick elapsed() const { return std::max(outcome.tick - firstTick(), Tick(0)); }
    /// A run that was rewound, or began anywhere but at the start, sets no record.
    [[nodiscard]] bool isPractice() const { return rewound || start; }
};

/// A run as positions, which can be shown whatever has since become of its scenario.
struct Ghost {
    std::uint64_t simulationHash = 0; ///< Of the plan that it ran on.
    Track footprints;                 ///< Never empty.
    std::vector<Tick> splits;         ///< When each checkpoint was collected.
    Outcome outcome;

    /// The footprint that it stands on at `tick`, carried along to then or to the ghost's end.
    [[nodiscard]] Footprint at(Tick tick) const {
        Footprint print = footprints[indexAt(footprints, tick)];
        const Tick until = std::max(print.tick, std::min(tick, outcome.tick));
        print.x = print.xAt(until);
        print.tick = until;
        return print;
    }

    bool operator==(const Ghost&) const = default;
};

} // namespace lanesmith
