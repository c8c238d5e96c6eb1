#pragma once

#include "core/solve/solver.h"

namespace lanesmith::testing {

struct ChunkShape {
    Range width{3, 7};
    Range lanes{0, 5};
    /// Sixty crowded lanes would nearly always be impossible, and so show little.
    int crowdedOneIn = 1;
    int layeredOneIn = 0; ///< Of the lanes that may be belts, or have pulses and layers. 0 for none.
};

inline constexpr ChunkShape longChunks{{3, 16}, {10, 60}, 8};
inline constexpr ChunkShape layeredChunks{.lanes = {1, 4}, .crowdedOneIn = 3, .layeredOneIn = 1};
inline constexpr ChunkShape longLayeredChunks{{5, 16}, {10, 40}, 20, 4};

/// A chunk with all lane kinds, and now and then odd rules, speeds and ticks.
struct RandomCrossing {
    explicit RandomCrossing(Seed seed, const ChunkShape& shape = {});

    [[nodiscard]] Player start() const;

    Rules rules;
    Terrain terrain;
    Entry entry;
};

} // namespace lanesmith::testing
