#include "core/solve/walls.h"

#include "core/solve/moves.h"

#include <utility>

namespace lanesmith {
namespace {

/// The columns of `open` to which side hops lead from those of `seeds`.
Columns spread(Columns seeds, Columns open) {
    Columns reached = seeds & open;
    for (Columns before; before != reached;) {
        before = std::exchange(reached, Columns{reached.bits | reached.bits << 1 | reached.bits >> 1} & open);
    }
    return reached;
}

} // namespace

Row furthestPastWalls(const Course& course) {
    const Row lowest = course.lowestRow();
    std::vector<Columns> reached(course.goal - lowest + 1);
    Row furthest = course.start.row;

    Columns first;
    first.set(columnAt(course.start.x));
    std::vector<std::pair<Row, Columns>> pending{{course.start.row, first}};
    while (!pending.empty() && furthest < course.goal) {
        const auto [row, seeds] = pending.back();
        pending.pop_back();
        if (row < lowest) {
            continue;
        }
        Columns& known = reached[row - lowest];
        const Columns found = spread(seeds - known, footholds(course.terrain[row], course.terrain.width()));
        if (!found.empty()) {
            known = known | found;
            furthest = std::max(furthest, row);
            pending.emplace_back(row - 1, found);
            pending.emplace_back(row + 1, found);
        }
    }
    return furthest;
}

} // namespace lanesmith
