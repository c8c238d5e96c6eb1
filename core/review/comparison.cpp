#include "core/review/comparison.h"

#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/text_file.h"
#include "core/format/theme_file.h"

#include <ranges>

namespace lanesmith {
namespace {

nlohmann::json withoutFormat(nlohmann::json json) {
    json.erase("format");
    return json;
}

nlohmann::json contentOf(Chunk chunk) {
    chunk.statedDifficulty = chunk.difficulty();
    chunk.statedWidth = chunk.width();
    chunk.lanes.clear();
    std::ranges::sort(chunk.tags);
    return withoutFormat(chunkJson(chunk));
}

nlohmann::json contentOf(const Scenario& scenario) {
    return withoutFormat(scenarioJson(scenario));
}

nlohmann::json contentOf(const Theme& theme) {
    return withoutFormat(nlohmann::json::parse(writeTheme(theme)));
}

nlohmann::json contentOf(const ProjectSettings& settings) {
    return withoutFormat(settingsJson(withEveryRuleStated(settings)));
}

template <typename T>
void noteChange(Comparison& comparison, PartDiff diff, const T& before, const T& after) {
    if (before == after) {
        return;
    }
    diff.alterations = alterationsBetween(contentOf(before), contentOf(after));
    if constexpr (std::same_as<T, Chunk>) {
        diff.lanes = lanesBetween(before, after);
    }
    if (!diff.alterations.empty() || !diff.lanes.empty()) {
        comparison.push_back(std::move(diff));
    }
}

template <typename T>
void noteParts(Comparison& comparison, Subject subject, const ProjectFolder& before,
               const ProjectFolder& after, std::map<std::string, T> Project::* parts,
               std::optional<std::string> (*idOf)(const std::filesystem::path&)) {
    std::set<std::string> ids;
    std::set<std::optional<std::string>> unread;
    for (const ProjectFolder* folder : {&before, &after}) {
        std::ranges::copy(std::views::keys(folder->project.*parts), std::inserter(ids, ids.end()));
        for (const Diagnostic& diagnostic : folder->diagnostics) {
            unread.insert(diagnostic.severity >= Severity::Error ? idOf(pathFromText(diagnostic.file))
                                                                 : std::nullopt);
        }
    }
    for (const std::string& id : ids) {
        const bool wasThere = (before.project.*parts).contains(id);
        if (wasThere && (after.project.*parts).contains(id)) {
            noteChange(comparison, {subject, id}, (before.project.*parts).at(id),
                       (after.project.*parts).at(id));
        } else if (!unread.contains(id)) {
            comparison.push_back({subject, id, wasThere ? Fate::Removed : Fate::Added});
        }
    }
}

} // namespace

std::string_view nameOf(Subject subject) {
    return std::array{"settings", "chunk", "scenario", "theme"}[static_cast<std::size_t>(subject)];
}

Comparison compare(const ProjectFolder& before, const ProjectFolder& after) {
    Comparison comparison;
    noteChange(comparison, {Subject::Settings}, before.project.settings, after.project.settings);
    noteParts(comparison, Subject::Chunk, before, after, &Project::chunks, chunkIdOf);
    noteParts(comparison, Subject::Scenario, before, after, &Project::scenarios, scenarioIdOf);
    noteParts(comparison, Subject::Theme, before, after, &Project::themes, themeIdOf);
    return comparison;
}

} // namespace lanesmith
