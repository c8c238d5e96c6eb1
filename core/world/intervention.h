#pragma once

#include "core/model/units.h"

#include <array>
#include <bitset>
#include <span>
#include <string_view>

namespace lanesmith {

namespace limits {

// With those of a replay, these bound what it costs to check a run from a stranger.
inline constexpr std::size_t maxInterventions = 200'000;
inline constexpr int maxRelocations = 10'000; ///< Revives and moves, each of which may place chunks anew.
inline constexpr Row maxRowsMoved = 1000;
inline constexpr Row maxMovedRow = 1'000'000;
inline constexpr std::int64_t maxShieldTicks = 180'000;
inline constexpr std::int64_t maxPoints = 1'000'000;

} // namespace limits

/// A game steps into a run, between two ticks. See docs/interventions.md.
struct Intervention {
    /// State hashes go by these numbers: a new one goes at the end.
    enum class Kind { Revive, Shield, Move, End, Collect, AddScore };

    Kind kind = Kind::Revive;
    Tick tick;                ///< After which it is made. The clock goes on between a death and a revive.
    std::int64_t amount = 0;  ///< Ticks of a shield, or points.
    Row row = 0;              ///< To move to, or of the pickup.
    int column = 0;           ///< Likewise.
    std::uint64_t pickup = 0; ///< Its id.

    bool operator==(const Intervention&) const = default;
};

inline constexpr std::array<std::string_view, 6> interventionNames{"revive", "shield",  "move",
                                                                   "end",    "collect", "add_score"};

/// A bit for each `Intervention::Kind`.
using InterventionKinds = std::bitset<interventionNames.size()>;

/// What a run's interventions add up to, by kind.
struct Usage {
    explicit Usage(std::span<const Intervention> interventions) {
        for (const Intervention& made : interventions) {
            const auto index = static_cast<std::size_t>(made.kind);
            kinds.set(index);
            ++counts[index];
            amounts[index] += made.amount;
        }
    }

    [[nodiscard]] int countOf(Intervention::Kind kind) const {
        return counts[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] std::int64_t amountOf(Intervention::Kind kind) const {
        return amounts[static_cast<std::size_t>(kind)];
    }

    InterventionKinds kinds;
    std::array<int, interventionNames.size()> counts{};
    std::array<std::int64_t, interventionNames.size()> amounts{};
};

} // namespace lanesmith
