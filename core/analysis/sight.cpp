#include "core/analysis/sight.h"

#include "core/world/traffic.h"

namespace lanesmith {

RolledLane asSeenAt(Tick tick, const RolledLane& lane, const Rules& rules) {
    // So long that what is seen comes just once.
    constexpr Tick once{std::int64_t{1} << 32};
    RolledLane seen = lane;
    seen.period = once;
    seen.emissionCount = 0;
    bool crowded = false;
    const auto notice = [&](const Mover& mover) {
        crowded = seen.emissionCount == seen.emissionSlots.size();
        if (!crowded) {
            seen.emissionSlots[seen.emissionCount++] = {floorMod(mover.emitted, once), mover.length};
        }
    };

    const Extent view{-rules.viewSide, lane.width + rules.viewSide};
    const TickSpan look{tick, tick + oneTick};
    forEachPassing(lane, view, look, [&](const Mover& mover, TickSpan) { notice(mover); });
    if (lane.kind == LaneKind::Rail) {
        const Tick notified = lane.period - Tick(lane.values[Field::WarnOn]);
        forEachEmitted(lane, {tick, look.end + notified}, [&](const Mover& mover) {
            if (!ticksOver(lane, mover, view).overlaps(look)) {
                notice(mover);
            }
        });
    }

    std::ranges::sort(std::span(seen.emissionSlots).first(seen.emissionCount), {}, &Emission::phase);
    // With more than a whole burst in view, the lane's rhythm is plain to see.
    return crowded ? lane : seen;
}

} // namespace lanesmith
