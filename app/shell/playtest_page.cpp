#include "app/shell/playtest_page.h"

#include "app/art/gltf_file.h"
#include "app/document/atomic_write.h"
#include "app/document/text.h"
#include "app/playfield/shape.h"
#include "app/playtest/game_menu.h"
#include "app/themes/looks_export.h"
#include "core/analysis/best_run.h"
#include "core/format/attempt_json.h"
#include "core/format/json.h"
#include "core/format/pack_file.h"
#include "core/format/text_file.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

namespace lanesmith {
namespace {

/// Where the game goes in app/web/src/player.html. Its number rises whenever what goes there changes.
constexpr std::string_view gameMark = "<!--lanesmith-game 1-->";

std::filesystem::path playerFile() {
    const QString usual = QCoreApplication::applicationDirPath() + "/../share/lanesmith/player.html";
    return toPath(qEnvironmentVariable("LANESMITH_PLAYER", usual)).lexically_normal();
}

Parsed<std::string> loadPlayer() {
    const std::filesystem::path file = playerFile();
    Parsed<std::string> player = loadText(file, pathText(file), limits::replay);
    if (player.value && player.value->find(gameMark) != std::string::npos) {
        return player;
    }
    const std::string cause = player.value    ? "is not the web player of this Lanesmith"
                              : isThere(file) ? player.diagnostics.back().cause
                                              : "the web player is missing";
    return {.diagnostics = {{Severity::Unreadable, pathText(file), "",
                             cause + ". In a checkout, `scripts/setup --web` adds it"}}};
}

/// The names are a user's, and need not be UTF-8.
std::string compactText(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// What the game shows and the runtime does not tell.
Json menuJson(const Project& project, const std::stop_token& stop) {
    Json scenarios = Json::array();
    for (const GameMenu::Entry& entry : GameMenu::entriesOf(project)) {
        Json& json = scenarios.emplace_back(Json{{"id", entry.id},
                                                 {"type", entry.type.toStdString()},
                                                 {"variation", entry.variation.toStdString()}});
        const SharedPlan plan = planRun(project, entry.id);
        if (plan->scenario.isFinite()) {
            json["end_row"] = plan->sequenceEnd();
        }
        if (const auto best = entry.level ? bestTimeOf(plan, stop) : std::nullopt) {
            json["solvers_best"] = best->count();
        }
    }
    Json deaths = Json::array();
    for (const Thing& thing : project.settings.catalogue.things) {
        if (!thing.death.empty()) {
            deaths.push_back(Json::array({thing.id, thing.death}));
        }
    }
    return {{"scenarios", std::move(scenarios)}, {"deaths", std::move(deaths)}};
}

std::string deflatedText(const std::string& bytes) {
    constexpr qsizetype qtHeader = 4; // The size, before zlib's own stream.
    return qCompress(QByteArray::fromStdString(bytes), 9).sliced(qtHeader).toBase64().toStdString();
}

/// The pack is apart from the other files, since the page keeps it with the runs as it is.
std::string gameElement(const PreparedPack& pack, PageOffers offers, const std::string& hash) {
    Json sizes = Json::array();
    std::string files;
    for (const SourceFile& file : pack.looks) {
        sizes.push_back(Json::array({file.path, file.text.size()}));
        files += file.text;
    }
    // Nothing that a designer has written stands here in the clear, so nothing can end the element.
    const Json game{{"hash", hash},
                    {"rewind", offers.rewind},
                    {"advice", offers.advice},
                    {"pack", deflatedText(compactText(packJson(pack.project)))},
                    {"sizes", deflatedText(compactText(sizes))},
                    {"files", deflatedText(files)}};
    return R"(<script id="game" type="application/json">)" + compactText(game) + "</script>";
}

std::optional<Diagnostic> pageObjection(const Project& project, const std::filesystem::path& output) {
    const QString ending = pathToQt(output.extension()).toLower();
    if (ending != ".html" && ending != ".htm") {
        return Diagnostic{Severity::Unreadable, pathText(output), "",
                          "would not open in a browser; call the page NAME.html"};
    }
    if (project.scenarios.empty()) {
        return Diagnostic{Severity::Unreadable, pathText(output), "",
                          "would have nothing to play, since the project has no scenario"};
    }
    const Parsed<Project> again = readPack(writePack(project), pathText(output));
    return again.value ? std::nullopt : std::optional(again.diagnostics.back());
}

} // namespace

std::optional<Diagnostic> playerProblem() {
    const Parsed<std::string> player = loadPlayer();
    return player.value ? std::nullopt : std::optional(player.diagnostics.back());
}

void addPageFiles(PreparedPack& pack, const ProjectFolder& folder, const std::stop_token& stop) {
    addLooks(pack, folder, stop);
    pack.looks.push_back({"owl.glb", writeGlb({{surfaceOf(Shape::Owl)}})});
    pack.looks.push_back({"menu.json", compactText(menuJson(pack.project, stop))});
}

ExportResult exportPage(const PreparedPack& pack, PageOffers offers, const std::filesystem::path& output,
                        bool forced) {
    ExportResult result{.diagnostics = Diagnostics(pack.problems.begin(), pack.problems.end())};
    if (!pack.mayBeWritten(forced)) {
        return result;
    }
    Parsed<std::string> page = loadPlayer();
    const std::string hash = hashText(contentHash(pack.project));
    std::optional<Diagnostic> failure =
        page.value ? pageObjection(pack.project, output) : page.diagnostics.back();
    if (!failure) {
        page.value->replace(page.value->find(gameMark), gameMark.size(), gameElement(pack, offers, hash));
        failure = writeAtomically(output, *page.value);
    }
    if (failure) {
        result.diagnostics.push_back(*failure);
    } else {
        result.bytesWritten = page.value->size();
        result.contentHash = hash;
    }
    return result;
}

} // namespace lanesmith
