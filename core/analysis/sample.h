#pragma once

#include "core/solve/solver.h"

// Lanes drift against each other and players arrive at any time, so one crossing says little of a chunk.
// Its lanes must be free of faults.

namespace lanesmith {

/// Entry number `index` of an endless series, of which any first few are spread evenly over the columns and
/// over the time after which the lanes repeat, or ten minutes if that is less. The first is the usual one.
/// A player who cannot hop aside always enters in the starting column.
[[nodiscard]] Entry sampledEntry(const Terrain& terrain, const Rules& rules, int index);

/// Whether the first `entries` sampled entries can all be crossed with `slack`. Far quicker than a `Sample`.
[[nodiscard]] bool isFairAtEntries(const Terrain& terrain, const Rules& rules, Tick slack, int entries,
                                   const std::stop_token& stop = {});

/// One crossing of one copy of a chunk.
struct Trial {
    Seed seed = 0;
    Entry entry;
    Rating rating;

    bool operator==(const Trial&) const = default;
};

/// Which crossings to try. A chunk without rolls has all of them on one seed.
struct SamplePlan {
    int seeds = 32;
    int entriesPerSeed = 8;
    int hardSeeds =
        8; ///< Up to this many of the seeds are sought out for their narrow gaps. The rest count from 0.
    /// Whether a chunk of over 1,024 tiles has half as many crossings, and half again for each doubling.
    bool sparesHugeChunks = true;
};

/// The seeds and entries of a plan, not yet rated. Those of one seed are together.
[[nodiscard]] std::vector<Trial> trialsOf(const Chunk& chunk, const Rules& rules, SamplePlan plan = {},
                                          const std::stop_token& stop = {});

struct Sample {
    /// Never empty. The worst first: the impossible, the unproven, and then by rising window.
    std::vector<Trial> trials;
    int seeds = 1;

    [[nodiscard]] int size() const { return static_cast<int>(trials.size()); }
    [[nodiscard]] const Trial& worst() const { return trials.front(); }
    [[nodiscard]] const Trial& median() const { return trials[(trials.size() - 1) / 2]; }
    [[nodiscard]] int count(Verdict verdict) const;
    /// Those that can be crossed, but only with a narrower window.
    [[nodiscard]] int countTighterThan(std::int64_t windowMs) const;
    /// "256 sampled crossings of 32 seeds".
    [[nodiscard]] std::string sizeText() const;

    bool operator==(const Sample&) const = default;
};

/// Nothing if stopped.
[[nodiscard]] std::optional<Sample> sampleChunk(const Chunk& chunk, const Rules& rules, SamplePlan plan = {},
                                                const std::stop_token& stop = {});

} // namespace lanesmith
