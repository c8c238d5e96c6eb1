#include "core/edit/following.h"

#include "core/format/lane_json.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

/// Empty if the catalogue has no such definition.
std::string bequestTo(const Layer& layer, bool isLane, const Catalogue& catalogue) {
    if (isLane) {
        const LaneType* type = findById(catalogue.laneTypes, layer.type);
        return type == nullptr ? "" : bequestOf(*type).dump();
    }
    const Thing* thing = findById(catalogue.things, layer.type);
    return thing == nullptr || !thing->layer ? "" : bequestOf(*thing).dump();
}

template <typename Read>
auto readBack(const Json& json, const Catalogue& catalogue, Read read) {
    Diagnostics ignored;
    return read(ValueReader(json, "", "", ignored), 0, LaneContext{catalogue});
}

void follow(Chunk& chunk, const Catalogue& catalogue) {
    for (Lane& lane : chunk.lanes) {
        lane = following(std::move(lane), catalogue);
    }
}

} // namespace

Lane laneOfType(const std::string& id, const Catalogue& catalogue) {
    return readBack({{"type", id}}, catalogue, readLane);
}

Layer layerOfThing(const std::string& id, const Catalogue& catalogue) {
    return readBack({{"type", id}}, catalogue, readLayer);
}

Chunk detached(Chunk chunk) {
    for (Lane& lane : chunk.lanes) {
        for (int index = 0; index < lane.layerCount(); ++index) {
            lane.layer(index) = detached(std::move(lane.layer(index)));
        }
    }
    return chunk;
}

Lane following(Lane lane, const Catalogue& catalogue) {
    bool stale = false;
    for (int index = 0; index < lane.layerCount(); ++index) {
        Layer& layer = lane.layer(index);
        const std::string bequest = layer.type.empty() ? "" : bequestTo(layer, index == 0, catalogue);
        if (bequest.empty() && !layer.inherited.empty()) {
            layer = detached(layer);
        }
        stale |= bequest != layer.inherited;
    }
    try {
        return stale ? readBack(laneJson(lane, 0), catalogue, readLane) : lane;
    } catch (const ReadError&) {
        // Its own changes make no sense on the new definition, as with more layers than the limit.
        std::ranges::transform(lane.layers, lane.layers.begin(), detached<Layer>);
        return detached(std::move(lane));
    }
}

Patch withFollowers(Patch patch, const Project& project) {
    const Catalogue& catalogue = (patch.settings ? *patch.settings : project.settings).catalogue;
    if (patch.settings) {
        for (LaneType& type : patch.settings->catalogue.laneTypes) {
            type.lane = following(std::move(type.lane), catalogue);
        }
    }
    for (auto& [id, chunk] : patch.chunks) {
        if (chunk) {
            follow(*chunk, catalogue);
        }
    }
    if (!patch.settings || catalogue == project.settings.catalogue) {
        return patch;
    }
    for (const auto& [id, before] : project.chunks) {
        Chunk after = before;
        follow(after, catalogue);
        if (after != before) {
            patch.chunks.try_emplace(id, std::move(after));
        }
    }
    return patch;
}

std::vector<std::string> changedKeysOf(const Lane& lane, int layer) {
    const Layer& part = lane.layer(layer);
    const auto key = static_cast<int>(part.key);
    const Json changes = part.inherited.empty() ? Json::object()
                         : layer == 0           ? laneJson(lane, key)
                                                : layerJson(part, key);
    std::vector<std::string> keys;
    for (const auto& item : changes.items()) {
        const bool isOwnPlace = item.key() == part.preset->columnsKey &&
                                Json::parse(part.inherited).value(item.key(), Json()).empty();
        if (item.key() != "kind" && item.key() != "type" && item.key() != "key" && !isOwnPlace) {
            keys.push_back(item.key());
        }
    }
    return keys;
}

} // namespace lanesmith
