#pragma once

#include "app/playfield/posed_object.h"

namespace lanesmith {

/// A model that is made of boxes, in the paint of the object that it is given.
struct BuiltInModel {
    /// How a copy of it in a file makes up an object's length.
    enum class Pieces { Stretched, Repeated, WithEnds };

    std::string_view name;
    void (*sketch)(Sketch&, const PosedObject&);
    Pieces pieces = Pieces::Stretched;
    float length = 1;           ///< Of one piece.
    bool showsWhileOff = false; ///< Otherwise a plain shade marks where it is.
};

/// One for each kind of object that a lane holds.
[[nodiscard]] std::span<const BuiltInModel> objectModels();
/// Those that things can have.
[[nodiscard]] std::span<const BuiltInModel> thingModels();
/// Those of pickups, props and scenery.
[[nodiscard]] std::span<const BuiltInModel> spawnModels();

/// Which of a police car's two lights is on.
[[nodiscard]] inline bool isRedLit(Moment now) {
    return floorMod(now.tick, Tick(60)) < Tick(30);
}

/// A shape that stands on the ground, as wide as the object is long.
void sketchProp(Sketch& sketch, const PosedObject& body, Shape shape);

} // namespace lanesmith
