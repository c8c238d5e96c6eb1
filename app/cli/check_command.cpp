#include "app/cli/input.h"
#include "app/cli/progress_bar.h"
#include "app/themes/theme_loading.h"
#include "core/analysis/check.h"
#include "core/analysis/difficulty.h"
#include "core/analysis/wording.h"
#include "core/format/json.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace lanesmith::cli {
namespace {

/// By chunk id. Empty unless the bots were asked for.
using Difficulties = std::map<std::string, std::optional<int>>;

struct Findings : ProjectReport {
    Difficulties suggested;
};

std::string_view severityName(Severity severity) {
    if (severity >= Severity::Error) {
        return "error";
    }
    return severity == Severity::Warning ? "warning" : "hint";
}

/// The crossing or the moment in which to see the problem.
Json caseJson(const Problem& problem) {
    Json json = Json::object();
    if (problem.seed) {
        json["seed"] = std::to_string(*problem.seed);
    }
    if (problem.tick) {
        json["tick"] = problem.tick->count();
    }
    if (problem.column && problem.tick) {
        json["column"] = *problem.column;
    }
    return json;
}

Json problemJson(const Problem& problem) {
    Json json{{"severity", severityName(problem.severity)},
              {"file", problem.file},
              {"message", joinPlaces(problem.place, problem.cause)},
              {"check", problem.check}};
    if (!problem.scenario.empty()) {
        json["scenario"] = problem.scenario;
    }
    if (problem.stage) {
        json["stage"] = *problem.stage;
    }
    if (!problem.chunk.empty()) {
        json["chunk"] = problem.chunk;
    }
    if (problem.lane) {
        json["lane"] = *problem.lane;
    }
    json.update(caseJson(problem));
    if (problem.fix) {
        json["fix"] = problem.fix->label;
    }
    return json;
}

Json reportJson(const Findings& report) {
    Json json{{"problems", Json::array()},
              {"samples", Json::array()},
              {"proofs", Json::array()},
              {"levels", Json::array()}};
    for (const Problem& problem : report.problems) {
        json["problems"].push_back(problemJson(problem));
    }
    for (const auto& [id, chunk] : report.chunks) {
        if (const std::optional<Sample>& sample = chunk.sample) {
            json["samples"].push_back({{"chunk", id},
                                       {"size", sample->size()},
                                       {"seeds", sample->seeds},
                                       {"crossable", sample->count(Verdict::Crossable)},
                                       {"worst_window_ms", sample->worst().rating.windowMs()},
                                       {"median_window_ms", sample->median().rating.windowMs()},
                                       {"worst_case", caseJson(seenIn(sample->worst(), {}))}});
            if (report.suggested.contains(id)) {
                json["samples"].back()["suggested_difficulty"] = *report.suggested.at(id);
            }
        }
    }
    for (const auto& [id, proof] : report.proofs) {
        json["proofs"].push_back({{"scenario", id}, {"proven", proof.proven}, {"window_ms", proof.windowMs}});
    }
    for (const auto& [id, best] : report.levels) {
        json["levels"].push_back({{"scenario", id}, {"best_ticks", best ? Json(best->count()) : Json()}});
    }
    return json;
}

void printProblem(const Problem& problem) {
    std::cout << severityName(problem.severity) << ": " << problem.text() << '\n';
    if (problem.seed) {
        std::cout << "  see: seed " << *problem.seed
                  << (problem.tick ? ", tick " + std::to_string(problem.tick->count()) : "")
                  << (problem.column ? ", column " + std::to_string(*problem.column) : "") << '\n';
    }
    if (problem.fix) {
        std::cout << "  fix: " << printable(problem.fix->label) << '\n';
    }
}

void printReport(const Findings& report) {
    for (const auto& [id, chunk] : report.chunks) {
        if (const std::optional<Sample>& sample = chunk.sample) {
            std::cout << printable(id) << ": crossable in " << sample->count(Verdict::Crossable) << " of "
                      << sample->sizeText() << "; window " << sample->worst().rating.windowMs()
                      << " ms at worst, " << sample->median().rating.windowMs() << " ms median";
            if (report.suggested.contains(id)) {
                std::cout << "; the bots suggest difficulty " << *report.suggested.at(id);
            }
            std::cout << '\n';
        }
    }
    for (const auto& [id, proof] : report.proofs) {
        std::cout << "scenario " << printable(id) << (proof.proven ? ": proven" : ": not proven")
                  << " fair with a window of " << proof.windowMs << " ms\n";
    }
    for (const auto& [id, best] : report.levels) {
        std::cout << "level " << printable(id) << ": "
                  << (best ? "the solver's best is " + durationText(*best) : "in error") << '\n';
    }
    std::map<std::string_view, int> counts;
    for (const Problem& problem : report.problems) {
        printProblem(problem);
        ++counts[severityName(problem.severity)];
    }
    for (const std::string_view name : {"error", "warning", "hint"}) {
        std::cout << counts[name] << ' ' << name << (counts[name] == 1 ? "" : "s")
                  << (name == "hint" ? "\n" : ", ");
    }
}

Difficulties suggestedDifficulties(const Project& project) {
    Difficulties suggested;
    ProgressBar bar("Playing");
    for (const auto& [id, chunk] : project.chunks) {
        suggested[id] = suggestedDifficulty(chunk, rulesOfChunk(project, id));
        bar.show(suggested.size(), project.chunks.size());
    }
    return suggested;
}

Findings reportOn(const std::filesystem::path& target, bool withBots) {
    std::error_code ignored;
    const bool isProject =
        std::filesystem::is_directory(target, ignored) || target.filename() == projectFileName;
    Parsed<ProjectFolder> folder = isProject ? loadProject(target) : loadLoneChunk(target);
    if (!folder.value) {
        return {{gatherProblems({.diagnostics = folder.diagnostics}, {})}};
    }
    if (!isProject) {
        // As the reader's own warnings call it.
        folder.value->chunkFiles.begin()->second.path = pathText(target);
    }
    ProjectReport report = *checkProject(*folder.value, {}, {}, ProgressBar("Checking").progress());
    std::ranges::move(loadThemes(*folder.value).problems, std::back_inserter(report.problems));
    report.problems = gravestFirst(std::move(report.problems));
    return {std::move(report), withBots ? suggestedDifficulties(folder.value->project) : Difficulties()};
}

Exit checkTarget(const Arguments& arguments) {
    const Findings found = reportOn(arguments.target, arguments.bots);
    if (arguments.json) {
        std::cout << layOut(reportJson(found));
    } else {
        printReport(found);
    }
    // A file that could not be checked is a failure of the command too, and is told like any other.
    for (const Problem& problem : found.problems) {
        if (problem.severity == Severity::Unreadable) {
            report({problem});
        }
    }
    return found.problems.empty() ? Exit::Fine : exitFor(found.problems.front().severity);
}

const Registration checkCommand({
    .name = "check",
    .summary = "List every problem of a project or a chunk",
    .targetName = "PROJECT",
    .targetHelp = "A folder that holds project.json or one *.chunk.json file",
    .targetKinds = {"chunk"},
    .optional = {Option::Bots, Option::Json},
    .run = checkTarget,
});

} // namespace
} // namespace lanesmith::cli
