#include "app/document/pack_export.h"

#include "app/document/atomic_write.h"
#include "core/analysis/vetting.h"
#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"
#include "core/run/run_plan.h"
#include "core/run/standard_scenarios.h"

#include <QRegularExpression>

namespace lanesmith {
namespace {

void keepOnlyScenarios(ProjectFolder& folder, const std::set<std::string>& ids) {
    Project& project = folder.project;
    std::set<std::string> used;
    for (const std::string& id : ids) {
        if (const auto found = project.scenarios.find(id); found != project.scenarios.end()) {
            const std::vector<std::string> chunks = chunksUsedBy(project, found->second);
            used.insert(chunks.begin(), chunks.end());
        } else {
            folder.diagnostics.push_back(
                {Severity::Unreadable, pathText(folder.root), "", "there is no scenario " + inQuotes(id)});
        }
    }
    std::erase_if(project.scenarios, [&](const auto& entry) { return !ids.contains(entry.first); });
    std::erase_if(project.chunks, [&](const auto& entry) { return !used.contains(entry.first); });
}

/// Until the manifest is replaced, the old one and all that it names stay as they were.
std::optional<Diagnostic> writeLooks(std::span<const SourceFile> files, const std::filesystem::path& folder) {
    std::optional<Diagnostic> failure = writeMissing(folder, files.first(files.size() - 1));
    failure = failure ? failure : writeAtomically(folder / files.back().path, files.back().text);
    if (failure) {
        return failure;
    }
    static const QRegularExpression exported(R"(^(models|sounds)/\w*-[0-9a-f]{16}\.(glb|wav|ogg)$)");
    std::error_code error;
    std::vector<std::filesystem::path> stale;
    for (std::filesystem::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::string path = pathText(entry->path().lexically_relative(folder));
        if (exported.match(QString::fromStdString(path)).hasMatch() &&
            std::ranges::count(files, path, &SourceFile::path) == 0) {
            stale.push_back(entry->path());
        }
    }
    std::ranges::for_each(stale, [&](const std::filesystem::path& path) { remove(path, error); });
    return std::nullopt;
}

std::optional<Diagnostic> writePackFile(const std::string& text, std::span<const SourceFile> looks,
                                        const std::filesystem::path& output) {
    if (partIdOf(output) || output.filename() == projectFileName) {
        return Diagnostic{Severity::Unreadable, pathText(output), "",
                          "is the name of a project's own file; call the pack NAME.pack.json"};
    }
    // What a game would refuse, such as a pack over the size limit, must not take the place of a good one.
    if (const Parsed<Project> again = readPack(text, pathText(output)); !again.value) {
        return again.diagnostics.back();
    }
    const auto failure = looks.empty() ? std::nullopt : writeLooks(looks, looksFolderOf(output));
    return failure ? failure : writeAtomically(output, text);
}

} // namespace

bool PreparedPack::mayBeWritten(bool forced) const {
    return std::ranges::none_of(problems, [&](const Problem& problem) {
        return problem.severity >= Severity::Error && (!forced || problem.check == fileCheck);
    });
}

std::vector<std::string> exportableScenarios(const Project& project) {
    std::vector<std::string> ids;
    for (const auto& [id, scenario] : withStandardScenarios(project).scenarios) {
        ids.push_back(id);
    }
    return ids;
}

std::optional<PreparedPack> preparePack(ProjectFolder folder, const std::set<std::string>& scenarios,
                                        const std::stop_token& stop, const Progress& progress) {
    folder.project = withStandardScenarios(std::move(folder.project));
    if (!scenarios.empty()) {
        keepOnlyScenarios(folder, scenarios);
    }
    if (scenarios.empty() && folder.project.scenarios.empty()) {
        folder.diagnostics.push_back(
            {Severity::Warning, std::string(projectFileName), "",
             "the project has no scenario, so a game cannot start a run from this pack"});
    }
    // First, so that the checks go by these rolls and do not seek them again.
    folder.project = vetted(std::move(folder.project), stop);
    std::optional<ProjectReport> report = checkProject(folder, {}, stop, progress);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return PreparedPack{std::move(folder.project), std::move(report->problems)};
}

std::filesystem::path looksFolderOf(const std::filesystem::path& pack) {
    std::filesystem::path folder = pack.extension() == ".json" ? pack.parent_path() / pack.stem() : pack;
    return folder.extension() == ".pack" ? folder.replace_extension(".looks") : folder += ".looks";
}

ExportResult exportPack(const PreparedPack& pack, const std::filesystem::path& output, bool forced) {
    ExportResult result{.diagnostics = Diagnostics(pack.problems.begin(), pack.problems.end())};
    if (!pack.mayBeWritten(forced)) {
        return result;
    }
    const auto [text, hash] = writeHashedPack(pack.project);
    if (const std::optional<Diagnostic> failure = writePackFile(text, pack.looks, output)) {
        result.diagnostics.push_back(*failure);
    } else {
        result.bytesWritten = text.size();
        result.contentHash = hashText(hash);
    }
    return result;
}

ExportResult exportPack(ProjectFolder folder, const std::filesystem::path& output) {
    return exportPack(*preparePack(std::move(folder), {}), output, false);
}

} // namespace lanesmith
