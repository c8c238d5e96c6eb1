#include "core/solve/slack_bound.h"

#include "core/solve/gaps.h"

namespace lanesmith {

Tick slackBound(const Course& course) {
    const Tick cooldown = course.rules.hopCooldown;
    Tick bound = maxSlack;
    for (Row row = course.start.row + 1; row < course.goal; ++row) {
        const RolledLane& lane = course.terrain[row];
        // Every route hops up into this row, onto a tile that faces it for only so long.
        if (const Speed passing(std::abs((lane.drift() - course.terrain[row - 1].drift()).count()));
            passing > Speed(0)) {
            bound = std::min(bound, (ticksToCover(oneTile, passing) - oneTick) / 2);
        }
        if (!hasVehicles(lane.kind) || lane.slowest != lane.fastest) {
            continue;
        }
        // One column tells whether the lane matters, since the others differ from it by a tick at most.
        if (longestGapIn(0, lane, course.rules) < cooldown + bound * 2) {
            bound = std::min(bound, (longestGap(lane, course.rules) - cooldown) / 2);
        }
    }
    return bound;
}

} // namespace lanesmith
