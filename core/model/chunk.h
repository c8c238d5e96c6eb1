#pragma once

#include "core/model/lane.h"

namespace lanesmith {

inline constexpr int defaultWidth = 9;
inline constexpr int defaultDifficulty = 1;

/// A prefab of lanes, as sparse as its author left it.
struct Chunk {
    std::string name;
    std::vector<std::string> tags;
    std::optional<int> statedDifficulty;
    std::optional<int> statedWidth;
    std::vector<Lane> lanes; ///< From the player outward.
    Extras extras;

    [[nodiscard]] int difficulty() const { return statedDifficulty.value_or(defaultDifficulty); }
    [[nodiscard]] int width() const { return statedWidth.value_or(defaultWidth); }
    [[nodiscard]] int laneCount() const { return static_cast<int>(lanes.size()); }
    bool operator==(const Chunk&) const = default;
};

} // namespace lanesmith
