#include "core/solve/moves.h"

namespace lanesmith {

Stay firstStayOf(const Course& course) {
    const Player& player = course.start;
    const RolledLane& lane = course.terrain[player.row];
    // A run can start anywhere on a log, and not only in the middle of a seat.
    Seat seat = seatAt(lane, player.x, player.tick).value_or(Seat());
    seat.centre = player.x - lane.drift * player.tick.count();
    Stay stay{player.row, seat.centre, player.tick};
    forEachSafeStretch(lane, seat, reachOf(course.rules),
                       {{player.tick, player.tick + oneTick}, Tick(0), course.horizon()},
                       [&](TickSpan safe) { stay.end = safe.end; });
    return stay;
}

} // namespace lanesmith
