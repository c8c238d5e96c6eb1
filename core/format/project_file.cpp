#include "core/format/project_file.h"

#include "core/format/catalogue_json.h"
#include "core/format/property_json.h"
#include "core/format/spawn_json.h"
#include "core/format/versions.h"
#include "core/model/gear_limits.h"
#include "core/model/rule_field.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

constexpr std::string_view gearsKey = "scroll_speeds";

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

void readRules(ObjectReader object, ProjectSettings& settings) {
    const Rules defaults;
    for (const RuleField& field : ruleFields()) {
        if (const auto value = object.optional(field.key)) {
            field.set(settings.rules, value->number(field.unit, field.limits));
            if (field.get(settings.rules) == field.get(defaults)) {
                settings.restatedRules.emplace(field.key);
            }
        }
    }
    if (const auto gears = object.optional(gearsKey)) {
        settings.rules.scrollGears = readGears(*gears);
        if (settings.rules.scrollGears == defaults.scrollGears) {
            settings.restatedRules.emplace(gearsKey);
        }
    }
    if (const auto column = object.optional("start_column", 2)) {
        settings.rules.startColumn = column->number(Unit::Count, {0, limits::maxWidth - 1});
    }
    if (const auto allowed = object.optional("side_hops", 2)) {
        settings.rules.sideHops = allowed->boolean();
    }
    settings.ruleExtras = object.rest();
}

Json rulesJson(const ProjectSettings& settings) {
    const Rules defaults;
    Json json = Json::object();
    for (const RuleField& field : ruleFields()) {
        const std::string key(field.key);
        if (field.get(settings.rules) != field.get(defaults) || settings.restatedRules.contains(key)) {
            json[key] = valueJson(field.unit, field.get(settings.rules));
        }
    }
    if (const std::string key(gearsKey);
        settings.rules.scrollGears != defaults.scrollGears || settings.restatedRules.contains(key)) {
        json[key] = gearsJson(settings.rules.scrollGears);
    }
    if (settings.rules.startColumn) {
        json["start_column"] = *settings.rules.startColumn;
    }
    if (!settings.rules.sideHops) {
        json["side_hops"] = false;
    }
    addExtras(json, settings.ruleExtras);
    return json;
}

} // namespace

Parsed<ProjectSettings> readProjectSettings(std::string_view text, const std::string& file) {
    return readDocument(text, file, readSettingsObject);
}

std::string writeProjectSettings(const ProjectSettings& settings) {
    return layOut(settingsJson(settings));
}

ProjectSettings readSettingsObject(ObjectReader& object) {
    ProjectSettings settings;
    if (const auto name = object.optional("name")) {
        settings.name = name->text();
    }
    if (const auto theme = object.optional("theme", 2)) {
        settings.theme = theme->text();
    }
    if (const auto rules = object.optional("rules")) {
        readRules(rules->object(), settings);
    }
    settings.catalogue = readCatalogue(object);
    readDeclarations(object, settings);
    readSpawnLibrary(object, settings);
    settings.extras = object.rest();
    return settings;
}

Json settingsJson(const ProjectSettings& authored) {
    const ProjectSettings settings = withOldKeysSetAside(authored);
    Json json{{"format", formatOf(settings)}, {"name", settings.name}};
    if (!settings.theme.empty()) {
        json["theme"] = settings.theme;
    }
    if (Json rules = rulesJson(settings); !rules.empty()) {
        json["rules"] = std::move(rules);
    }
    addCatalogue(json, settings.catalogue);
    addDeclarations(json, settings);
    addSpawnLibrary(json, settings);
    addExtras(json, settings.extras);
    return json;
}

ProjectSettings withEveryRuleStated(ProjectSettings settings) {
    for (const RuleField& field : ruleFields()) {
        settings.restatedRules.emplace(field.key);
    }
    settings.restatedRules.emplace(gearsKey);
    return settings;
}

} // namespace lanesmith
