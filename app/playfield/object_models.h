#pragma once

#include "app/playfield/sketch.h"
#include "core/model/catalogue.h"
#include "core/world/moment.h"
#include "core/world/objects.h"

namespace lanesmith {

void sketchTree(Sketch& sketch, Spot spot, int variant);

/// Draws the object at the size that it has in the simulation, on a lane of kind `ground`.
void sketchObject(Sketch& sketch, const WorldObject& object, LaneKind ground, Moment now,
                  const Catalogue& catalogue);

} // namespace lanesmith
