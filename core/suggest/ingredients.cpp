#include "core/suggest/ingredients.h"

#include "core/edit/following.h"
#include "core/edit/layer_edits.h"
#include "core/world/faults.h"

namespace lanesmith {

std::vector<Ingredient> ingredientsOf(const Catalogue& catalogue) {
    std::vector<Lane> lanes;
    std::ranges::transform(allLaneKinds, std::back_inserter(lanes), plainLane);
    for (const LaneType& type : catalogue.laneTypes) {
        lanes.push_back(laneOfType(type.id, catalogue));
    }
    for (const Thing& thing : catalogue.things) {
        if (thing.layer && belongsOn(*thing.layer, {})) {
            lanes.push_back(withLayerAdded({}, layerOfThing(thing.id, catalogue)));
        }
    }

    std::vector<Ingredient> ingredients;
    for (Lane& lane : lanes) {
        if (std::string name = ingredientOf(lane); !name.empty()) {
            ingredients.push_back({std::move(name), std::move(lane)});
        }
    }
    return ingredients;
}

std::string ingredientOf(const Lane& lane) {
    if (!lane.type.empty()) {
        return lane.type;
    }
    if (lane.kind() != LaneKind::Grass) {
        return std::string(nameOf(lane.kind()));
    }
    if (lane.layers.empty()) {
        return {};
    }
    const Layer& top = lane.layers.front();
    return !top.type.empty() ? top.type : !top.thing.empty() ? top.thing : "hazard";
}

std::set<std::string> ingredientsIn(const Chunk& chunk) {
    std::set<std::string> names;
    std::ranges::transform(chunk.lanes, std::inserter(names, names.end()), ingredientOf);
    names.erase("");
    return names;
}

} // namespace lanesmith
