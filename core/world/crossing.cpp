#include "core/world/crossing.h"

#include "core/world/route_cursor.h"

namespace lanesmith {

Player playRoute(Player player, const Terrain& terrain, const Rules& rules, const Route& route,
                 Track* track) {
    const auto leaveFootprint = [&] {
        if (track != nullptr) {
            track->push_back(footprintOf(player, terrain));
        }
    };
    leaveFootprint();
    for (RouteCursor hops(route, player.tick); !hops.atEnd() && !player.death;) {
        if (step(player, terrain, rules, hops.next()).hopped) {
            leaveFootprint();
        }
    }
    return player;
}

Track trackOf(const Player& start, const Terrain& terrain, const Rules& rules, const Route& route) {
    Track track;
    playRoute(start, terrain, rules, route, &track);
    return track;
}

} // namespace lanesmith
