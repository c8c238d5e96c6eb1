#pragma once

#include "app/playfield/sketch.h"
#include "core/world/moment.h"
#include "core/world/objects.h"

namespace lanesmith {

/// Draws a pickup, a prop or a piece of scenery that stands at `spot`. Their names are the designer's, and
/// their looks the game's: a name that has no model here gets a parcel or a bush in a colour of its own.
void sketchSpawn(Sketch& sketch, const WorldObject& object, Spot spot, Moment now);

} // namespace lanesmith
