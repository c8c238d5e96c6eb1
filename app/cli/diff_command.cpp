#include "app/cli/input.h"
#include "app/cli/progress_bar.h"
#include "core/format/chunk_file.h"
#include "core/format/project_file.h"
#include "core/format/text_file.h"
#include "core/review/figures.h"
#include "core/review/review_text.h"

namespace lanesmith::cli {
namespace {

/// A copy that git makes may have any name.
bool isChunk(const std::filesystem::path& path) {
    std::error_code ignored;
    return !is_directory(path, ignored) && path.filename() != projectFileName &&
           !pathText(path).ends_with(".pack.json");
}

Parsed<ProjectFolder> loadVersion(const std::filesystem::path& path) {
    return isChunk(path) ? loadLoneChunk(path) : loadProjectOrPack(path);
}

/// Two files are two versions of one chunk, whatever they are called. One that is in no project, as a copy
/// from git is not, goes by the other's rules and lane types.
void alignChunks(ProjectFolder& before, ProjectFolder& after) {
    for (auto [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        if (!one->isProject()) {
            one->project.settings = other->project.settings;
            Chunk& chunk = one->project.chunks.begin()->second;
            const SourceFile& file = one->chunkFiles.begin()->second;
            chunk = readChunk(file.text, file.path, one->project.settings.catalogue).value.value_or(chunk);
        }
    }
    before.project.chunks = {{after.project.chunks.begin()->first, before.project.chunks.begin()->second}};
}

Json alterationsJson(const Alterations& alterations) {
    Json list = Json::array();
    for (const Alteration& each : alterations) {
        list.push_back({{"field", each.path}, {"old", Json(each.before)}, {"new", Json(each.after)}});
    }
    return list;
}

template <typename T>
Json valueOrNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json figuresJson(const Figures& figures, Subject subject) {
    Json json = Json::object();
    if (subject == Subject::Chunk) {
        json["window_ms"] = figures.worst ? Json(figures.worst->windowMs()) : Json();
        json["suggested_difficulty"] = valueOrNull(figures.difficulty);
    }
    json["proven"] = valueOrNull(figures.proven);
    return json;
}

Json partDiffJson(const PartDiff& diff) {
    Json json{{"id", diff.id}, {"change", nameOf(diff.fate)}};
    if (diff.subject == Subject::Chunk) {
        json["lanes"] = Json::array();
    }
    for (const LaneDiff& lane : diff.lanes) {
        json["lanes"].push_back({{"key", lane.key},
                                 {"change", nameOf(lane.fate)},
                                 {"lane", lane.index()},
                                 {"old_lane", valueOrNull(lane.was)},
                                 {"fields", alterationsJson(lane.alterations)}});
    }
    json["fields"] = alterationsJson(diff.alterations);
    if (diff.subject != Subject::Theme) {
        json["old"] = diff.fate == Fate::Added ? Json() : figuresJson(diff.before, diff.subject);
        json["new"] = diff.fate == Fate::Removed ? Json() : figuresJson(diff.after, diff.subject);
    }
    return json;
}

Json comparisonJson(const Comparison& comparison) {
    Json json{{"chunks", Json::array()}};
    for (const PartDiff& diff : comparison) {
        if (diff.subject == Subject::Settings) {
            json["settings"] = alterationsJson(diff.alterations);
        } else {
            json[std::string(nameOf(diff.subject)) + 's'].push_back(partDiffJson(diff));
        }
    }
    return json;
}

void printComparison(const Comparison& comparison, const Project& before, const Project& after) {
    for (const PartDiff& diff : comparison) {
        std::vector<std::string> lines = linesOf(diff, before, after);
        // A lone change is the cause of the figures, and shares their line.
        if (const std::string figures = figuresText(diff); !figures.empty() && lines.size() == 1) {
            lines.front() += "; " + figures;
        } else if (!figures.empty()) {
            lines.push_back(figures);
        }
        std::cout << partText(diff) << ' ' << nameOf(diff.fate) << '\n';
        for (const std::string& line : lines) {
            std::cout << "  " << line << '\n';
        }
    }
    std::cout << (comparison.empty() ? "Nothing differs" : "In all, " + tallyText(comparison)) << ".\n";
}

Comparison compareWithProgress(const ProjectFolder& before, const ProjectFolder& after) {
    ProgressBar bar("Comparing");
    return withFigures(compare(before, after), before, after, bar.progress());
}

Exit diffVersions(const Arguments& arguments) {
    const std::array paths{arguments.target, arguments.second};
    std::vector<ProjectFolder> versions;
    bool isWhole = true;
    for (const std::filesystem::path& path : paths) {
        Parsed<ProjectFolder> version = loadVersion(path);
        if (!version.value) {
            report(version.diagnostics);
            return Exit::Failed;
        }
        // Both sides have files of the same names, so say whose it is.
        for (Diagnostic unread : version.value->diagnostics) {
            if (unread.severity >= Severity::Error) {
                unread.file = pathText(version.value->root / pathFromText(unread.file));
                report({unread});
                isWhole = false;
            }
        }
        versions.push_back(std::move(*version.value));
    }
    if (isChunk(paths[0]) != isChunk(paths[1])) {
        return report({{Severity::Unreadable, pathText(paths[1]), "",
                        "is not of the same sort as " + printable(pathText(paths[0])) +
                            "; give two projects or two chunks"}});
    }

    ProjectFolder& before = versions.front();
    ProjectFolder& after = versions.back();
    if (isChunk(paths[0])) {
        alignChunks(before, after);
    }
    Comparison comparison = compareWithProgress(before, after);
    if (isChunk(paths[0])) {
        std::erase_if(comparison, [](const PartDiff& diff) { return diff.subject != Subject::Chunk; });
    }
    if (arguments.json) {
        std::cout << layOut(comparisonJson(comparison));
    } else {
        printComparison(comparison, before.project, after.project);
    }
    return isWhole ? Exit::Fine : Exit::Failed;
}

const Registration diffCommand({
    .name = "diff",
    .summary = "Say what differs between two versions, and how that plays",
    .targetName = "OLD",
    .targetHelp = "A project, a pack or a chunk",
    .secondName = "NEW",
    .targetKinds = {"chunk", "pack"},
    .optional = {Option::Json},
    .run = diffVersions,
});

} // namespace
} // namespace lanesmith::cli
