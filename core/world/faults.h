#pragma once

#include "core/model/chunk.h"

namespace lanesmith {

/// Why a lane breaks the rules of the world.
struct Fault {
    int lane = 0;
    std::optional<Field> field; ///< The one to change, most likely.
    std::string cause;

    bool operator==(const Fault&) const = default;
};

/// The lane's first fault. A lane has one if any value that its ranges allow would, whatever the seed.
[[nodiscard]] std::optional<Fault> faultOf(const LaneDesign& lane, int width);

[[nodiscard]] std::vector<Fault> faultsOf(const Chunk& chunk);

} // namespace lanesmith
