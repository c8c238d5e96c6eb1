#include "core/analysis/theme_checks.h"

#include "core/analysis/wording.h"
#include "core/edit/project_edits.h"
#include "core/format/project_file.h"

namespace lanesmith {

Problems missingThemes(const ProjectFolder& folder) {
    Problems problems;
    const auto expect = [&](const std::string& theme, const std::string& file, const std::string& scenario,
                            Scope stage = {}) {
        if (!theme.empty() && !folder.project.themes.contains(theme)) {
            problems.push_back({{Severity::Error, file, placeIn(stage, "theme"),
                                 "the project has no theme " + inQuotes(theme)},
                                themeCheck});
            problems.back().scenario = scenario;
            problems.back().fix = {"Stop using " + inQuotes(theme), renameTheme(folder.project, theme, {})};
        }
    };
    expect(folder.project.settings.theme, std::string(projectFileName), {});
    for (const auto& [id, scenario] : folder.project.scenarios) {
        expect(scenario.theme, folder.fileOfScenario(id), id);
        for (int stage = 0; stage < std::ssize(scenario.stages); ++stage) {
            expect(scenario.stages[stage].theme, folder.fileOfScenario(id), id, stage);
        }
    }
    return problems;
}

} // namespace lanesmith
