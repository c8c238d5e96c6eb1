#include "core/run/hedge.h"

#include "core/run/chance.h"

namespace lanesmith {

Hedge::Hedge(const RunPlan& plan) : width(plan.width) {
    if (const Level* level = plan.scenario.asLevel()) {
        row = plan.sequenceEnd();
        goals = level->goals & Columns::upTo(width);
    }
}

std::uint64_t Hedge::idOf(int column) const {
    return Dice(row).with(Purpose::Hedge).with(column).bits();
}

void Hedge::collect(RowSpan rows, Extent across, std::vector<WorldObject>& objects) const {
    for (int column = 0; column < width && !goals.empty() && rows.contains(row); ++column) {
        const Extent tile{oneTile * column, oneTile * (column + 1)};
        if (tile.overlaps(across)) {
            const bool isSlot = goals.contains(column);
            objects.push_back({.id = idOf(column),
                               .kind = isSlot ? ObjectKind::Goal : ObjectKind::Tree,
                               .row = row,
                               .extent = tile,
                               .role = isSlot ? Role::Bears : Role::Blocks});
        }
    }
}

void Hedge::closeOff(Terrain& terrain, Columns open) const {
    if (!goals.empty() && terrain.rows().end == row) {
        Lane hedge;
        hedge.columns = Columns::upTo(width) - open;
        terrain.appendRolled(hedge, 0);
    }
}

} // namespace lanesmith
