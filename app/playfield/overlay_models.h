#pragma once

#include "app/playfield/sketch.h"
#include "app/playfield/stage.h"

namespace lanesmith {

/// Draws the figures and the marks on the ground, as far as they lie in `rows`.
void sketchOverlay(Sketch& sketch, const Overlay& overlay, const Terrain& terrain, RowSpan rows);

/// A faint glow on the lane under the pointer.
void sketchHover(Sketch& sketch, const Terrain& terrain, Row row);

/// Marks the tile that a click would paint.
void sketchBrush(Sketch& sketch, const Terrain& terrain, Row row, int column);

} // namespace lanesmith
