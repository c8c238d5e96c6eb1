#include "core/world/objects.h"

#include "core/world/traffic.h"

namespace lanesmith {
namespace {

constexpr Distance shortestTruck = milliTiles(2200);

void collectLayer(const RolledLane& lane, int index, Row row, Extent across, Tick tick,
                  std::vector<WorldObject>& objects) {
    const RolledLayer& layer = lane.layer(index);
    // Copying this is quicker than clearing an object of that size each time.
    const WorldObject common{.row = row, .part = {.layer = index}, .role = layer.role};
    // `serial` tells the objects of a layer apart: a mover's emission tick, or a fixture's column.
    const auto add = [&](ObjectKind kind, Extent extent, std::int64_t serial) -> WorldObject& {
        WorldObject& object = objects.emplace_back(common);
        const Dice id = Dice(row).with(serial);
        object.id = (index == 0 ? id : id.with(index)).bits();
        object.kind = kind;
        // Looks follow the lane's key and not its row, so that moving a lane repaints nothing.
        object.variant =
            static_cast<int>(Dice(layer.dice).with(serial).with(0).within({0, variantCount - 1}));
        object.extent = extent;
        return object;
    };
    forEachPassing(layer, across, {tick, tick + oneTick}, [&](const Mover& mover, TickSpan) {
        WorldObject& object =
            add(kindOfMover(layer, mover.shape->length), extentAt(layer, mover, tick), mover.emitted.count());
        object.velocity = layer.velocityOf(mover.speed);
        object.part.object = mover.shape->object;
        object.pulse = mover.shape->pulse;
    });
    layer.columns.forEach([&](int column) {
        if (tileOf(column).overlaps(across)) {
            const bool rock = index == 0 && lane.rocks.contains(column);
            add(rock ? ObjectKind::Rock : layer.look, tileOf(column), column).pulse = layer.pulse;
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
