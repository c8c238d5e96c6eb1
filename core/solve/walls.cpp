#include "core/solve/walls.h"

#include "core/solve/moves.h"

#include <utility>

namespace lanesmith {
namespace {

/// The columns to which hopping aside, or being carried, leads from those of `seeds`.
Columns spread(Columns seeds, const RolledLane& lane, const Rules& rules) {
    const Columns open = rules.sideHops || lane.carries() ? lane.footholds : lane.footholds & seeds;
    Columns reached = seeds & open;
    for (Columns before; before != reached;) {
        before = std::exchange(reached, Columns{reached.bits | reached.bits << 1 | reached.bits >> 1} & open);
    }
    return reached;
}

} // namespace

std::vector<Columns> regionAround(const Terrain& terrain, const Rules& rules, RowSpan rows, Row row,
                                  Columns seeds) {
    std::vector<Columns> region(rows.size());
    std::vector<std::pair<Row, Columns>> pending{{row, seeds}};
    while (!pending.empty()) {
        const auto [next, entered] = pending.back();
        pending.pop_back();
        if (!rows.contains(next)) {
            continue;
        }
        Columns& known = region[next - rows.begin];
        const Columns found = spread(entered - known, terrain[next], rules);
        if (!found.empty()) {
            known = known | found;
            pending.emplace_back(next - 1, found);
            pending.emplace_back(next + 1, found);
        }
    }
    return region;
}

Row furthestPastWalls(const Course& course) {
    const Terrain& terrain = course.terrain;
    Columns first;
    first.set(columnAt(course.start.x));
    if (!terrain[course.start.row].footholds.contains(columnAt(course.start.x))) {
        return course.goal; // They were put where no hop leads, and only a search can tell.
    }

    // Nearly always there is a way that needs no step back.
    Columns ahead = first;
    for (Row row = course.start.row; row <= course.goal; ++row) {
        const Columns open = terrain[row].footholds;
        ahead = (open - ahead).empty() ? open : spread(ahead, terrain[row], course.rules);
    }
    if (!ahead.empty()) {
        return course.goal;
    }

    const RowSpan rows{course.lowestRow(), course.goal + 1};
    const std::vector<Columns> region = regionAround(terrain, course.rules, rows, course.start.row, first);
    Row furthest = course.start.row;
    while (furthest < course.goal && !region[furthest + 1 - rows.begin].empty()) {
        ++furthest;
    }
    return furthest;
}

} // namespace lanesmith
