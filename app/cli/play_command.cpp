#include "app/cli/display.h"
#include "app/cli/input.h"
#include "app/playtest/game.h"
#include "app/shell/view_engine.h"
#include "app/themes/theme_shelf.h"
#include "core/format/text_file.h"
#include "core/run/replay.h"

#include <QGuiApplication>

namespace lanesmith::cli {
namespace {

/// Opens the game's window once `begin` has set the game going.
Exit playInWindow(const Arguments& arguments, const ProjectFolder& themed,
                  const std::function<void(Game&)>& begin) {
    return withDisplay(arguments, [&] {
        Game game;
        ThemeShelf shelf;
        shelf.supply(game);
        QObject::connect(&shelf, &ThemeShelf::changed, &shelf, [&] {
            report(Diagnostics(shelf.loaded().problems.begin(), shelf.loaded().problems.end()));
        });
        shelf.follow(themed);
        begin(game);
        ViewEngine engine;
        if (engine.openWindow("playtest/PlayWindow.qml", {{"game", QVariant::fromValue(&game)}}) == nullptr) {
            return Exit::Failed;
        }
        QGuiApplication::exec();
        return Exit::Fine;
    });
}

Exit watchReplay(const Arguments& arguments) {
    const Parsed<Replay> read = loadReplay(arguments.target);
    if (!read.value) {
        return report(read.diagnostics);
    }
    const Replay& replay = *read.value;
    if (const auto mismatch = mismatchOf(replay, outcomeOf(replay), pathText(arguments.target))) {
        return report({*mismatch});
    }
    return playInWindow(arguments, {}, [&](Game& game) {
        game.play({planOf(replay), replay.id, replay.attempt.seed, replay.attempt.start, replay.attempt,
                   replay.note});
    });
}

Exit playProject(const Arguments& arguments, const SharedPlan& chosen) {
    Parsed<ProjectFolder> folder = loadProjectOrPack(arguments.target);
    if (!folder.value) {
        return report(folder.diagnostics);
    }
    return playInWindow(arguments, *folder.value, [&](Game& game) {
        GameMenu& menu = *game.menu();
        if (!chosen) {
            report(folder.value->diagnostics);
        }
        menu.offer(std::move(*folder.value));
        if (arguments.seedGiven || chosen) {
            menu.setSeed(arguments.seed);
        }
        if (chosen) {
            menu.choose(arguments.scenario);
            menu.remember();
            game.play({chosen, arguments.scenario, arguments.seed});
        } else {
            menu.chooseLastPlayed();
            game.showTitle();
        }
    });
}

Exit play(const Arguments& arguments) {
    if (pathText(arguments.target).ends_with(replayFileEnding)) {
        return watchReplay(arguments);
    }
    return arguments.scenario.empty() ? playProject(arguments, nullptr)
                                      : withScenario(arguments, playProject);
}

const Registration playCommand({
    .name = "play",
    .summary = "Play a project or a pack, or watch a replay",
    .targetName = "PROJECT",
    .targetHelp = "A project's folder, a pack or a *.replay.json file",
    .targetKinds = {"pack", "replay"},
    .optional = {Option::Scenario, Option::Seed},
    .run = play,
});

} // namespace
} // namespace lanesmith::cli
