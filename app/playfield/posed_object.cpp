#include "app/playfield/posed_object.h"

#include "app/playfield/ground.h"

#include <numbers>

namespace lanesmith {

PosedObject::PosedObject(const WorldObject& object, LaneKind ground, Moment now)
    : object(object), now(now),
      centre{inTiles(object.extent.begin + object.extent.end) / 2 +
                 inTiles(object.velocity * oneTick) * now.fraction,
             static_cast<double>(object.row) + inTiles(object.ahead),
             object.part.layer == 0 && !isSpawn(object.kind) ? surfaceHeight(ground)
                                                             : standingHeight(ground)},
      scale(static_cast<float>(object.scale) / wholeFraction),
      length(object.kind == ObjectKind::Scenery ? scale : static_cast<float>(inTiles(object.extent.size()))),
      heading(object.velocity < Speed(0) && !isSpawn(object.kind) ? -1 : 1) {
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

float PosedObject::cycle(Tick period) const {
    const Tick phase = floorMod(now.tick + Tick(static_cast<std::int64_t>(object.id % 1000)), period);
    return static_cast<float>(Moment{phase, now.fraction}.ticksSince({}) /
                              static_cast<double>(period.count()));
}

float PosedObject::swing(Tick period) const {
    return std::sin(2 * std::numbers::pi_v<float> * cycle(period));
}

} // namespace lanesmith
