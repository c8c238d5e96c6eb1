#pragma once

#include "core/model/units.h"

#include <array>
#include <string_view>
#include <vector>

namespace lanesmith {

enum class Hop { Up, Down, Left, Right };

inline constexpr std::array allHops{Hop::Up, Hop::Down, Hop::Left, Hop::Right};
inline constexpr std::array<std::string_view, allHops.size()> hopNames{"up", "down", "left", "right"};

constexpr std::string_view nameOf(Hop hop) {
    return hopNames[static_cast<std::size_t>(hop)];
}

constexpr int rowsMoved(Hop hop) {
    return static_cast<int>(hop == Hop::Up) - static_cast<int>(hop == Hop::Down);
}

constexpr int columnsMoved(Hop hop) {
    return static_cast<int>(hop == Hop::Right) - static_cast<int>(hop == Hop::Left);
}

constexpr Hop oppositeOf(Hop hop) {
    constexpr std::array opposites{Hop::Down, Hop::Up, Hop::Right, Hop::Left};
    return opposites[static_cast<std::size_t>(hop)];
}

struct TimedHop {
    Tick tick;
    Hop hop = Hop::Up;

    bool operator==(const TimedHop&) const = default;
};

/// Earliest hop first.
using Route = std::vector<TimedHop>;

} // namespace lanesmith
