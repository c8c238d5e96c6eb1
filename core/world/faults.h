#pragma once

#include "core/model/chunk.h"
#include "core/model/rules.h"

namespace lanesmith {

/// Why a lane breaks the rules of the world.
struct Fault {
    int lane = 0;
    PartIndex part;
    std::optional<Field> field; ///< The one to change, most likely.
    std::string cause;

    bool operator==(const Fault&) const = default;
};

/// The lane's first fault. A lane has one if any value that its ranges allow would, whatever the seed.
[[nodiscard]] std::optional<Fault> faultOf(const Lane& lane, int width);

/// Whether the layer can be on that kind of lane at all.
[[nodiscard]] bool belongsOn(const Layer& layer, const Lane& lane);

/// Whether logs may reach into the next, by less than they move in a tick. In format 1 that was a fault.
[[nodiscard]] bool laysLogsEndToEnd(const Lane& lane);

/// Why the player cannot start on the chunk by these rules, if they cannot.
[[nodiscard]] std::optional<std::string> startFaultOf(const Chunk& chunk, const Rules& rules);

[[nodiscard]] std::vector<Fault> faultsOf(const Chunk& chunk);

} // namespace lanesmith
