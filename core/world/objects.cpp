#include "core/world/objects.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

constexpr Distance shortestTruck = milliTiles(2200);

void collectLayer(const RolledLane& lane, int index, Row row, Extent across, Tick tick,
                  std::vector<WorldObject>& objects) {
    const RolledLayer& layer = lane.layer(index);
    // `serial` tells the objects of a layer apart: a mover's emission tick, or a fixture's column.
    const auto add = [&](WorldObject object, std::int64_t serial) {
        const Dice id = Dice(row).with(serial);
        object.id = (index == 0 ? id : id.with(index)).bits();
        // Looks follow the lane's key and not its row, so that moving a lane repaints nothing.
        object.variant =
            static_cast<int>(Dice(layer.dice).with(serial).with(0).within({0, variantCount - 1}));
        object.row = row;
        object.part.layer = index;
        object.role = layer.role;
        objects.push_back(object);
    };
    forEachPassing(layer, across, {tick, tick + oneTick}, [&](const Mover& mover, TickSpan) {
        add({.kind = kindOfMover(layer, mover.shape->length),
             .extent = extentAt(layer, mover, tick),
             .velocity = layer.velocityOf(mover.speed),
             .part = {.object = mover.shape->object},
             .pulse = mover.shape->pulse},
            mover.emitted.count());
    });
    layer.columns.forEach([&](int column) {
        if (tileOf(column).overlaps(across)) {
            const bool rock = index == 0 && lane.rocks.contains(column);
            add({.kind = rock ? ObjectKind::Rock : layer.look,
                 .extent = tileOf(column),
                 .pulse = layer.pulse},
                column);
        }
    });
}

} // namespace

ObjectKind kindOfMover(const RolledLayer& layer, Distance length) {
    return layer.look == ObjectKind::Car && length >= shortestTruck ? ObjectKind::Truck : layer.look;
}

void collectObjects(const Terrain& terrain, RowSpan rows, Extent across, Tick tick,
                    std::vector<WorldObject>& objects) {
    for (Row row = rows.begin; row < rows.end; ++row) {
        for (int index = 0; index < terrain[row].layerCount(); ++index) {
            collectLayer(terrain[row], index, row, across, tick, objects);
        }
    }
}

} // namespace lanesmith
