#include "core/solve/slack_bound.h"

#include "core/solve/gaps.h"

namespace lanesmith {
namespace {

Distance widestSeatOf(const RolledLane& lane) {
    Distance widest = lane.ground == Ground::Water && lane.carries() ? Distance(0) : oneTile;
    for (const Emission& log :
         lane.ground == Ground::Water ? lane.own.emissions() : std::span<const Emission>()) {
        widest = std::max(widest, Distance(ceilDiv(log.length.count(), log.seats)));
    }
    return widest;
}

/// The longest that any seat of a lane of water bears the player.
Tick longestAfloat(const RolledLayer& bearers) {
    const auto spellOf = [](const Pulse& pulse) {
        return pulse.isSteady() ? eternity : pulse.on + pulse.fit.idle();
    };
    Tick longest = bearers.moves() ? Tick(0) : spellOf(bearers.pulse);
    for (const Emission& log : bearers.emissions()) {
        longest = std::max(longest, spellOf(log.pulse));
    }
    return longest;
}

} // namespace

Tick slackBound(const Course& course) {
    const Tick cooldown = course.rules.hopCooldown;
    Tick bound = maxSlack;
    for (Row row = course.start.row + 1; row < course.goal; ++row) {
        const RolledLane& lane = course.terrain[row];
        // Every route hops up into this row, onto a seat that faces it for only so long.
        if (const Speed passing(std::abs((lane.drift - course.terrain[row - 1].drift).count()));
            passing > Speed(0)) {
            bound = std::min(bound, (ticksToCover(widestSeatOf(lane), passing) - oneTick) / 2);
        }
        if (lane.ground == Ground::Water && lane.own.pulses) {
            bound = std::min(bound, (longestAfloat(lane.own) - cooldown) / 2);
        }
        for (int index = 0; index < lane.layerCount(); ++index) {
            const RolledLayer& layer = lane.layer(index);
            // One column tells whether the layer matters, since the others differ from it by a tick at most.
            if (isPlainTraffic(layer, lane) && layer.slowest == layer.fastest &&
                longestGapIn(0, layer, course.rules) < cooldown + bound * 2) {
                bound = std::min(bound, (longestGap(layer, course.rules) - cooldown) / 2);
            }
        }
    }
    return bound;
}

} // namespace lanesmith
