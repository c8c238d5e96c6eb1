#include "core/edit/catalogue_edits.h"

#include "core/edit/difference.h"
#include "core/edit/following.h"
#include "core/edit/layer_edits.h"
#include "core/format/lane_json.h"
#include "core/model/stages.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

template <typename Definition>
Definition& entryOf(std::vector<Definition>& list, const std::string& id) {
    Definition* found = findById(list, id);
    return found != nullptr ? *found : list.emplace_back(Definition{id});
}

bool holdsThing(const Lane& lane, const std::string& id) {
    bool holds = false;
    lane.forEachPart([&](PartIndex at) { holds |= lane.part(at).thing == id; });
    return holds;
}

template <typename Visit>
void forEachLaneOf(Project& project, Visit visit) {
    std::ranges::for_each(project.settings.catalogue.laneTypes, visit, &LaneType::lane);
    for (auto& [id, chunk] : project.chunks) {
        std::ranges::for_each(chunk.lanes, visit);
    }
}

/// After a renaming that has left each lane as like its definition as it was.
void noteBequests(Project& project) {
    const Catalogue& catalogue = project.settings.catalogue;
    forEachLaneOf(project, [&](Lane& lane) {
        for (Layer& layer : lane.layers) {
            if (!layer.inherited.empty()) {
                layer.inherited = bequestOf(*findById(catalogue.things, layer.type)).dump();
            }
        }
        if (!lane.inherited.empty()) {
            lane.inherited = bequestOf(*findById(catalogue.laneTypes, lane.type)).dump();
        }
    });
}

template <typename Predicate>
int countLanes(const Project& project, Predicate counts) {
    int count = 0;
    for (const auto& [id, chunk] : project.chunks) {
        count += static_cast<int>(std::ranges::count_if(chunk.lanes, counts));
    }
    return count;
}

} // namespace

Catalogue withReady(Catalogue catalogue, const std::string& id) {
    const LaneType* type = findById(readyCatalogue().laneTypes, id);
    for (const Thing& thing : readyCatalogue().things) {
        if (thing.id != id && (type == nullptr || !holdsThing(type->lane, thing.id))) {
            continue;
        }
        if (Thing* own = findById(catalogue.things, thing.id); own == nullptr) {
            catalogue.things.push_back(thing);
        } else if (!own->layer) {
            own->layer = thing.layer;
        }
    }
    if (type != nullptr && findById(catalogue.laneTypes, id) == nullptr) {
        catalogue.laneTypes.push_back({id, following(type->lane, catalogue)});
    }
    return catalogue;
}

const Thing* findThing(const Catalogue& catalogue, std::string_view id) {
    const Thing* own = findById(catalogue.things, id);
    return own != nullptr ? own : findById(readyCatalogue().things, id);
}

Lane define(Catalogue& catalogue, const std::string& id, Lane lane, int layer) {
    if (layer > 0) {
        Thing& thing = entryOf(catalogue.things, id);
        // It goes on looking as it did under its old name.
        if (const Thing* before = findThing(catalogue, lane.layer(layer).thing);
            before != nullptr && !thing.layer && before != &thing) {
            thing.model = before->model.empty() ? before->id : before->model;
            thing.colour = before->colour;
        }
        thing.layer = detached(lane.layer(layer));
        thing.layer->key = 0;
        thing.layer->thing.clear();
        thing.layer->columns = {};
    } else {
        Lane& model = entryOf(catalogue.laneTypes, id).lane = detached(lane);
        model.key = 0;
        for (Layer& each : model.layers) {
            for (std::int64_t key = 0; each.key >= firstOwnLayerKey; ++key) {
                each.key = std::ranges::count(model.layers, key, &Layer::key) == 0 ? key : each.key;
            }
        }
    }
    lane.layer(layer).type = id;
    return reverted(std::move(lane), layer, catalogue);
}

Lane reverted(Lane lane, int layer, const Catalogue& catalogue) {
    const Layer before = lane.layer(layer);
    if (layer == 0) {
        lane = laneOfType(before.type, catalogue);
    } else {
        lane.layer(layer) = layerOfThing(before.type, catalogue);
    }
    Layer& after = lane.layer(layer);
    after.key = before.key;
    if (after.preset == before.preset && after.columns.empty()) {
        after.columns = before.columns;
    }
    return lane;
}

Patch renameThing(const Project& project, const std::string& from, const std::string& to) {
    const auto follow = [&](std::string& name) { name = name == from ? to : name; };
    Project renamed = project;
    Thing& thing = entryOf(renamed.settings.catalogue.things, from);
    thing.id = to;
    if (thing.model.empty() && findById(readyCatalogue().things, from) != nullptr) {
        thing.model = from;
    }
    forEachLaneOf(renamed, [&](Lane& lane) {
        lane.forEachPart([&](PartIndex at) { follow(lane.part(at).thing); });
        std::ranges::for_each(lane.layers, follow, &Layer::type);
        std::ranges::for_each(lane.layers, follow, &Layer::mount);
    });
    for (Thing& each : renamed.settings.catalogue.things) {
        if (each.layer) {
            follow(each.layer->mount);
            std::ranges::for_each(each.layer->objects, follow, &Part::thing);
        }
    }
    for (auto& [id, scenario] : renamed.scenarios) {
        for (const Scope scope : scopesOf(scenario)) {
            std::ranges::for_each(laneRulesOf(scenario, scope), follow, &LaneRule::thing);
        }
    }
    noteBequests(renamed);
    return difference(project, renamed);
}

Patch renameLaneType(const Project& project, const std::string& from, const std::string& to) {
    const auto follow = [&](std::string& name) { name = name == from ? to : name; };
    Project renamed = project;
    entryOf(renamed.settings.catalogue.laneTypes, from).id = to;
    forEachLaneOf(renamed, [&](Lane& lane) { follow(lane.type); });
    for (auto& [id, scenario] : renamed.scenarios) {
        for (const Scope scope : scopesOf(scenario)) {
            std::ranges::for_each(laneRulesOf(scenario, scope), follow, &LaneRule::type);
        }
    }
    return difference(project, renamed);
}

std::set<std::string> thingsIn(const Project& project) {
    std::set<std::string> names;
    for (const Thing& thing : project.settings.catalogue.things) {
        names.insert(thing.id);
    }
    for (const auto& [id, chunk] : project.chunks) {
        for (const Lane& lane : chunk.lanes) {
            lane.forEachPart([&](PartIndex at) { names.insert(lane.part(at).thing); });
        }
    }
    names.erase("");
    return names;
}

int lanesOfType(const Project& project, const std::string& id) {
    return countLanes(project, [&](const Lane& lane) { return lane.type == id; });
}

int lanesWithThing(const Project& project, const std::string& id) {
    return countLanes(project, [&](const Lane& lane) { return holdsThing(lane, id); });
}

} // namespace lanesmith
