#include "core/run/spawning.h"

#include "core/run/chance.h"
#include "core/world/place.h"

namespace lanesmith {
namespace {

/// Rolls follow a lane's key and a tile, so adding a lane or a spawn point rolls no other again.
Dice diceOnLane(const PlacedChunk& placed, Row row, Purpose purpose, int tile) {
    return Dice(placed.spawnSeed).with(purpose).with(placed.laneAt(row).key).with(tile);
}

/// Of several points on one tile, the first that comes up has it.
std::optional<WorldObject> pickupOnTile(const ProjectSettings& settings, const Lane& lane, int tile,
                                        Dice dice) {
    for (const SpawnPoint& point : lane.spawns) {
        if (point.tile != tile) {
            continue;
        }
        if (happens(dice.with(0), point.chance, wholeFraction)) {
            std::optional<WorldObject> pickup = drawPickup(settings, point.table, dice.with(1));
            if (pickup) {
                pickup->properties.point = propertiesIn(point.extras);
            }
            return pickup;
        }
        dice = dice.with(2);
    }
    return std::nullopt;
}

bool isFirstOnItsTile(const Lane& lane, const SpawnPoint& point) {
    return &*std::ranges::find(lane.spawns, point.tile, &SpawnPoint::tile) == &point;
}

Extent tilesFrom(Distance left, int count = 1) {
    return {left, left + oneTile * count};
}

void addTilePickups(const ProjectSettings& settings, const PlacedChunk& placed, const RolledLane& rolled,
                    Row row, std::vector<WorldObject>& objects) {
    const Lane& lane = placed.laneAt(row);
    for (const SpawnPoint& point : lane.spawns) {
        if (!canHoldPickup(rolled, point.tile) || !isFirstOnItsTile(lane, point)) {
            continue;
        }
        const Dice dice = diceOnLane(placed, row, Purpose::Point, point.tile);
        if (std::optional<WorldObject> pickup = pickupOnTile(settings, lane, point.tile, dice)) {
            pickup->id = Dice(row).with(Purpose::Point).with(point.tile).bits();
            pickup->row = row;
            pickup->extent = tilesFrom(oneTile * point.tile);
            objects.push_back(*pickup);
        }
    }
}

void addProps(const RunPlan& plan, const PlacedChunk& placed, Row row, std::vector<WorldObject>& objects) {
    int serial = 0;
    const auto add = [&](const std::string& name, int variant, Extent extent, const Extras& extras) {
        objects.push_back({.id = Dice(row).with(Purpose::Slot).with(serial++).bits(),
                           .kind = ObjectKind::Prop,
                           .variant = variant,
                           .row = row,
                           .extent = extent,
                           .name = name,
                           .properties = {propertiesIn(extras)}});
    };
    for (const PropSlot& slot : placed.laneAt(row).props) {
        if (slot.isNamed()) {
            add(slot.prop, slot.variant, tilesFrom(oneTile * slot.column, slot.size), slot.extras);
            continue;
        }
        const PropCombination* combination = drawByWeight(
            diceOnLane(placed, row, Purpose::Slot, slot.column), plan.settings.propCombinations,
            [&](const PropCombination& each) {
                return each.size() <= slot.size && plan.mayShow(each, placed.source->stage) ? each.weight : 0;
            });
        if (combination == nullptr) {
            continue;
        }
        Distance left = oneTile * slot.column + oneTile * (slot.size - combination->size()) / 2;
        for (const Prop& prop : combination->props) {
            add(prop.name, prop.variant, tilesFrom(left, prop.size), prop.extras);
            left = objects.back().extent.end;
        }
    }
}

ObjectKind kindOfItem(const Item& item) {
    if (item.name == coinItem) {
        return ObjectKind::Coin;
    }
    return item.name == checkpointItem ? ObjectKind::Checkpoint : ObjectKind::Bonus;
}

} // namespace

bool canHoldPickup(const RolledLane& lane, int column) {
    return !lane.carries() && lane.footholds.contains(column);
}

std::optional<WorldObject> drawPickup(const ProjectSettings& settings, const std::string& table, Dice dice) {
    const ItemTable* found = settings.findTable(table);
    const Item* item = found == nullptr ? nullptr : drawByWeight(dice, found->items, &Item::weight);
    if (item == nullptr) {
        return std::nullopt;
    }
    return WorldObject{.kind = kindOfItem(*item),
                       .variant = item->variant,
                       .name = item->name,
                       .value = item->value,
                       .properties = {propertiesIn(item->extras)}};
}

void addStandingSpawns(const RunPlan& plan, const PlacedChunk& placed, const Terrain& terrain,
                       std::vector<WorldObject>& objects) {
    for (Row row = placed.rows.begin; row < placed.rows.end; ++row) {
        addTilePickups(plan.settings, placed, terrain[row], row, objects);
        addProps(plan, placed, row, objects);
    }
}

void addLogPickups(const ProjectSettings& settings, const PlacedChunk& placed, const Terrain& terrain,
                   Row row, Extent across, Tick tick, std::vector<WorldObject>& objects) {
    const Lane& lane = placed.laneAt(row);
    const RolledLane& river = terrain[row];
    if (river.ground != Ground::Water || lane.spawns.empty()) {
        return;
    }
    forEachPassing(river.own, across, {tick, tick + oneTick}, [&](const Mover& log, TickSpan) {
        for (const SpawnPoint& point : lane.spawns) {
            const Extent extent = seatOn(*log.shape, extentAt(river.own, log, tick), point.tile).extent;
            if (point.tile >= log.shape->seats || !extent.overlaps(across) ||
                !isFirstOnItsTile(lane, point)) {
                continue;
            }
            const Dice dice = diceOnLane(placed, row, Purpose::Point, point.tile).with(log.emitted.count());
            std::optional<WorldObject> pickup = pickupOnTile(settings, lane, point.tile, dice);
            // Logs never stop coming, so checkpoints on them could never all be collected.
            if (pickup && pickup->kind != ObjectKind::Checkpoint) {
                pickup->id = Dice(row).with(Purpose::Point).with(point.tile).with(log.emitted.count()).bits();
                pickup->row = row;
                pickup->extent = extent;
                pickup->velocity = Speed(river.drift.count());
                objects.push_back(*pickup);
            }
        }
    });
}

} // namespace lanesmith
