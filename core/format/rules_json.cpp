#include "core/format/rules_json.h"

#include "core/model/gear_limits.h"
#include "core/model/rule_field.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

std::vector<ScrollGear> readGears(const ValueReader& list) {
    std::vector<ScrollGear> gears;
    for (const ValueReader& item : list.items("scroll speed", mostGears)) {
        ObjectReader object = item.object();
        const ValueReader lead = object.required("lead");
        ScrollGear gear{milliTiles(lead.number(Unit::Tiles, gearLeadLimits)),
                        Speed(object.required("speed").number(Unit::TilesPerSecond, gearSpeedLimits)),
                        object.rest()};
        if (gears.empty() ? gear.lead != Distance(0) : gear.lead <= gears.back().lead) {
            lead.refuse(gears.empty() ? "0 for the first speed" : "above the lead before it",
                        Severity::Error);
        }
        gears.push_back(std::move(gear));
    }
    if (gears.empty()) {
        list.refuse("one with at least one speed in it", Severity::Error);
    }
    return gears;
}

Json gearsJson(const std::vector<ScrollGear>& gears) {
    Json list = Json::array();
    for (const ScrollGear& gear : gears) {
        list.push_back({{"lead", valueJson(Unit::Tiles, inMilliTiles(gear.lead))},
                        {"speed", valueJson(Unit::TilesPerSecond, gear.speed.count())}});
        addExtras(list.back(), gear.extras);
    }
    return list;
}

} // namespace

RuleOverrides StatedRules::read(const ValueReader& value) {
    ObjectReader object = value.object();
    RuleOverrides stated;
    const auto find = [&](std::string_view key, int since = 1) {
        std::optional<ValueReader> found = object.optional(key, since);
        if (found) {
            stated.keys.emplace(key);
        }
        return found;
    };
    for (const RuleField& field : ruleFields()) {
        if (const auto number = find(field.key)) {
            field.set(stated.values, number->number(field.unit, field.limits));
        }
    }
    if (const auto gears = find(gearsKey)) {
        stated.values.scrollGears = readGears(*gears);
    }
    if (const auto column = find(startColumnKey, 2)) {
        stated.values.startColumn = column->number(Unit::Count, {0, limits::maxWidth - 1});
    }
    if (const auto allowed = find(sideHopsKey, 2)) {
        stated.values.sideHops = allowed->boolean();
    }
    stated.extras = object.rest();
    return stated;
}

Json StatedRules::write(const RuleOverrides& stated) {
    Json json = Json::object();
    const auto add = [&](std::string_view key, Json value) {
        if (stated.keys.contains(key)) {
            json[std::string(key)] = std::move(value);
        }
    };
    for (const RuleField& field : ruleFields()) {
        add(field.key, valueJson(field.unit, field.get(stated.values)));
    }
    add(gearsKey, gearsJson(stated.values.scrollGears));
    add(startColumnKey, stated.values.startColumn.value_or(0));
    add(sideHopsKey, stated.values.sideHops);
    addExtras(json, stated.extras);
    return json;
}

} // namespace lanesmith
