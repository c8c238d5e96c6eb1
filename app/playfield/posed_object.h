#pragma once

#include "app/playfield/sketch.h"
#include "core/world/moment.h"
#include "core/world/objects.h"

#include <optional>

namespace lanesmith {

/// An object's place, size and state for one frame, measured from its nose.
struct PosedObject {
    PosedObject(const WorldObject& object, LaneKind ground, Moment now);

    const WorldObject& object;
    Moment now;
    Spot centre;
    float scale;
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
    /// How far something that rises from the ground is out of it. It peeps out as it gives notice.
    [[nodiscard]] float rise() const { return std::max(presence, notice ? 0.25F + 0.05F * flutter : 0); }

    /// Goes from 0 to 1 once every `period`, and out of step with other objects.
    [[nodiscard]] float cycle(Tick period) const;
    /// Swings between -1 and 1 in the same way.
    [[nodiscard]] float swing(Tick period) const;
    /// Where a pickup hovers.
    [[nodiscard]] Spot afloat() const { return centre.moved(0, 0, 0.16F + 0.06F * swing(Tick(300))); }
    /// A pickup's turn. It rocks rather than spins, and so is never seen edge on.
    [[nodiscard]] float rocking() const { return 13 + 50 * swing(Tick(600)); }
};

/// Calls `visit(Spot, float size, int index, int count)` for each of the parts of about a tile that make up
/// the body, from its nose. On what bears the player, they are its seats.
template <typename Visit>
void forEachTile(const PosedObject& body, Visit visit) {
    const int count = std::max(1, qRound(body.length));
    const float size = body.length / static_cast<float>(count);
    for (int index = 0; index < count; ++index) {
        visit(body.behindNose(size * (static_cast<float>(index) + 0.5F)), size, index, count);
    }
}

} // namespace lanesmith
