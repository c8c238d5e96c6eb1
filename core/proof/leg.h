#pragma once

#include "core/proof/passage.h"

namespace lanesmith {

/// One path through a passage, with all the entries that it serves. A path that works from one tick works
/// from each later one, for as long as its windows can still be caught. See "Legs" in docs/solver.md.
struct Leg {
    Path path;
    Tick slack;
    int column = 0;  ///< From which the path starts.
    Columns walkway; ///< From which one can walk there.
    Tick first;      ///< The earliest entry for which the credit lasts.
    Tick wait;       ///< How long that entry may take over the walk.
    Tick lastStart;  ///< Of the path.
    Tick deadline;

    /// The ticks at which it serves a player who enters in `entered`.
    [[nodiscard]] TickSpan entriesIn(int entered, const Rules& rules) const {
        const Tick walk = rules.hopCooldown * std::abs(entered - column);
        return walkway.contains(entered) && walk <= wait ? TickSpan{first, lastStart - walk + oneTick}
                                                         : TickSpan{};
    }
};

/// `course` is one of the passage's. Nothing if it has no path with `slack`.
[[nodiscard]] std::optional<Leg> findLeg(const Passage& passage, const Course& course, Tick slack,
                                         Tick deadline);

/// The hops for an entry that the leg serves, with the walk to its path.
[[nodiscard]] Route routeBy(const Leg& leg, const Passage& passage, Tick at, int column);

} // namespace lanesmith
