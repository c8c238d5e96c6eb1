#include "core/analysis/theme_checks.h"

#include "core/edit/project_edits.h"
#include "core/format/project_file.h"

namespace lanesmith {

Problems missingThemes(const ProjectFolder& folder) {
    Problems problems;
    const auto expect = [&](const std::string& theme, const std::string& file, const std::string& scenario) {
        if (!theme.empty() && !folder.project.themes.contains(theme)) {
            problems.push_back(
                {{Severity::Error, file, "theme", "the project has no theme " + inQuotes(theme)},
                 themeCheck});
            problems.back().scenario = scenario;
            problems.back().fix = {"Stop using " + inQuotes(theme), renameTheme(folder.project, theme, {})};
        }
    };
    expect(folder.project.settings.theme, std::string(projectFileName), {});
    for (const auto& [id, scenario] : folder.project.scenarios) {
        expect(scenario.theme, folder.fileOfScenario(id), id);
    }
    return problems;
}

} // namespace lanesmith
