#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace lanesmith {

enum class LaneKind { Grass, Road, Police, Rail, River, Pond };

inline constexpr std::array allLaneKinds{LaneKind::Grass, LaneKind::Road,  LaneKind::Police,
                                         LaneKind::Rail,  LaneKind::River, LaneKind::Pond};
inline constexpr std::array<std::string_view, allLaneKinds.size()> laneKindNames{"grass", "road",  "police",
                                                                                 "rail",  "river", "pond"};

constexpr std::string_view nameOf(LaneKind kind) {
    return laneKindNames[static_cast<std::size_t>(kind)];
}

constexpr bool hasVehicles(LaneKind kind) {
    return kind == LaneKind::Road || kind == LaneKind::Police || kind == LaneKind::Rail;
}

constexpr bool isMoving(LaneKind kind) {
    return hasVehicles(kind) || kind == LaneKind::River;
}

/// Whether objects come in bursts, which a designer can replace with a pattern placed by hand.
constexpr bool allowsPattern(LaneKind kind) {
    return kind == LaneKind::Road || kind == LaneKind::River;
}

/// `Right` is toward higher columns.
enum class Direction { Left, Right };

inline constexpr std::array<std::string_view, 2> directionNames{"left", "right"};

} // namespace lanesmith
