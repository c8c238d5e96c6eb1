#include "app/cli/input.h"
#include "app/cli/progress_bar.h"
#include "app/document/atomic_write.h"
#include "app/document/paths.h"
#include "core/analysis/wording.h"
#include "core/edit/following.h"
#include "core/edit/ids.h"
#include "core/format/chunk_file.h"
#include "core/format/text_file.h"
#include "core/suggest/ingredients.h"
#include "core/suggest/suggest.h"

namespace lanesmith::cli {
namespace {

Parsed<Chunk> chunkToVary(const Arguments& arguments, const ProjectFolder& folder) {
    const Project& project = folder.project;
    const std::filesystem::path file = pathFromText(arguments.like);
    Parsed<Chunk> chunk;
    if (project.chunks.contains(arguments.like)) {
        chunk.value = project.chunks.at(arguments.like);
    } else if (!chunkIdOf(file)) {
        chunk.diagnostics = {{Severity::Unreadable, pathText(arguments.target), "",
                              "has no chunk " + inQuotes(arguments.like)}};
    } else if (const Parsed<std::string> text = loadText(file, arguments.like); text.value) {
        chunk = readChunk(*text.value, arguments.like, project.settings.catalogue);
    } else {
        chunk.diagnostics = text.diagnostics;
    }

    const std::string name =
        project.chunks.contains(arguments.like) ? folder.fileOfChunk(arguments.like) : arguments.like;
    const Diagnostics errors =
        chunk.value ? errorsIn(*chunk.value, project.settings.rules, name) : Diagnostics();
    return errors.empty() ? chunk : Parsed<Chunk>{.diagnostics = errors};
}

Parsed<Brief> briefFrom(const Arguments& arguments, const ProjectFolder& folder) {
    const Project& project = folder.project;
    const auto refuse = [&](std::string cause) {
        return Parsed<Brief>{
            .diagnostics = {{Severity::Unreadable, pathText(arguments.target), "", std::move(cause)}}};
    };

    Brief brief;
    if (!arguments.scenario.empty() && !project.scenarios.contains(arguments.scenario)) {
        return refuse(noSuchScenario(project, arguments.scenario));
    }
    if (!arguments.like.empty()) {
        const Parsed<Chunk> like = chunkToVary(arguments, folder);
        if (!like.value) {
            return {.diagnostics = like.diagnostics};
        }
        brief = briefLike(*like.value);
    }
    if (!arguments.scenario.empty()) {
        brief = meantFor(std::move(brief), project, arguments.scenario);
    }

    std::vector<std::string> known;
    std::ranges::transform(ingredientsOf(project.settings.catalogue), std::back_inserter(known),
                           &Ingredient::name);
    for (const std::string& type : arguments.types) {
        if (std::ranges::count(known, type) == 0) {
            return refuse("has no lane type " + inQuotes(type) + "; it has " + printable(listText(known)));
        }
        brief.ingredients.insert(type);
    }
    brief.count = arguments.count;
    brief.difficulties = difficultiesIn(*arguments.difficulty);
    brief.lanes = arguments.lanes.value_or(brief.lanes);
    brief.tags = arguments.tags.empty() ? brief.tags : arguments.tags;
    brief.seed = arguments.seed;
    return {std::move(brief)};
}

/// No file is replaced. One that is there with the same bytes is from the same command, and keeps its name.
SourceFile fileFor(const Suggestion& suggestion, const std::filesystem::path& output,
                   const Project& project) {
    // Outside a project there is no lane type to follow.
    const bool isInAProject = projectRootAbove(output / "chunk").has_value();
    const std::string text = writeChunk(isInAProject ? suggestion.chunk : detached(suggestion.chunk));
    const auto nameOf = [](const std::string& id) { return id + std::string(chunkFileEnding); };
    const auto isTaken = [&](const std::string& id) {
        const std::filesystem::path path = output / pathFromText(nameOf(id));
        return project.chunks.contains(id) || (isThere(path) && loadText(path, "").value != text);
    };
    return {nameOf(freeId(suggestion.id, isTaken)), text};
}

Suggestions suggestWithProgress(const Project& project, const Brief& brief) {
    ProgressBar bar("Generating");
    std::size_t found = 0;
    return suggest(project, brief, {}, [&](const Suggestion&) { bar.show(++found, brief.count); });
}

Exit generateChunks(const Arguments& arguments) {
    const Parsed<ProjectFolder> folder = loadProject(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    const Project& project = folder.value->project;
    const Parsed<Brief> brief = briefFrom(arguments, *folder.value);
    report(folder.value->diagnostics);
    if (!brief.value) {
        return report(brief.diagnostics);
    }
    if (std::error_code ignored; isThere(arguments.output) && !is_directory(arguments.output, ignored)) {
        return report({{Severity::Unreadable, pathText(arguments.output), "", "is no folder"}});
    }

    Suggestions suggestions = suggestWithProgress(project, *brief.value);
    std::vector<Suggestion>& found = suggestions.found;
    std::ranges::stable_sort(found, {}, &Suggestion::score);
    std::vector<SourceFile> files;
    files.reserve(found.size());
    for (const Suggestion& suggestion : found) {
        files.push_back(fileFor(suggestion, arguments.output, project));
    }
    if (const std::optional<Diagnostic> failure = writeMissing(arguments.output, files)) {
        return report({*failure});
    }

    for (std::size_t index = 0; index < found.size(); ++index) {
        const Chunk& chunk = found[index].chunk;
        const std::set<std::string> ingredients = ingredientsIn(chunk);
        std::cout << files[index].path << ": difficulty " << chunk.difficulty() << ", window "
                  << found[index].worst.windowMs() << " ms; " << chunk.laneCount() << " lanes with "
                  << printable(listText({ingredients.begin(), ingredients.end()})) << '\n';
    }
    if (!found.empty()) {
        std::cout << "Wrote " << found.size() << (found.size() == 1 ? " chunk to " : " chunks to ")
                  << printable(pathText(arguments.output)) << '\n';
    }
    const std::string shortfall = shortfallText(*brief.value, suggestions);
    return shortfall.empty() ? Exit::Fine
                             : report({{Severity::Error, pathText(arguments.target), "", shortfall}});
}

const Registration generateCommand({
    .name = "generate",
    .summary = "Write new chunks that are varied, checked and proven",
    .targetName = "PROJECT",
    .targetHelp = "A folder that holds project.json",
    .required = {Option::Count, Option::Difficulty, Option::Output},
    .optional = {Option::Like, Option::Scenario, Option::Lanes, Option::Types, Option::Tags, Option::Seed},
    .run = generateChunks,
});

} // namespace
} // namespace lanesmith::cli
