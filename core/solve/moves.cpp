#include "core/solve/moves.h"

namespace lanesmith {

Stay stayOf(const Player& player, const Terrain& terrain, const Rules& rules) {
    const RolledLane& lane = terrain[player.row];
    if (lane.kind == LaneKind::River) {
        const Glide tile{player.x - lane.drift() * player.tick.count(), lane.drift()};
        return {player.row, tile.origin, tile.ticksWithin({Distance(0), lane.width}).end};
    }
    Stay stay{player.row, player.x, player.tick};
    forEachGap(lane, bodyAt(player.x, rules), {player.tick, player.tick + oneTick},
               [&](TickSpan gap) { stay.end = gap.end; });
    return stay;
}

} // namespace lanesmith
