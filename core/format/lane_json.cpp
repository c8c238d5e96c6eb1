#include "core/format/lane_json.h"

#include "core/format/inheritance.h"
#include "core/format/record.h"
#include "core/format/spawn_json.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::string_view typeKey = "type";
constexpr std::string_view keyKey = "key";

std::string readType(const ValueReader& value) {
    const auto type = value.object().optional(typeKey, 2);
    return type ? codec::Name::read(*type) : "";
}

/// Reads what lanes and layers both begin with.
void readIdentity(ObjectReader& object, Layer& layer, int index) {
    std::ignore = object.optional(typeKey, 2);
    const auto key = object.optional(keyKey);
    layer.key = key ? key->number(Unit::Count, {-limits::maxTick, limits::maxTick}) : index;
}

/// Its keys are changes to a type that the project lacks. They are kept for when it has it again.
template <typename T>
T withTypeUnknown(T layer, const ValueReader& value, int index) {
    ObjectReader object = value.object();
    readIdentity(object, layer, index);
    layer.type = readType(value);
    for (const auto& [key, json] : value.json().items()) {
        if (key != typeKey && key != keyKey) {
            layer.extras.push_back({key, json.dump()});
        }
    }
    return layer;
}

const Preset& readLayerPreset(ObjectReader& object, std::string& mount) {
    const auto role = static_cast<Role>(1 + object.required("does").keyword(std::span(roleNames).subspan(1)));
    const bool stands = object.has("columns") || object.has("rolled_count");
    const auto rides = stands ? std::nullopt : object.optional("rides");
    if (role == Role::Blocks && !stands) {
        object.refuse(R"(a layer that blocks must stand, and "columns" is missing)");
    }
    if (rides && rides->isText()) {
        mount = codec::Name::read(*rides);
    }
    if (rides && (rides->isText() || rides->boolean())) {
        return layers::riding;
    }
    return role == Role::Blocks ? layers::blocking : stands ? layers::standing : layers::moving;
}

Layer readWholeLayer(const ValueReader& value, int index, int width) {
    ObjectReader object = value.object();
    Layer layer;
    layer.preset = &readLayerPreset(object, layer.mount);
    readIdentity(object, layer, index);
    readLayerKeys(object, layer, width);
    layer.extras = object.rest();
    return layer;
}

Lane readWholeLane(const ValueReader& value, int index, const LaneContext& context) {
    ObjectReader object = value.object();
    Lane lane = plainLane(codec::Kind().read(object.required("kind")));
    readIdentity(object, lane, index);
    readLayerKeys(object, lane, context.width);
    if (lane.preset->look == ObjectKind::Tree) {
        const Columns rocks = readColumns(object, "rocks", context.width);
        lane.rocks = rocks & lane.columns;
        if (lane.rocks != rocks) {
            object.warn("rocks has column " + std::to_string(std::countr_zero((rocks - lane.columns).bits)) +
                        ", which is left open because blocked does not have it");
        }
    }
    if (const auto stays =
            findField(lane, Field::WarnOn) != nullptr ? object.optional("light_stays_on", 2) : std::nullopt) {
        lane.lightStaysOn = stays->boolean();
    }
    if (const auto list = object.optional("layers", 2)) {
        for (const ValueReader& item : list->items("layer", limits::maxLayers)) {
            lane.layers.push_back(readLayer(item, lane.layerCount() - 1, context));
        }
    }
    readLaneSpawns(object, lane, context.width);
    lane.extras = object.rest();
    return lane;
}

/// Leaves out the changes to layers, or to keys of them, that the type no longer has.
void dropOrphans(Json& lane, const ValueReader& value) {
    const auto list = lane.find("layers");
    for (std::size_t index = 0; list != lane.end() && list->is_array() && index < list->size(); ++index) {
        Json& layer = (*list)[index];
        if (!layer.is_object() || layer.value(typeKey, Json()).is_string()) {
            continue;
        }
        layer = withoutNulls(std::move(layer));
        if (layer.contains(keyKey) && !layer.contains("does")) {
            value.object().warn("its type has no layer " + layer[keyKey].dump() +
                                ", so what it changes about that is left out");
            list->erase(index--);
        }
    }
}

/// A null drops what the type says about a layer, and so cannot also drop what the layer's thing says. A lane
/// that needs both lists its layers whole.
Json changesToLane(const Json& base, const Json& whole) {
    const Json keyed = withLayersByKey(whole);
    Json changes = changesTo(base, keyed);
    // This sort of JSON compares objects whatever the order of their keys.
    if (nlohmann::json(withChanges(base, changes)["layers"]) != nlohmann::json(keyed["layers"])) {
        changes["layers"] = whole["layers"];
    }
    return changes;
}

/// `head`, and then all of `whole` or just what that changes about the layer's type.
Json finished(Json head, Json whole, const Layer& layer, int index) {
    if (layer.key != index) {
        whole[keyKey] = layer.key;
    }
    addExtras(whole, layer.extras);
    if (layer.type.empty()) {
        return whole;
    }
    head[typeKey] = layer.type;
    const Json base = layer.inherited.empty() ? Json::object() : Json::parse(layer.inherited);
    head.update(base.contains("layers") ? changesToLane(base, whole) : changesTo(base, whole));
    return head;
}

bool isOfUnknownType(const Layer& layer) {
    return !layer.type.empty() && layer.inherited.empty();
}

} // namespace

Layer readLayer(const ValueReader& value, int index, const LaneContext& context) {
    const std::string type = readType(value);
    if (type.empty()) {
        return readWholeLayer(value, index, context.width);
    }
    const Thing* thing = findById(context.catalogue.things, type);
    if (thing == nullptr || !thing->layer) {
        Layer unknown;
        unknown.preset = &layers::standing;
        return withTypeUnknown(std::move(unknown), value, index);
    }
    const Json base = bequestOf(*thing);
    Layer layer =
        readWholeLayer(value.replacedBy(withoutNulls(withChanges(base, value.json()))), index, context.width);
    layer.type = type;
    layer.inherited = base.dump();
    return layer;
}

Lane readLane(const ValueReader& value, int index, const LaneContext& context) {
    const std::string name = readType(value);
    if (name.empty()) {
        return readWholeLane(value, index, context);
    }
    const LaneType* type = findById(context.catalogue.laneTypes, name);
    if (type == nullptr) {
        return withTypeUnknown(Lane(), value, index);
    }
    const Json base = bequestOf(*type);
    Json whole = withLayersInAList(withoutNulls(withChanges(base, value.json())));
    // A lane states its kind only for whoever reads the file.
    whole["kind"] = base["kind"];
    dropOrphans(whole, value);
    Lane lane = readWholeLane(value.replacedBy(whole), index, context);
    lane.type = name;
    lane.inherited = base.dump();
    return lane;
}

Json layerJson(const Layer& layer, int index) {
    Json json = Json::object();
    if (!isOfUnknownType(layer)) {
        json["does"] = roleNames[static_cast<std::size_t>(layer.preset->role)];
        if (layer.preset->motion == Motion::Rides) {
            json["rides"] = layer.mount.empty() ? Json(true) : Json(layer.mount);
        }
        addLayerKeys(json, layer);
        if (layer.preset->stands()) {
            json.emplace("columns", Json::array());
        }
    }
    return finished(Json::object(), std::move(json), layer, index);
}

Json laneJson(const Lane& lane, int index) {
    Json json{{"kind", nameOf(lane.kind())}};
    const Json head = json;
    addLayerKeys(json, lane, lane.rocks);
    if (lane.lightStaysOn) {
        json["light_stays_on"] = true;
    }
    for (int number = 0; const Layer& layer : lane.layers) {
        json["layers"].push_back(layerJson(layer, number++));
    }
    addLaneSpawns(json, lane);
    if (isOfUnknownType(lane)) {
        json.erase("kind");
    }
    return finished(head, std::move(json), lane, index);
}

Json bequestOf(const LaneType& type) {
    return withLayersByKey(laneJson(type.lane, static_cast<int>(type.lane.key)));
}

Json bequestOf(const Thing& thing) {
    Json json = layerJson(*thing.layer, static_cast<int>(thing.layer->key));
    json["thing"] = thing.id;
    return json;
}

} // namespace lanesmith
