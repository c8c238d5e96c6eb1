#pragma once

#include "core/solve/solver.h"

namespace lanesmith::testing {

struct ChunkShape {
    Range width{3, 7};
    Range lanes{0, 5};
    /// Sixty crowded lanes would nearly always be impossible, and so show little.
    int crowdedOneIn = 1;
};

inline constexpr ChunkShape longChunks{{3, 16}, {10, 60}, 8};

/// A chunk with all lane kinds, and now and then odd rules, speeds and ticks.
struct RandomCrossing {
    explicit RandomCrossing(Seed seed, const ChunkShape& shape = {});

    [[nodiscard]] Player start() const;

    Rules rules;
    Terrain terrain;
    Entry entry;
};

} // namespace lanesmith::testing
