#include "core/format/catalogue_json.h"

#include "core/format/lane_json.h"
#include "core/format/record.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

using namespace codec;

/// A definition follows none of its own sort, so none can come round to itself.
void refuseType(const ValueReader& value) {
    if (ObjectReader object = value.object(); object.has("type")) {
        object.refuse(R"(a definition cannot have a "type" itself)");
    }
}

struct ThingLayer {
    [[nodiscard]] static Layer read(const ValueReader& value) {
        refuseType(value);
        Layer layer = readLayer(value, 0, {{}});
        layer.key = 0;
        return layer;
    }
    [[nodiscard]] static Json write(const Layer& layer) { return layerJson(layer, 0); }
};

struct TypeLane {
    const Catalogue& things;

    [[nodiscard]] Lane read(const ValueReader& value) const {
        refuseType(value);
        Lane lane = readLane(value, 0, {things});
        lane.key = 0;
        return lane;
    }
    [[nodiscard]] static Json write(const Lane& lane) { return laneJson(lane, 0); }
};

void thingKeys(Keys<Thing>& key) {
    key.required("id", &Thing::id, Id());
    key("model", &Thing::model, Name());
    key("color", &Thing::colour, Colour());
    key("death", &Thing::death, Name());
    key("layer", &Thing::layer, ThingLayer());
}

void catalogueKeys(Keys<Catalogue> key) {
    const auto typeKeys = [&](Keys<LaneType>& type) {
        type.required("id", &LaneType::id, Id());
        type.required("lane", &LaneType::lane, TypeLane{key.record()});
    };
    const auto expectOneOfEach = [&](const auto& list, const std::string& noun) {
        for (const auto& entry : list) {
            key.expect(findById(list, entry.id) == &entry,
                       "two " + noun + " have the id " + inQuotes(entry.id));
        }
    };
    key("things", &Catalogue::things, List{"thing", limits::maxDefinitions, Record{thingKeys}}, 2);
    key("lane_types", &Catalogue::laneTypes,
        List{"lane type", limits::maxDefinitions, Record<LaneType, decltype(typeKeys)>{typeKeys}}, 2);
    expectOneOfEach(key.record().things, "things");
    expectOneOfEach(key.record().laneTypes, "lane types");
}

} // namespace

Catalogue readCatalogue(ObjectReader& object) {
    Catalogue catalogue;
    catalogueKeys({object, catalogue});
    return catalogue;
}

void addCatalogue(Json& json, const Catalogue& catalogue) {
    catalogueKeys({catalogue, json});
}

} // namespace lanesmith
