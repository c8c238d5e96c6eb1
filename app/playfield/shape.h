#pragma once

#include "app/art/mesh.h"

namespace lanesmith {

/// The models that the playfield is built from. Each is one mesh, drawn once with all its instances.
enum class Shape {
    Block,
    RoundTree,
    PineTree,
    Rock,
    Flowers,
    Pad,
    Log,
    Sleepers,
    Signal,
    Car,
    Van,
    PoliceCar,
    TruckCab,
    Axle,
    Engine,
    Wagon,
    Fox,
    FoxOutline,
    Owl,
    Coin,
    Gem,
    Flag,
    Blossom,
    Butterfly,
    Bush,
    Bench,
    Crate,
    Fence,
    Hay,
    Lamp,
    Signpost,
    Turtle,
    CrocodileHead,
    CrocodileBack,
    CrocodileTail,
    Jaw,
    SnakeHead,
    Otter,
    Spikes,
    GateBars,
    Bollard,
    Chevron,
    // From here on they are see-through.
    Film,
    Marker, ///< A film that shows through whatever stands in front of it.
    GhostFox,
};

inline constexpr int shapeCount = static_cast<int>(Shape::GhostFox) + 1;

constexpr bool isSeeThrough(Shape shape) {
    return shape >= Shape::Film;
}

/// In tiles, standing on the origin. Vehicles face +x, and the fox faces -z.
[[nodiscard]] const Surface& surfaceOf(Shape shape);

} // namespace lanesmith
