#pragma once

#include "app/playfield/sketch.h"
#include "core/run/stream.h"
#include "core/world/moment.h"
#include "core/world/objects.h"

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

/// Draws the lanes themselves: surfaces, markings, tracks, signals, and the woods beside the field,
/// which leave room for the props and scenery among `objects`.
void sketchGround(Sketch& sketch, const Stream& world, RowSpan rows, Span<int> columns, Moment now,
                  std::span<const WorldObject> objects);

} // namespace lanesmith
