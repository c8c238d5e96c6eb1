#pragma once

#include "core/model/project.h"

#include <concepts>

// The one list of the places that have `properties`, for checking, renaming and completing them alike.
// Each function calls `visit(const HolderSite&, Extras&)`, with const extras for a const value.

namespace lanesmith {

struct HolderSite {
    Holder holder;
    std::string place;       ///< Within its file, as messages have it.
    std::optional<int> lane; ///< Of a chunk.

    [[nodiscard]] HolderSite inner(Holder sort, const std::string& name) const {
        return {sort, place.empty() ? name : place + ": " + name, lane};
    }
};

template <typename Value, typename Plain>
concept MaybeConst = std::same_as<std::remove_const_t<Value>, Plain>;

/// What has the properties of one part of a lane.
[[nodiscard]] constexpr Holder holderOf(PartIndex at) {
    return at.object >= 0 ? Holder::Object : at.layer > 0 ? Holder::Layer : Holder::Lane;
}

namespace holders {

/// Within a chunk, messages count from 0.
void eachOf(auto& list, Holder holder, const std::string& noun, int first, const HolderSite& site,
            auto&& visit) {
    for (int number = first; auto& entry : list) {
        visit(site.inner(holder, noun + ' ' + std::to_string(number++)), entry.extras);
    }
}

void ofLayer(auto& layer, const HolderSite& site, auto&& visit) {
    visit(site, layer.extras);
    eachOf(layer.objects, Holder::Object, "object", 0, site, visit);
}

void ofLane(auto& lane, const HolderSite& site, auto&& visit) {
    ofLayer(lane, site, visit);
    for (int number = 0; auto& layer : lane.layers) {
        ofLayer(layer, site.inner(Holder::Layer, "layer " + std::to_string(number++)), visit);
    }
    eachOf(lane.spawns, Holder::Spawn, "spawn", 0, site, visit);
    for (auto& slot : lane.props) {
        if (slot.isNamed()) {
            visit(site.inner(Holder::Prop, "prop at column " + std::to_string(slot.column)), slot.extras);
        }
    }
}

} // namespace holders

void forEachHolder(MaybeConst<Chunk> auto& chunk, auto&& visit) {
    visit(HolderSite{Holder::Chunk}, chunk.extras);
    for (int index = 0; index < chunk.laneCount(); ++index) {
        holders::ofLane(chunk.lanes[index], {Holder::Lane, "lane " + std::to_string(index), index}, visit);
    }
}

void forEachHolder(MaybeConst<Scenario> auto& scenario, auto&& visit) {
    visit(HolderSite{Holder::Scenario}, scenario.extras);
    holders::eachOf(scenario.stages, Holder::Stage, "stage", 1, {Holder::Stage}, visit);
}

void forEachHolder(MaybeConst<ProjectSettings> auto& settings, auto&& visit) {
    visit(HolderSite{Holder::Project}, settings.extras);
    for (int number = 1; auto& thing : settings.catalogue.things) {
        const HolderSite site{Holder::Thing, "thing " + std::to_string(number++)};
        visit(site, thing.extras);
        if (thing.layer) {
            holders::ofLayer(*thing.layer, site.inner(Holder::Layer, "layer"), visit);
        }
    }
    for (int number = 1; auto& type : settings.catalogue.laneTypes) {
        holders::ofLane(type.lane, {Holder::Lane, "lane type " + std::to_string(number++)}, visit);
    }
    for (int number = 1; auto& table : settings.itemTables) {
        holders::eachOf(table.items, Holder::Item, "item", 1,
                        {Holder::Item, "item table " + std::to_string(number++)}, visit);
    }
    for (int number = 1; auto& combination : settings.propCombinations) {
        holders::eachOf(combination.props, Holder::Prop, "prop", 1,
                        {Holder::Prop, "prop combination " + std::to_string(number++)}, visit);
    }
}

void forEachHolder(MaybeConst<Project> auto& project, auto&& visit) {
    forEachHolder(project.settings, visit);
    for (auto& [id, chunk] : project.chunks) {
        forEachHolder(chunk, visit);
    }
    for (auto& [id, scenario] : project.scenarios) {
        forEachHolder(scenario, visit);
    }
}

} // namespace lanesmith
