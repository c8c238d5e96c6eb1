#pragma once

#include "core/solve/obstacle.h"
#include "core/solve/window.h"

// Crossing moving lanes, exactly. Everything here may be called from any number of threads at once.
// The lanes must be free of faults. A search that is stopped says `Unproven` or `Closed`, and proves nothing.

namespace lanesmith {

enum class Verdict {
    Crossable,
    Impossible, ///< No route arrives in time, even with the scroll line at its slowest.
    Unproven,   ///< The routes found lose to the scroll line's catching up.
    Refuted,    ///< The simulation did not bear out a route that was found, which is a fault of Lanesmith's.
};

inline constexpr std::array<std::string_view, 4> verdictNames{"crossable", "impossible", "unproven",
                                                              "internal-error"};

inline constexpr std::string_view refutedText =
    "Internal error: the simulation did not bear out a route that the solver found. This is a fault of "
    "Lanesmith's, and says nothing of the chunk. Please report it with the chunk, the seed and the tick.";

constexpr std::string_view nameOf(Verdict verdict) {
    return verdictNames[static_cast<std::size_t>(verdict)];
}

/// When and where the player stands on the open grass before a terrain's first row.
struct Entry {
    Tick tick;
    std::optional<int> column; ///< The rules' own, if left out.
    bool scroll = true;

    bool operator==(const Entry&) const = default;
};

/// A crossing in numbers. All but the verdict are zero unless it is crossable.
struct Rating {
    Verdict verdict = Verdict::Unproven;
    Tick ticks; ///< From the entry to the fastest route's arrival.
    Tick slack; ///< Of the safe route, which leaves the scroll line out.
    /// What a player really has: less where that route loses to the line, and more where there is no line, so
    /// that waiting is free.
    Tick trueSlack;

    [[nodiscard]] bool crossable() const { return verdict == Verdict::Crossable; }
    [[nodiscard]] std::int64_t windowMs() const { return crossable() ? lanesmith::windowMs(trueSlack) : 0; }
    bool operator==(const Rating&) const = default;
};

struct Waypoint {
    Tick tick;
    Row row = 0;
    Distance x;

    bool operator==(const Waypoint&) const = default;
};

/// The start, and then where each hop takes off and where it lands: hop `i` lands at index `2 * i + 2`.
/// Between two waypoints the player moves in a straight line.
using Trail = std::vector<Waypoint>;

/// A route whose hops may each be early or late.
struct Tolerant {
    Route route;
    Trail trail;
    std::size_t tightestHop = 0; ///< An index into the route.

    bool operator==(const Tolerant&) const = default;
};

struct Solution : Rating {
    Route route; ///< The fastest found that survives.
    Trail trail;
    Tolerant safe;                    ///< With `slack`.
    Tolerant advised;                 ///< With `trueSlack`.
    std::optional<Obstacle> obstacle; ///< If impossible.

    bool operator==(const Solution&) const = default;
};

/// All routes have been replayed through the simulation.
[[nodiscard]] Solution solve(const Terrain& terrain, const Rules& rules, const Entry& entry = {},
                             const std::stop_token& stop = {});

/// From any state of play, with the player's own cooldown and scroll line, to a landing on `goal` that they
/// survive until they may hop again. The first hop is at `player.tick + 1` or later.
[[nodiscard]] Solution solveFrom(const Player& player, Row goal, const Terrain& terrain, const Rules& rules,
                                 const std::stop_token& stop = {});

/// The `route` of `solveFrom`, for a fraction of the work.
[[nodiscard]] std::optional<Route> routeFrom(const Player& player, Row goal, const Terrain& terrain,
                                             const Rules& rules, const std::stop_token& stop = {});

/// The numbers of `solve`, without its routes, replays and explanation.
[[nodiscard]] Rating rate(const Terrain& terrain, const Rules& rules, const Entry& entry,
                          const std::stop_token& stop = {});

enum class Fairness {
    Closed, ///< Impossible or unproven.
    Tight,
    Comfortable,
};

/// Whether the crossing has at least `slack`. Where it has, one quick search usually tells.
/// It decides which rolls stored projects play, so its answers must never change.
[[nodiscard]] Fairness fairnessOf(const Terrain& terrain, const Rules& rules, const Entry& entry, Tick slack,
                                  const std::stop_token& stop = {});
/// The same for `trueSlack`.
[[nodiscard]] Fairness trueFairnessOf(const Terrain& terrain, const Rules& rules, const Entry& entry,
                                      Tick slack, const std::stop_token& stop = {});

} // namespace lanesmith
