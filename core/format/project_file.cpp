#include "core/format/project_file.h"

#include "core/format/catalogue_json.h"
#include "core/format/property_json.h"
#include "core/format/rules_json.h"
#include "core/format/spawn_json.h"
#include "core/format/versions.h"
#include "core/model/rule_field.h"

#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

/// Whether the rule differs from its default.
bool isChanged(std::string_view key, const Rules& rules) {
    RuleOverrides alone;
    alone.add(key, rules);
    return alone.values != Rules();
}

void readRules(const ValueReader& value, ProjectSettings& settings) {
    RuleOverrides stated = StatedRules::read(value);
    for (const std::string& key : stated.keys) {
        // Stating what format 2 brought would raise a file's format for nothing.
        if (!isChanged(key, stated.values) && key != sideHopsKey) {
            settings.restatedRules.insert(key);
        }
    }
    settings.rules = std::move(stated.values);
    settings.ruleExtras = std::move(stated.extras);
}

Json rulesJson(const ProjectSettings& settings) {
    RuleOverrides stated{
        {settings.restatedRules.begin(), settings.restatedRules.end()}, settings.rules, settings.ruleExtras};
    const auto stateIfChanged = [&](std::string_view key) {
        if (isChanged(key, settings.rules)) {
            stated.keys.emplace(key);
        }
    };
    std::ranges::for_each(ruleFields(), stateIfChanged, &RuleField::key);
    std::ranges::for_each(std::array{gearsKey, startColumnKey, sideHopsKey}, stateIfChanged);
    return StatedRules::write(stated);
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
        readRules(*rules, settings);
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
