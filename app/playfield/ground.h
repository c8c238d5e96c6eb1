#pragma once

#include "app/playfield/stage.h"

namespace lanesmith {

/// The top of a lane's own surface.
constexpr float surfaceHeight(LaneKind kind) {
    if (kind == LaneKind::River || kind == LaneKind::Pond) {
        return -0.3F;
    }
    return kind == LaneKind::Grass || kind == LaneKind::Belt ? 0 : -0.08F;
}

/// Where feet are: on the surface, or on a log, a pad or the sleepers.
constexpr float standingHeight(LaneKind kind) {
    if (kind == LaneKind::River) {
        return surfaceHeight(kind) + 0.24F;
    }
    return surfaceHeight(kind) + (kind == LaneKind::Pond || kind == LaneKind::Rail ? 0.06F : 0);
}

/// Draws the lanes themselves: surfaces, markings, tracks and signals.
void sketchGround(Sketch& sketch, const Stage& stage, RowSpan rows, Span<int> columns);

/// One tile of ground, with its middle and its top at the origin.
void sketchTile(Sketch& sketch, LaneKind kind, const Appearance& appearance);

/// Appends what grows on grass by itself, as scenery: wild flowers, and the woods beside the field, which
/// leave room for what `objects` already has.
void collectWildGrowth(const Terrain& terrain, RowSpan rows, Span<int> columns,
                       std::vector<WorldObject>& objects);

} // namespace lanesmith
