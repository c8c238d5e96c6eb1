#include "core/world/trace.h"

#include "core/world/traffic.h"

namespace lanesmith {

LaneTrace traceLane(const RolledLane& lane, TickSpan ticks) {
    LaneTrace trace;
    forEachEmitted(lane, ticks, [&](const Mover& mover) { trace.emits.push_back(mover.emitted); });

    const bool alwaysLit = lane.warning.size() == lane.period;
    if (!alwaysLit) {
        forEachWarning(lane, {ticks.begin - oneTick, ticks.end}, [&](TickSpan spell) {
            if (ticks.contains(spell.begin)) {
                trace.lightOn.push_back(spell.begin);
            }
            if (ticks.contains(spell.end)) {
                trace.lightOff.push_back(spell.end);
            }
        });
    }
    return trace;
}

} // namespace lanesmith
