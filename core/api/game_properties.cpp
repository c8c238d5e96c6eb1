#include "core/api/game_properties.h"

#include "core/api/c_values.h"
#include "core/format/property_json.h"
#include "core/model/holders.h"

namespace lanesmith::api {

void GameProperties::add(Holder holder, std::string_view stated, const Declarations& declarations) {
    auto& completed = m_completed[static_cast<std::size_t>(holder)];
    if (!completed.contains(stated) && anyAppliesTo(declarations, holder)) {
        completed.emplace(stated, completedProperties(stated, holder, declarations));
    }
}

void GameProperties::addAllOf(const auto& file, const Declarations& declarations) {
    if (!declarations.empty()) {
        forEachHolder(file, [&](const HolderSite& site, const Extras& extras) {
            add(site.holder, propertiesIn(extras), declarations);
        });
    }
}

GameProperties::GameProperties(const Project& project) {
    const Declarations& declarations = project.settings.declarations;
    add(Holder::Project, propertiesIn(project.settings.extras), declarations);
    for (const auto& [id, scenario] : project.scenarios) {
        addAllOf(scenario, declarations);
    }
}

GameProperties::GameProperties(const RunPlan& plan) {
    const Declarations& declarations = plan.settings.declarations;
    // Open grass is of no chunk, and neither a thing nor a stage need be defined.
    add(Holder::Lane, {}, declarations);
    add(Holder::Thing, {}, declarations);
    add(Holder::Stage, {}, declarations);
    addAllOf(plan.settings, declarations);
    addAllOf(plan.scenario, declarations);
    for (const PlannedChunk& planned : plan.chunks) {
        addAllOf(planned.chunk, declarations);
    }
}

const char* GameProperties::of(Holder holder, std::string_view stated) const {
    const auto& completed = m_completed[static_cast<std::size_t>(holder)];
    const auto found = completed.find(stated);
    return found == completed.end() ? textOf(stated) : found->second.c_str();
}

} // namespace lanesmith::api
