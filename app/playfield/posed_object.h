#pragma once

#include "app/playfield/sketch.h"
#include "core/world/moment.h"
#include "core/world/objects.h"

#include <optional>

namespace lanesmith {

/// An object's place, size and state for one frame, measured from its nose.
struct PosedObject {
    PosedObject(const WorldObject& object, LaneKind ground, Moment now);

    Spot centre;
    float length;
    float heading; ///< 1 toward higher columns, or -1.
    QRgb paint = ~QRgb{0};
    /// 1 while it is on and 0 while off. It eases between them only while it is off, so that it never looks
    /// less than it is.
    float presence = 1;
    /// From 0 to 1 through the notice that it gives before it turns dangerous.
    std::optional<float> notice;
    float flutter = 0; ///< Swings between -1 and 1 during that notice.

    [[nodiscard]] Spot behindNose(float tiles) const { return centre.moved(heading * (length / 2 - tiles)); }
    [[nodiscard]] float turn() const { return heading > 0 ? 0 : 180; }

    /// The same, sunk as far as it is off, if it takes `depth` to be out of sight.
    [[nodiscard]] PosedObject sunk(float depth) const;
};

} // namespace lanesmith
