#include "app/playfield/posed_object.h"

#include "app/playfield/ground.h"

namespace lanesmith {

PosedObject::PosedObject(const WorldObject& object, LaneKind ground, Moment now)
    : centre{inTiles(object.extent.begin + object.extent.end) / 2 +
                 inTiles(object.velocity * oneTick) * now.fraction,
             static_cast<double>(object.row),
             object.part.layer == 0 ? surfaceHeight(ground) : standingHeight(ground)},
      length(static_cast<float>(inTiles(object.extent.size()))),
      heading(object.velocity < Speed(0) ? -1 : 1) {
    constexpr double risingTicks = 14;
    constexpr double fallingTicks = 30;
    if (!object.pulse.isOnAt(now.tick)) {
        const TickSpan off = object.pulse.opposite().spellFrom(now.tick);
        presence = static_cast<float>(std::max(
            {0.0, 1 - now.ticksSince(off.begin) / fallingTicks, 1 + now.ticksSince(off.end) / risingTicks}));
    }
    if (const Pulse warning = object.pulse.dangerAs(object.role).notice(); warning.isOnAt(now.tick)) {
        const double since = now.ticksSince(warning.spellFrom(now.tick).begin);
        notice = static_cast<float>(since / static_cast<double>(warning.on.count()));
        flutter = static_cast<float>(std::cos(since / 9));
    }
}

PosedObject PosedObject::sunk(float depth) const {
    PosedObject lower = *this;
    lower.centre.y -= depth * (1 - presence);
    return lower;
}

} // namespace lanesmith
