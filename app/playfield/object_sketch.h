#pragma once

#include "app/playfield/loaded_theme.h"

namespace lanesmith {

/// Draws the object at the size that it has in the simulation, on a lane of kind `ground`, with the signs of
/// its state.
void sketchObject(Sketch& sketch, const WorldObject& object, const Appearance& appearance, LaneKind ground,
                  Moment now);

} // namespace lanesmith
