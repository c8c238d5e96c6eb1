#pragma once

#include "core/solve/course.h"
#include "core/solve/gaps.h"

// The graph that the searches walk. It is never stored: any part of it follows from the lanes at once.

namespace lanesmith {

/// One safe interval of one place: a gap in the traffic over a column, or a ride on one tile of a log.
/// Whoever is there earlier can do all that a later arrival can, so a search visits each only once.
struct Stay {
    Row row = 0;
    Distance x; ///< Where the place is at tick 0. Only a log's tile is elsewhere at other ticks.
    Tick end;   ///< The first tick that kills a player who has not hopped away, in that tick at the latest.

    bool operator==(const Stay&) const = default;
};

/// A hop from one stay to another.
struct Move {
    Stay to;
    TickSpan window; ///< The ticks at which the hop leads there.
};

/// The stay that a living player is in.
[[nodiscard]] Stay stayOf(const Player& player, const Terrain& terrain, const Rules& rules);

/// The columns of a lane in which a hop neither is refused nor drowns for want of a pad.
[[nodiscard]] inline Columns footholds(const RolledLane& lane, int width) {
    return lane.kind == LaneKind::Pond ? lane.pads - lane.blocked : Columns::upTo(width) - lane.blocked;
}

/// A point that moves steadily across the field, or not at all.
struct Glide {
    Distance origin; ///< At tick 0.
    Distance drift;  ///< In each tick.

    [[nodiscard]] Distance at(Tick tick) const { return origin + drift * tick.count(); }

    [[nodiscard]] Extent sweep(TickSpan ticks) const {
        const Distance first = at(ticks.begin);
        const Distance last = at(ticks.end - oneTick);
        return {std::min(first, last), std::max(first, last) + Distance(1)};
    }

    [[nodiscard]] TickSpan ticksWithin(Extent extent) const {
        if (drift == Distance(0)) {
            return extent.contains(origin) ? always : TickSpan{};
        }
        if (drift > Distance(0)) {
            const Speed speed(drift.count());
            return {ticksToCover(extent.begin - origin, speed), ticksToCover(extent.end - origin, speed)};
        }
        const Speed speed(-drift.count());
        const Distance past = origin + Distance(1);
        return {ticksToCover(past - extent.end, speed), ticksToCover(past - extent.begin, speed)};
    }
};

namespace detail {

/// A hop that ends at `aim` on `row`, is allowed during `allowed`, and is wanted during `ticks`.
struct Leap {
    Row row;
    Glide aim;
    TickSpan allowed;
    TickSpan ticks;
};

template <typename Visit>
void forEachMoveToLand(const Course& course, const RolledLane& lane, const Leap& leap, Visit&& visit) {
    const Columns open = footholds(lane, course.terrain.width());
    const Extent sweep = leap.aim.sweep(leap.ticks);
    for (int column = columnAt(sweep.begin); oneTile * column < sweep.end; ++column) {
        if (!open.contains(column)) {
            continue;
        }
        const Distance x = columnCentre(column);
        const TickSpan facing =
            shared(leap.allowed, leap.aim.ticksWithin({x - oneTile / 2, x + oneTile / 2}));
        forEachGap(lane, bodyAt(x, course.rules), shared(leap.ticks, facing),
                   [&](TickSpan gap) { visit(Move{{leap.row, x, gap.end}, shared(gap, facing)}); });
    }
}

template <typename Visit>
void forEachMoveToLog(const RolledLane& lane, const Leap& leap, Visit&& visit) {
    // Seen from the river, the logs stand where they are at tick 0, and only the aim moves.
    const Glide aim{leap.aim.origin, leap.aim.drift - lane.drift()};
    const Extent sweep = aim.sweep(leap.ticks);
    forEachEmitted(lane, emissionsReaching(lane, sweep, {Tick(0), oneTick}), [&](const Mover& mover) {
        const Extent log = extentAt(lane, mover, Tick(0));
        const std::int64_t missed = std::max(sweep.begin - log.begin, Distance(0)).count() / oneTile.count();
        for (Distance left = log.begin + oneTile * missed; left < std::min(log.end, sweep.end);
             left += oneTile) {
            const Glide tile{left + oneTile / 2, lane.drift()};
            const TickSpan afloat = tile.ticksWithin({Distance(0), lane.width});
            const TickSpan facing = aim.ticksWithin({left, std::min(left + oneTile, log.end)});
            visit(Move{{leap.row, tile.origin, afloat.end}, shared(shared(leap.allowed, facing), afloat)});
        }
    });
}

} // namespace detail

/// Calls `visit(Move)` for each place to which `hop` can lead during `ticks`, and perhaps for a few more
/// whose windows miss `ticks`. The scroll line is left to the caller.
template <typename Visit>
void forEachMove(const Course& course, const Stay& from, Hop hop, TickSpan ticks, Visit&& visit) {
    const Row row = from.row + rowsMoved(hop);
    const RolledLane& lane = course.terrain[row];
    const Glide aim{from.x + oneTile * columnsMoved(hop), course.terrain[from.row].drift()};
    const TickSpan allowed =
        shared({-forever, from.end + oneTick}, aim.ticksWithin({Distance(0), lane.width}));
    const detail::Leap leap{row, aim, allowed, shared(ticks, allowed)};
    if (leap.ticks.empty() || row < course.lowestRow()) {
        return;
    }

    if (lane.kind == LaneKind::River) {
        detail::forEachMoveToLog(lane, leap, visit);
    } else if (row == course.goal && lane.kind == LaneKind::Grass && lane.blocked.empty()) {
        // No hop follows, so a rider need not hit any column in particular.
        visit(Move{{row, Distance(0), forever}, allowed});
    } else {
        detail::forEachMoveToLand(course, lane, leap, visit);
    }
}

} // namespace lanesmith
