#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace lanesmith {

/// Files and hashes go by these numbers: a new kind goes at the end.
enum class LaneKind { Grass, Road, Police, Rail, River, Pond, Belt };

inline constexpr std::array allLaneKinds{LaneKind::Grass, LaneKind::Road, LaneKind::Police, LaneKind::Rail,
                                         LaneKind::River, LaneKind::Pond, LaneKind::Belt};
inline constexpr std::array<std::string_view, allLaneKinds.size()> laneKindNames{
    "grass", "road", "police", "rail", "river", "pond", "belt"};

constexpr std::string_view nameOf(LaneKind kind) {
    return laneKindNames[static_cast<std::size_t>(kind)];
}

/// The first format of files that has it.
constexpr int formatOf(LaneKind kind) {
    return kind < LaneKind::Belt ? 1 : 2;
}

/// `Right` is toward higher columns.
enum class Direction { Left, Right };

inline constexpr std::array<std::string_view, 2> directionNames{"left", "right"};

} // namespace lanesmith
