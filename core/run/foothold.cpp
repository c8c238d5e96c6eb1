#include "core/run/foothold.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

bool canStand(const RolledLane& lane, int column, Tick tick, const Rules& rules) {
    const Distance x = columnCentre(column) + lane.drift();
    if (lane.kind == LaneKind::River) {
        return moverAt(lane, pointAt(x), tick).has_value();
    }
    if (lane.kind == LaneKind::Pond) {
        return lane.pads.contains(column);
    }
    return !lane.blocked.contains(column) && !moverAt(lane, bodyAt(x, rules), tick);
}

} // namespace

Start footholdNear(Start wanted, const Terrain& terrain, const Rules& rules) {
    const Range columns{0, terrain.width() - 1};
    const auto aim = static_cast<int>(columns.clamp(wanted.column.value_or(terrain.width() / 2)));
    // The open grass before the terrain ends the search.
    for (;; --wanted.row) {
        for (int aside = 0; aside < terrain.width(); ++aside) {
            for (const int column : {aim - aside, aim + aside}) {
                if (columns.contains(column) && canStand(terrain[wanted.row], column, wanted.tick, rules)) {
                    wanted.column = column;
                    return wanted;
                }
            }
        }
    }
}

} // namespace lanesmith
