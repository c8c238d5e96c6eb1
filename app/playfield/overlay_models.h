#pragma once

#include "app/playfield/sketch.h"
#include "app/playfield/stage.h"

namespace lanesmith {

/// Draws the figures and the marks on the ground, as far as they lie in `rows`.
void sketchOverlay(Sketch& sketch, const Stage& stage, const Overlay& overlay, RowSpan rows);

void sketchFigure(Sketch& sketch, const Figure& figure, const Appearance& appearance);

/// Frames what truly kills, bears and blocks, and the players' own widths, over all that is drawn.
void sketchHitboxes(Sketch& sketch, const Stage& stage, const Overlay& overlay,
                    std::span<const WorldObject> objects);

/// A faint glow on the lane under the pointer.
void sketchHover(Sketch& sketch, const Terrain& terrain, Row row);

/// Marks the tile that a click would paint.
void sketchBrush(Sketch& sketch, const Terrain& terrain, Row row, int column);

} // namespace lanesmith
