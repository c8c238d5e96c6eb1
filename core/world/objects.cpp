#include "core/world/objects.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

constexpr Distance shortestTruck = milliTiles(2200);

ObjectKind kindOfMover(LaneKind lane, const Mover& mover) {
    switch (lane) {
    case LaneKind::Police:
        return ObjectKind::PoliceCar;
    case LaneKind::Rail:
        return ObjectKind::Train;
    case LaneKind::River:
        return ObjectKind::Log;
    default:
        return mover.length >= shortestTruck ? ObjectKind::Truck : ObjectKind::Car;
    }
}

ObjectKind kindOfFixture(const RolledLane& lane, int column) {
    if (lane.pads.contains(column)) {
        return ObjectKind::Pad;
    }
    return lane.rocks.contains(column) ? ObjectKind::Rock : ObjectKind::Tree;
}

/// `serial` tells the objects of one row apart: a mover's emission tick, or a fixture's column.
WorldObject identified(WorldObject object, const RolledLane& lane, std::int64_t serial) {
    object.id = Dice(object.row).with(serial).bits();
    // Looks follow the lane's key and not its row, so that moving a lane repaints nothing.
    object.variant = static_cast<int>(Dice(lane.dice).with(serial).with(0).within({0, variantCount - 1}));
    return object;
}

} // namespace

void collectObjects(const Terrain& terrain, RowSpan rows, Extent across, Tick tick,
                    std::vector<WorldObject>& objects) {
    for (Row row = rows.begin; row < rows.end; ++row) {
        const RolledLane& lane = terrain[row];
        forEachPassing(lane, across, {tick, tick + oneTick}, [&](const Mover& mover, TickSpan) {
            objects.push_back(
                identified({.kind = kindOfMover(lane.kind, mover),
                            .row = row,
                            .extent = extentAt(lane, mover, tick),
                            .velocity = lane.direction == Direction::Right ? mover.speed : -mover.speed},
                           lane, mover.emitted.count()));
        });

        const Columns fixtures = lane.blocked | lane.pads;
        for (int column = 0; column < terrain.width(); ++column) {
            const Extent tile{oneTile * column, oneTile * (column + 1)};
            if (fixtures.contains(column) && tile.overlaps(across)) {
                objects.push_back(identified(
                    {.kind = kindOfFixture(lane, column), .row = row, .extent = tile}, lane, column));
            }
        }
    }
}

} // namespace lanesmith
