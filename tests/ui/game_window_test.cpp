#include "app/playtest/game.h"
#include "core/format/replay_file.h"
#include "tests/support/scenarios.h"
#include "tests/ui/driver.h"

#include <QSettings>

namespace lanesmith::testing {
namespace {

/// "Plain" is a row of grass before a pond with one pad. "Race" has a checkpoint on each of its two rows.
Project arcade() {
    Project project =
        projectOf(R"("type": "Plain", "safe_rows": 1, "pool": [{"chunk": "shore"}])",
                  {{"shore", R"({"kind": "grass"}, {"kind": "pond", "pads": [3]})"},
                   {"flag", R"({"kind": "grass", "spawns": [{"column": 4, "table": "checkpoint"}]})"}});
    project.scenarios["t"] =
        scenarioOf(R"("type": "Race", "variation": "Short", "safe_rows": 1, "sequence": ["flag", "flag"])");
    project.scenarios["u"] =
        scenarioOf(R"("type": "Race", "variation": "<b>Far</b>", "safe_rows": 9, "sequence": ["flag"])");
    return project;
}

struct TitleScreen {
    explicit TitleScreen(Project project) {
        game.menu()->offer({.project = std::move(project)});
        game.menu()->chooseLastPlayed();
        game.showTitle();
    }

    Game game;
};

struct GameDriver : TitleScreen, Driver {
    explicit GameDriver(Project project = arcade())
        : TitleScreen(std::move(project)),
          Driver("playtest/PlayWindow.qml", {{"game", QVariant::fromValue(&game)}}) {}

    [[nodiscard]] bool reaches(Game::Phase phase) const {
        return QTest::qWaitFor([&] { return game.phase() == phase; }, patienceMs);
    }
};

} // namespace

class GameWindowTest : public QObject {
    Q_OBJECT

    Desktop m_desktop;

private slots:
    void levelsArePlayedInOrderAndTheMenuKeepsTheScore() {
        Project project =
            projectOf(R"("name": "Second", "safe_rows": 1, "sequence": ["a"], "level": {"order": 2})",
                      {{"a", R"({"kind": "pond", "pads": [4]})"}});
        project.settings.name = "Levels in order";
        project.scenarios["t"] =
            scenarioOf(R"("name": "First", "safe_rows": 1, "sequence": ["a"], "scroll_line": false,
            "level": {"order": 1, "goals": [4], "lives": 2, "par": [180000, 1]})");
        GameDriver ui(project);
        QCOMPARE(ui.textOf("progress"), "0 of 2 finished  ·  0 of 2 stars");
        QVERIFY(!ui.find("gameSeed"));
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Held));
        ui.press("Left");
        ui.press("Up");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("lives"), "1", patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.game.player().death, patienceMs);
        ui.press("Up");
        ui.press("Up");
        QVERIFY(ui.reaches(Game::Phase::Crossed));
        QCOMPARE(ui.textOf("goals"), "1 / 1");
        QCOMPARE(ui.textOf("stars"), "★☆");
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("advice"), "The solver’s best is 0.13 s.", patienceMs);
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Held));
        QCOMPARE(ui.game.title(), "Levels · Second");
        ui.press("P");
        QCOMPARE(ui.textOf("progress"), "1 of 2 finished  ·  1 of 2 stars");
        QCOMPARE(ui.textOf("variation.0"), "First  ✓ ★☆");
    }

    void init() { QSettings().clear(); }

    void aDeathIsToldInTheThingsOwnWordsAndInFull() {
        Project project = projectOf(
            R"("safe_rows": 1, "pool": [{"tag": "t"}])",
            {{"a",
              R"({"kind": "pond", "thing": "turtles", "pads": [4], "pulse": {"period": 150, "on": 75}})"}});
        project.settings.catalogue.things = {{.id = "turtles", .death = "Went down with the turtles"}};
        GameDriver ui(project);
        ui.game.play({planRun(project, "s"), "s"});
        ui.press("Up");
        QVERIFY(ui.reaches(Game::Phase::Died));
        QCOMPARE(ui.textOf("outcome"), "Went down with the turtles");
        ui.settle();
        QVERIFY(!ui.item("outcome").property("truncated").toBool());
    }

    void theMenuChoosesByTypeVariationAndSeedAndRemembersThem() {
        {
            GameDriver ui;
            ui.press("Right");
            QCOMPARE(ui.textOf("variation.1"), "<b>Far</b>");
            ui.click("variation.1");
            ui.typeInto("gameSeed", "wasd");
            QVERIFY(ui.textOf("menuProblem").startsWith("A seed is"));
            ui.enter("gameSeed", "4711");
            QVERIFY(ui.reaches(Game::Phase::Waiting));
            QCOMPARE(ui.game.live().setup().id, "u");
            QCOMPARE(ui.game.live().setup().seed, 4711U);
            ui.press("W");
            QVERIFY(ui.reaches(Game::Phase::Hopping));
        }
        GameDriver ui;
        QCOMPARE(ui.textOf("gameSeed"), "4711");
        QVERIFY(ui.item("variation.1").property("checked").toBool());
    }

    void aDeathIsNamedExplainedRewoundAndSavedAsAReplay() {
        GameDriver ui;
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Waiting));
        ui.press("Up");
        ui.press("Up");
        QCOMPARE(ui.textOf("outcome"), "Fell in the water");
        QTRY_VERIFY_WITH_TIMEOUT(ui.textOf("advice").endsWith("hop left."), patienceMs);

        const ScratchFolder folder;
        QTRY_COMPARE_WITH_TIMEOUT(ui.item("endCard").opacity(), 1.0, patienceMs);
        ui.press("Tab");
        QVERIFY(ui.item("again").hasActiveFocus());
        ui.click("saveReplay");
        ui.type("no pad there");
        folder.write("wet.replay.json", "mine");
        ui.enter("replayPath", folder.path("wet"));
        QCOMPARE(folder.read("wet.replay.json"), "mine");
        ui.click("replace.yes");
        QVERIFY(ui.textOf("savedAs").endsWith("wet.replay.json"));
        QVERIFY(runLanesmith({"replay", folder.path("wet.replay.json")}).out.contains("no pad there"));

        ui.press("Z");
        QVERIFY(ui.reaches(Game::Phase::Held));
        for (const char* key : {"Left", "Up", "Up"}) {
            ui.press(key);
        }
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("score"), "3", patienceMs);
        QVERIFY(ui.find("practice"));

        ui.press("R");
        QCOMPARE(ui.game.player().row, 0);
        QCOMPARE(ui.textOf("best"), "Best 2");
        ui.press("N");
        QVERIFY(ui.game.live().setup().seed != 0);
        QVERIFY(!ui.find("best"));
    }

    void timeAttackShowsSplitsAgainstTheGhost() {
        GameDriver ui;
        ui.press("Right");
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Waiting));
        ui.press("Up");
        ui.press("Up");
        QVERIFY(ui.textOf("outcome").startsWith("Finished in"));
        QVERIFY(ui.find("newBest"));
        const Tick record = ui.game.player().tick;

        ui.press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(ui.game.player().tick > record, patienceMs);
        ui.press("Up");
        ui.press("Up");
        QVERIFY(ui.textOf("lead.1").startsWith('+'));
        QVERIFY(ui.reaches(Game::Phase::Crossed));
        QVERIFY(!ui.find("newBest"));
    }

    void losingFocusPausesAndThePauseCanSwitchScenario() {
        GameDriver ui;
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Waiting));
        {
            QWindow other;
            other.show();
            other.requestActivate();
            QTRY_VERIFY_WITH_TIMEOUT(ui.game.isPaused(), patienceMs);
        }
        const Tick pausedAt = ui.game.player().tick;
        ui.window().requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        ui.click("type.1");
        // The playfield is drawn straight into the window, and must not hide what lies over it.
        QVERIFY(shareWhere(ui.pixelsOf("playChosen"),
                           [](QColor colour) { return colour == QColor(0xffc247); }) > 0.5);
        QCOMPARE(ui.game.player().tick, pausedAt);
        ui.press("Return");
        QTRY_COMPARE_WITH_TIMEOUT(ui.game.live().setup().id, "t", patienceMs);
        QVERIFY(!ui.game.isPaused());
    }

    void aKeyIsReboundAndAGroupMutedInThePause() {
        GameDriver ui;
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Waiting));
        ui.press("Esc");
        ui.click("menuPage.1");
        ui.click("bind.2");
        ui.press("J");
        QCOMPARE(ui.textOf("bind.2"), "J");
        ui.click("menuPage.2");
        ui.click("mute.1");
        QVERIFY(QSettings().value("sound/effects/muted").toBool());
        ui.press("Esc");
        ui.press("A");
        ui.press("J");
        QVERIFY(ui.reaches(Game::Phase::Hopping));
        ui.game.advance(1);
        QCOMPARE(columnAt(ui.game.player().x), 3);
    }

    void aCueShowsBeforeThePlayerIsLeftBehind() {
        GameDriver ui;
        ui.press("Return");
        QVERIFY(ui.reaches(Game::Phase::Waiting));
        ui.press("Left");
        QVERIFY(ui.reaches(Game::Phase::Hopping));
        QVERIFY(!ui.find("dangerCue"));
        ui.game.advance(4);
        QVERIFY(ui.find("dangerCue"));
        ui.game.advance(9);
        QCOMPARE(ui.textOf("outcome"), "Left behind");
    }

    void rowAMillionDrawsLikeRowZero() {
        Project project = arcade();
        project.chunks["shore"].lanes.resize(250, project.chunks["shore"].lanes.back());
        GameDriver ui(project);
        const auto pictureAt = [&](Row row) {
            const Attempt still{.outcome = {.tick = Tick(-1)}};
            ui.game.play({.plan = planRun(project, "s"), .start = Start{.row = row}, .watched = still});
            ui.game.setPaused(true);
            ui.item("menuCard").parentItem()->setOpacity(0);
            return ui.pixelsOf("playfield");
        };
        const QImage near = pictureAt(100);
        // Only the ripples and the turn of the pads go by the row.
        QVERIFY(shareThatDiffers(near, pictureAt(999'850)) < 0.06);
        QVERIFY(shareThatDiffers(near, pictureAt(0)) > 0.2);
    }
};

LANESMITH_TEST(GameWindowTest)

} // namespace lanesmith::testing

#include "game_window_test.moc"
