#pragma once

#include "tests/support/random_crossing.h"

namespace lanesmith::testing {

/// A random chunk between a rest row and a gate, in a world that loops. It often makes the player wait for
/// about as long as the line allows, since only then does credit decide.
struct RandomPassage {
    explicit RandomPassage(Seed seed);

    Rules rules; ///< Mostly odd ones.
    Terrain terrain;
    Columns entrance;
    Columns gate;
    Tick slack;
    TickSpan ticks; ///< Some to enter at: about the loop's idle or its end, or anywhere.
};

} // namespace lanesmith::testing
