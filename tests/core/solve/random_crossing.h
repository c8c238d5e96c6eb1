#pragma once

#include "core/solve/solver.h"

namespace lanesmith::testing {

/// A small, crowded chunk with all lane kinds, and now and then odd rules, speeds and ticks.
struct RandomCrossing {
    explicit RandomCrossing(Seed seed);

    [[nodiscard]] Player start() const;

    Rules rules;
    Terrain terrain;
    Entry entry;
};

} // namespace lanesmith::testing
