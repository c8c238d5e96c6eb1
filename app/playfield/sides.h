#pragma once

#include "app/playfield/sketch.h"

// A software renderer pays for every triangle, even one that faces away. The camera is orthographic, so all
// trees show it the same sides, and the others need never be sent.

namespace lanesmith {

/// Those of a model's own sides from which it is seen. It is always seen from above.
struct Sides {
    bool left = false;
    bool right = false;
    bool back = false;
    bool front = false;

    bool operator==(const Sides&) const = default;
};

inline constexpr Sides allSides{true, true, true, true};

[[nodiscard]] Sides sidesSeen(std::span<const Sketch::Instance> instances, QVector3D towardCamera);

/// Those of the triangles that can face a camera on these sides.
[[nodiscard]] std::vector<quint32> indicesInSight(const Surface& surface, Sides sides);

} // namespace lanesmith
