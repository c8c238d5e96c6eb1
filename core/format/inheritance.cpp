#include "core/format/inheritance.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

/// Ranges, lists and a game's own data are changed whole.
bool isChangedByKey(const std::string& key, const Json& base, const Json& own, bool inLayers) {
    return (inLayers || key == "pulse" || key == "layers") && base.is_object() && own.is_object();
}

Json changesWithin(const Json& base, const Json& own, bool inLayers) {
    Json changes = Json::object();
    for (const auto& [key, value] : own.items()) {
        if (const auto old = base.find(key); old == base.end()) {
            changes[key] = value;
        } else if (*old != value) {
            changes[key] = isChangedByKey(key, *old, value, inLayers)
                               ? changesWithin(*old, value, key == "layers")
                               : value;
        }
    }
    for (const auto& [key, value] : base.items()) {
        if (!own.contains(key)) {
            changes[key] = nullptr;
        }
    }
    return changes;
}

void change(Json& base, const Json& changes, bool inLayers) {
    for (const auto& [key, value] : changes.items()) {
        if (const auto old = base.find(key); old != base.end() && value.is_null()) {
            base.erase(old);
        } else if (old != base.end() && isChangedByKey(key, *old, value, inLayers)) {
            change(*old, value, key == "layers");
        } else {
            base[key] = value;
        }
    }
}

} // namespace

Json withLayersByKey(Json lane) {
    Json byKey = Json::object();
    for (Json layer : lane.value("layers", Json::array())) {
        auto key = layer.value("key", static_cast<std::int64_t>(byKey.size()));
        layer.erase("key");
        while (byKey.contains(std::to_string(key))) {
            ++key;
        }
        byKey[std::to_string(key)] = std::move(layer);
    }
    lane["layers"] = std::move(byKey);
    return lane;
}

Json withLayersInAList(Json lane) {
    const auto byKey = lane.find("layers");
    if (byKey == lane.end() || !byKey->is_object()) {
        return lane;
    }
    Json list = Json::array();
    for (const auto& [key, layer] : byKey->items()) {
        if (!layer.is_null()) {
            list.push_back(layer);
        }
        if (layer.is_object()) {
            // One that is no number stays text, for the reader to refuse.
            const Json number = Json::parse(key, nullptr, false);
            list.back()["key"] = number.is_number() ? number : Json(key);
        }
    }
    *byKey = std::move(list);
    return lane;
}

Json changesTo(const Json& base, const Json& own) {
    return changesWithin(base, own, false);
}

Json withChanges(Json base, const Json& changes) {
    change(base, changes, false);
    return base;
}

Json withoutNulls(Json object) {
    Json kept = Json::object();
    for (auto& [key, value] : object.items()) {
        if (!value.is_null()) {
            kept[key] =
                key == "pulse" && value.is_object() ? withoutNulls(std::move(value)) : std::move(value);
        }
    }
    return kept;
}

} // namespace lanesmith
