#include "core/analysis/property_checks.h"

#include "core/format/property_json.h"
#include "core/model/holders.h"

namespace lanesmith {
namespace {

std::vector<std::string> misfitsIn(const Extras& extras, Holder holder, const Declarations& declarations) {
    if (!anyAppliesTo(declarations, holder)) {
        return {};
    }
    const auto stated = statedProperties(extras);
    if (!stated) {
        return {"properties must be an object in curly brackets, since the project declares some for it"};
    }
    std::vector<std::string> causes;
    for (const StatedProperty& each : *stated) {
        if (const Declaration* declared = findDeclaration(declarations, each.name);
            declared != nullptr && declared->appliesTo(holder) && !each.suits(*declared)) {
            causes.push_back("the property " + inQuotes(each.name) + " is " + each.shown + ", and must be " +
                             printable(declared->expectation()));
        }
    }
    return causes;
}

} // namespace

Problems propertyProblems(const ProjectFolder& folder) {
    const Project& project = folder.project;
    Problems problems;
    const auto check = [&](const auto& file, const std::string& path, const std::string& chunk,
                           const std::string& scenario) {
        forEachHolder(file, [&](const HolderSite& site, const Extras& extras) {
            for (std::string& cause : misfitsIn(extras, site.holder, project.settings.declarations)) {
                problems.push_back({{Severity::Error, path, site.place, std::move(cause)},
                                    propertyCheck,
                                    chunk,
                                    scenario,
                                    site.lane});
            }
        });
    };
    check(project.settings, folder.settingsFile ? folder.settingsFile->path : "project.json", "", "");
    for (const auto& [id, chunk] : project.chunks) {
        check(chunk, folder.fileOfChunk(id), id, "");
    }
    for (const auto& [id, scenario] : project.scenarios) {
        check(scenario, folder.fileOfScenario(id), "", id);
    }
    return problems;
}

} // namespace lanesmith
