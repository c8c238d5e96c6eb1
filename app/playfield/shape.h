#pragma once

#include <QRgb>

#include <span>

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
    GhostFox,
};

inline constexpr int shapeCount = static_cast<int>(Shape::GhostFox) + 1;

constexpr bool isSeeThrough(Shape shape) {
    return shape >= Shape::Film;
}

/// In tiles. `x` is across the field and `z` toward the camera, both through the middle; `y` is the
/// underside. Vehicles face +x, and the fox faces -z.
struct Box {
    float x, y, z;
    float width, height, depth;
    /// With no alpha, it is a shade of the instance's paint; otherwise a colour of its own.
    QRgb colour;
};

[[nodiscard]] std::span<const Box> boxesOf(Shape shape);

} // namespace lanesmith
