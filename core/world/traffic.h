#pragma once

#include "core/world/rolled_lane.h"

// Where a lane's vehicles and logs are, and when. Each query costs the same at any tick.

namespace lanesmith {

/// An object's nose is this far before the field's upstream edge at the tick that emits it.
inline constexpr Distance runUp = oneTile * 2;

/// One vehicle, train or log.
struct Mover {
    Tick emitted;
    Speed speed;
    Distance length;

    bool operator==(const Mover&) const = default;
};

/// Turns positions into distances past the upstream edge, and back.
[[nodiscard]] constexpr Extent alongFlow(const RolledLane& lane, Extent extent) {
    if (lane.direction == Direction::Right) {
        return extent;
    }
    return {lane.width - extent.end, lane.width - extent.begin};
}

/// The mover's left and right ends.
[[nodiscard]] constexpr Extent extentAt(const RolledLane& lane, const Mover& mover, Tick tick) {
    const Distance nose = mover.speed * (tick - mover.emitted) - runUp;
    return alongFlow(lane, {nose - mover.length, nose});
}

/// The ticks in which the mover overlaps `place`. Touching is no overlap.
[[nodiscard]] constexpr TickSpan ticksOver(const RolledLane& lane, const Mover& mover, Extent place) {
    const Extent flow = alongFlow(lane, place);
    return {mover.emitted + ticksToCover(flow.begin + runUp + Distance(1), mover.speed),
            mover.emitted + ticksToCover(flow.end + runUp + mover.length, mover.speed)};
}

/// The smallest place that holds `x`: an object overlaps it just when `left end <= x < right end`.
[[nodiscard]] constexpr Extent pointAt(Distance x) {
    return {x, x + Distance(1)};
}

/// Calls `visit(Mover)` for each object emitted during `ticks`, earliest first.
template <typename Visit>
void forEachEmitted(const RolledLane& lane, TickSpan ticks, Visit&& visit) {
    if (lane.emissionCount == 0) {
        return;
    }
    for (Tick start = ticks.begin - floorMod(ticks.begin, lane.period); start < ticks.end;
         start += lane.period) {
        for (const Emission& emission : lane.emissions()) {
            const Tick emitted = start + emission.phase;
            if (ticks.contains(emitted)) {
                visit(Mover{emitted, lane.speedOfObject(emitted), emission.length});
            }
        }
    }
}

/// A stretch that holds the emission of every object that overlaps `place` at some time in `ticks`.
[[nodiscard]] TickSpan emissionsReaching(const RolledLane& lane, Extent place, TickSpan ticks);

/// Calls `visit(Mover, TickSpan)` for each object that overlaps `place` during `ticks`, in order of
/// emission, with all the ticks in which it does.
template <typename Visit>
void forEachPassing(const RolledLane& lane, Extent place, TickSpan ticks, Visit&& visit) {
    forEachEmitted(lane, emissionsReaching(lane, place, ticks), [&](const Mover& mover) {
        const TickSpan over = ticksOver(lane, mover, place);
        if (!over.empty() && over.overlaps(ticks)) {
            visit(mover, over);
        }
    });
}

/// An object that overlaps `place` at `tick`, if any does.
[[nodiscard]] std::optional<Mover> moverAt(const RolledLane& lane, Extent place, Tick tick);

/// Calls `visit(TickSpan)` for each whole spell of the red light that overlaps `ticks`, earliest first.
template <typename Visit>
void forEachWarning(const RolledLane& lane, TickSpan ticks, Visit&& visit) {
    if (lane.warning.empty()) {
        return;
    }
    for (Tick on = ticks.begin - floorMod(ticks.begin - lane.warning.begin, lane.period); on < ticks.end;
         on += lane.period) {
        if (const TickSpan spell{on, on + lane.warning.size()}; spell.overlaps(ticks)) {
            visit(spell);
        }
    }
}

} // namespace lanesmith
