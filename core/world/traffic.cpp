#include "core/world/traffic.h"

namespace lanesmith {

TickSpan emissionsReaching(const RolledLane& lane, Extent place, TickSpan ticks) {
    if (lane.emissionCount == 0) {
        return {};
    }
    const Distance longest = std::ranges::max(lane.emissions(), {}, &Emission::length).length;
    // Which speed arrives first flips for places upstream of the emitter, so both are tried.
    const TickSpan slow = ticksOver(lane, {Tick(0), lane.slowest, longest}, place);
    const TickSpan fast =
        lane.slowest == lane.fastest ? slow : ticksOver(lane, {Tick(0), lane.fastest, longest}, place);
    return {ticks.begin - std::max(slow.end, fast.end) + oneTick,
            ticks.end - std::min(slow.begin, fast.begin)};
}

std::optional<Mover> moverAt(const RolledLane& lane, Extent place, Tick tick) {
    std::optional<Mover> found;
    forEachEmitted(lane, emissionsReaching(lane, place, {tick, tick + oneTick}), [&](const Mover& mover) {
        if (extentAt(lane, mover, tick).overlaps(place)) {
            found = mover;
        }
    });
    return found;
}

} // namespace lanesmith
