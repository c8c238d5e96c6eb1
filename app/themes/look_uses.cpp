#include "app/themes/look_uses.h"

#include "app/playfield/built_in_theme.h"
#include "core/run/stream.h"

namespace lanesmith {
namespace {

void noteUse(LookUses& uses, std::string_view name, const LookUse& use) {
    uses[std::string(name.empty() ? lookKeyOf(use.kind) : name)].insert(use);
}

void noteLane(LookUses& uses, const Stream& world, Row row) {
    const RolledLane& lane = world.terrain()[row];
    for (int index = 0; index < lane.layerCount(); ++index) {
        const RolledLayer& layer = lane.layer(index);
        for (const Emission& emission : layer.emissions()) {
            noteUse(uses, world.thingAt(row, {index, emission.object}),
                    {kindOfMover(layer, emission.length), layer.role, emission.length, true});
        }
        if (!layer.columns.empty()) {
            noteUse(uses, world.thingAt(row, {index}), {layer.look, layer.role});
        }
    }
}

void noteScenery(LookUses& uses, const ScatterRule& rule) {
    for (const std::string& name : {rule.scenery, rule.companion ? rule.companion->scenery : ""}) {
        if (!name.empty()) {
            noteUse(uses, name, {});
        }
    }
}

void noteSpawns(LookUses& uses, const Project& project) {
    for (const ItemTable& table : project.settings.itemTables) {
        for (const Item& item : table.items) {
            noteUse(uses, item.name,
                    {item.name == checkpointItem ? ObjectKind::Checkpoint : ObjectKind::Bonus});
        }
    }
    for (const PropCombination& combination : project.settings.propCombinations) {
        for (const Prop& prop : combination.props) {
            noteUse(uses, prop.name, {.kind = ObjectKind::Prop, .length = oneTile * prop.size});
        }
    }
    for (const auto& [id, scenario] : project.scenarios) {
        for (const Scope scope : scopesOf(scenario)) {
            std::ranges::for_each(scatterOf(scenario, scope), std::bind_front(noteScenery, std::ref(uses)));
        }
        if (scenario.level && !scenario.level->goals.empty()) {
            noteUse(uses, {}, {ObjectKind::Goal});
        }
    }
}

} // namespace

WorldObject LookUse::objectOf(std::string_view key) const {
    const Distance half(length.count() / 2);
    return {.kind = kind,
            .extent = {-half, length - half},
            .velocity = Speed(moves ? 1 : 0),
            .role = role,
            .name = key};
}

LookUses lookUsesOf(const Project& project) {
    LookUses uses;
    for (const auto& [id, chunk] : project.chunks) {
        const Stream world = chunkAlone(project.settings, chunk, 0);
        for (Row row = 0; row < chunk.laneCount(); ++row) {
            noteLane(uses, world, row);
        }
        for (const WorldObject& spawn : world.standingSpawns()) {
            noteUse(uses, spawn.name, {.kind = spawn.kind, .length = spawn.extent.size()});
        }
    }
    noteSpawns(uses, project);
    return uses;
}

LookUse typicalUseOf(std::string_view key, const LookUses& uses) {
    if (const auto used = uses.find(key); used != uses.end()) {
        return *used->second.begin();
    }
    using enum ObjectKind;
    for (const ObjectKind kind :
         {Car, Truck, PoliceCar, Train, Log, Pad, Coin, Checkpoint, Bonus, Prop, Goal}) {
        if (key == lookKeyOf(kind)) {
            return {.kind = kind,
                    .role = kind == Log || kind == Pad ? Role::Bears : Role::Kills,
                    .moves = kind != Pad && !isSpawn(kind)};
        }
    }
    return {};
}

bool isGroundKey(std::string_view key) {
    return std::ranges::count(laneKindNames, key) > 0;
}

} // namespace lanesmith
