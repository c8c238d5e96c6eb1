#pragma once

#include "core/solve/pace.h"
#include "core/solve/solver.h"

namespace lanesmith {

/// A way from one row on which nothing kills to another, that can be entered in any open column at any tick.
/// It refers to its terrain and rules, and owns neither.
struct Passage {
    const Terrain& terrain;
    const Rules& rules;
    Row from = 0;
    Row goal = 0;
    Pace pace;
    Tick allowance; ///< From the entry to the last hop.
    std::stop_token stop;
    /// If given, a route may also be only so much slower than the fastest from its entry.
    std::optional<Tick> patience;

    /// For a player who enters at `at`, and lets `wait` go by before the first hop.
    [[nodiscard]] Course courseFrom(Tick at, int column, Tick wait = {}) const;
    /// For the last hop. It never gets earlier as `at` gets later.
    [[nodiscard]] Tick deadlineFrom(Tick at, int column) const;
    /// The columns that can share a path with `column`, by walking to it. It must be open.
    [[nodiscard]] Columns walkwayAround(int column) const;
};

/// What a proof asks: from the terrain's first row to its last, ending with the lead that one began with.
/// The rules must have a `paceToGoOn`.
[[nodiscard]] Passage passageToGoOn(const Terrain& terrain, const Rules& rules, Tick slack,
                                    const std::stop_token& stop = {});

enum class Waits {
    Briefly, ///< As for a solution's true slack.
    AtWill,  ///< For as long as the scroll line allows.
};

/// From the open grass before the terrain to that after it, ahead of the line.
[[nodiscard]] Passage passageAcross(const Terrain& terrain, const Rules& rules, Waits waits,
                                    const std::stop_token& stop = {});

/// Whether it is land on which nothing kills.
[[nodiscard]] bool isRestRow(const RolledLane& lane);
/// Those that are never blocked.
[[nodiscard]] Columns openColumnsOf(const RolledLane& lane);

} // namespace lanesmith
