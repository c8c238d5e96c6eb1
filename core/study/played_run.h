#pragma once

#include "core/format/playtest_file.h"
#include "core/run/placed_chunk.h"
#include "core/solve/solver.h"

// A tester's run, taken apart into the lives that they had and the chunks that they met.

namespace lanesmith {

/// A death.
struct Fall {
    Tick tick;
    Row row = 0;
    int column = 0;
    Death cause = Death::Car;
    std::string killer; ///< The thing, if it has a name.
};

/// The whole of a run, or one trip of a level, or one life of a player who was revived.
struct Life {
    RowSpan reached;
    std::optional<Fall> fall;
};

/// A player's time in one placed copy of a chunk. If it has neither ending, they broke off or turned back.
struct Visit {
    PlacedChunk placed;
    std::optional<Entry> entry; ///< When and where they were ready for it, unless they were put into it.
    TickSpan during;            ///< From the hop into it, through the one beyond.
    RowSpan lanesReached;
    bool crossed = false;
    std::optional<Fall> fall;

    [[nodiscard]] int laneOfFall() const { return static_cast<int>(fall->row - placed.rows.begin); }
};

struct PlayedRun : TesterRun {
    SharedPlan plan;
    std::filesystem::path file;
    /// `designHash` of what it was played on. A replay holds too little of that to say.
    std::optional<std::uint64_t> design;
    /// Both are empty for a run that was rewound, whose deaths were undone.
    std::vector<Life> lives;
    std::vector<Visit> visits;

    [[nodiscard]] const std::string& chunkIdOf(const Visit& visit) const {
        return chunkAlone ? id : visit.placed.source->id;
    }
    /// Such as "Hit by a car".
    [[nodiscard]] std::string headlineOf(const Fall& fall) const;
    /// Plays it to find its lives and visits, and gives what it really comes to.
    Outcome retrace();
};

/// Of what a scenario simulates, whichever rolls have been found fair.
[[nodiscard]] std::uint64_t designHash(const Project& project, const std::string& scenarioId);

} // namespace lanesmith
