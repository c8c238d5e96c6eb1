#include "core/run/foothold.h"

#include "core/world/place.h"

namespace lanesmith {
namespace {

bool canStand(const RolledLane& lane, int column, Tick tick, const Rules& rules) {
    const Distance x = columnCentre(column) + lane.drift;
    return seatAt(lane, x, tick) && !isBlocked(lane, column, tick) && !fateAt(lane, x, reachOf(rules), tick);
}

} // namespace

Start footholdNear(Start wanted, const Terrain& terrain, const Rules& rules) {
    const Range columns{0, terrain.width() - 1};
    const auto aim =
        static_cast<int>(columns.clamp(wanted.column.value_or(rules.startColumnOf(terrain.width()))));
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

Row safeRowAfter(Row row, const Terrain& terrain) {
    Row safe = row + 1;
    while (safe < row + mostRowsToSafety && !terrain[safe].isSafe()) {
        ++safe;
    }
    return safe;
}

} // namespace lanesmith
