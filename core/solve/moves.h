#pragma once

#include "core/solve/course.h"
#include "core/solve/window.h"
#include "core/world/place.h"

// The graph that the searches walk. It is never stored: any part of it follows from the lanes at once.

namespace lanesmith {

/// One safe stretch of one seat, such as a gap in the traffic over a column, or a ride on a part of a log.
/// Whoever is there earlier can do all that a later arrival can, so a search visits each only once.
struct Stay {
    Row row = 0;
    Distance x; ///< Where the seat is at tick 0.
    Tick end;   ///< The first tick that kills a player who has not hopped away, in that tick at the latest.

    bool operator==(const Stay&) const = default;
};

/// A hop from one stay to another.
struct Move {
    Stay to;
    TickSpan window; ///< The ticks at which the hop leads there.
};

/// The stay in which the course begins.
[[nodiscard]] Stay firstStayOf(const Course& course);

/// Calls `visit(Move)` for each place to which `hop` can lead during `ticks`, and perhaps for a few more
/// whose windows miss `ticks`. The scroll line is left to the caller.
template <typename Visit>
void forEachMove(const Course& course, const Stay& from, Hop hop, TickSpan ticks, Visit&& visit) {
    const Row row = from.row + rowsMoved(hop);
    const RolledLane& lane = course.terrain[row];
    const Glide aim{from.x + oneTile * columnsMoved(hop), course.terrain[from.row].drift};
    const TickSpan allowed =
        shared({-eternity, from.end + oneTick}, aim.ticksWithin({Distance(0), lane.width}));
    ticks = shared(ticks, allowed);
    if (ticks.empty() || row < course.lowestRow() || (row == from.row && !course.rules.sideHops)) {
        return;
    }
    if (row == course.goal && lane.isStill) {
        // No hop follows, so a rider need not hit any column in particular.
        lane.footholds.forEachRun([&](Span<int> run) {
            const TickSpan facing = aim.ticksWithin({oneTile * run.begin, oneTile * run.end});
            visit(Move{{row, Distance(0), eternity}, shared(allowed, facing)});
        });
        return;
    }
    // Seen from the lane, its seats stay where they are at tick 0, and only the aim moves.
    const Glide seen{aim.origin, aim.drift - lane.drift};
    forEachSeat(lane, seen.sweep(ticks), [&](const Seat& seat) {
        if (!lane.carries() && !lane.footholds.contains(columnAt(seat.centre))) {
            return;
        }
        const TickSpan facing = shared(allowed, seen.ticksWithin(seat.extent));
        if (lane.isStill) {
            visit(Move{{row, seat.centre, eternity}, facing});
            return;
        }
        const Outlook outlook{shared(ticks, facing), maxSlack, course.horizon()};
        forEachSafeStretch(lane, seat, reachOf(course.rules), outlook, [&](TickSpan safe) {
            const auto hopDuring = [&](TickSpan window) {
                visit(Move{{row, seat.centre, safe.end}, window});
            };
            if (lane.hasGates) {
                forEachOpening(lane, columnAt(seat.centre), shared(safe, facing), ticks, hopDuring);
            } else {
                hopDuring(shared(safe, facing));
            }
        });
    });
}

} // namespace lanesmith
