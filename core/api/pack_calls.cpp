#include "core/api/boundary.h"
#include "core/api/c_values.h"
#include "core/api/handles.h"

using namespace lanesmith;
using namespace lanesmith::api;

namespace {

const std::pair<const std::string, Scenario>& scenarioAt(const ls_pack* pack, int32_t index) {
    const auto& scenarios = given(pack, "pack").project.scenarios;
    require(index >= 0 && index < std::ssize(scenarios), "the pack has no scenario at this index");
    return *std::next(scenarios.begin(), index);
}

} // namespace

SharedPlan ls_pack::planOf(const std::string& id, ls_status ifMissing) const {
    if (!project.scenarios.contains(id)) {
        throw Refusal(ifMissing, "the pack has no scenario " + inQuotes(id));
    }
    SharedPlan plan = planRun(project, id);
    if (const std::optional<Diagnostic> error = firstErrorIn(*plan)) {
        throw Refusal(LS_BAD_CONTENT, error->text());
    }
    return plan;
}

ls_status ls_pack_load(const void* bytes, size_t size, ls_pack** pack) {
    return guarded([&] {
        given(pack, "pack") = nullptr;
        *pack = new ls_pack{readBytes<Project>(bytes, size, "pack", readPack)};
    });
}

void ls_pack_free(ls_pack* pack) {
    delete pack;
}

ls_status ls_pack_get_info(const ls_pack* pack, ls_pack_info* info) {
    return guarded([&] {
        const Project& project = given(pack, "pack").project;
        given(info, "info") = {.name = project.settings.name.c_str(),
                               .properties = pack->properties.of(Holder::Project, project.settings.extras),
                               .content_hash = pack->hash,
                               .scenario_count = static_cast<int32_t>(project.scenarios.size())};
    });
}

ls_status ls_pack_get_scenario(const ls_pack* pack, int32_t index, ls_scenario* scenario) {
    return guarded([&] {
        const auto& [id, found] = scenarioAt(pack, index);
        given(scenario, "scenario") = {.id = id.c_str(),
                                       .name = found.name.c_str(),
                                       .type = found.type.c_str(),
                                       .variation = found.variation.c_str(),
                                       .properties = pack->properties.of(Holder::Scenario, found.extras),
                                       .finite = static_cast<int32_t>(found.isFinite())};
    });
}

ls_status ls_pack_get_declarations(const ls_pack* pack, const char** json) {
    return guarded([&] { given(json, "json") = given(pack, "pack").declarations.c_str(); });
}

ls_status ls_pack_get_level(const ls_pack* pack, int32_t index, ls_level* level) {
    return guarded([&] { return giveIfAny(levelOf(scenarioAt(pack, index).second), given(level, "level")); });
}

ls_status ls_pack_get_rules(const ls_pack* pack, int32_t index, ls_rules* rules) {
    return guarded([&] {
        const Scenario& scenario = scenarioAt(pack, index).second;
        given(rules, "rules") = rulesOf(rulesIn(scenario, pack->project.settings.rules), scenario,
                                        widthOf(scenario, pack->project));
    });
}

ls_status ls_pack_get_gear(const ls_pack* pack, int32_t index, int32_t which, ls_gear* gear) {
    return guarded([&] {
        const Scenario& scenario = scenarioAt(pack, index).second;
        const std::vector<ScrollGear> gears = rulesIn(scenario, pack->project.settings.rules).scrollGears;
        require(which >= 0 && which < std::ssize(gears), "the scenario has no gear at this index");
        given(gear, "gear") = {inTiles(gears[which].lead), tilesPerSecond(gears[which].speed)};
    });
}
