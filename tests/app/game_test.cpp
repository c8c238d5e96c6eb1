#include "app/document/text.h"
#include "app/editor/preview.h"
#include "app/playtest/game.h"
#include "core/run/replay.h"
#include "tests/app/open_project.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"

#include <QAnimationDriver>
#include <QDir>
#include <QElapsedTimer>
#include <QSettings>

namespace lanesmith::testing {

/// Time passes here only as the tests say.
class GameTest : public QObject {
    Q_OBJECT

    Headless m_application;

    /// Three rows of grass from row 1 on, and then open water, over and over.
    static Project shore() {
        return projectOf(
            R"("safe_rows": 1, "pool": [{"tag": "t"}])",
            {{"a",
              R"({"kind": "grass"}, {"kind": "grass"}, {"kind": "grass"}, {"kind": "pond", "pads": [0]})"}});
    }

    static RunSetup setupOf(const Project& project, Seed seed = 1) {
        return {planRun(project, "s"), "s", seed};
    }

    static void hopUp(Game& game, int times) {
        for (int hop = 0; hop < times; ++hop) {
            game.press(Qt::Key_Up);
            game.advance(0.2);
        }
    }

    static void leaveRecord(const RunSetup& setup, int rows) {
        Game game;
        game.play(setup);
        hopUp(game, rows);
        game.stop();
    }

    static QString bestOf(const RunSetup& setup) {
        Game game;
        game.play(setup);
        return game.scoreboard()->bestText();
    }

private slots:
    void init() {
        QSettings().clear();
        QDir(pathToQt(RecordStore().fileOf(setupOf(shore())).parent_path().parent_path()))
            .removeRecursively();
    }

    void thereIsNoGhostAtFirstAndOnlyABetterRunReplacesIt() {
        const RunSetup setup = setupOf(shore());
        QCOMPARE(bestOf(setup), "");
        leaveRecord(setup, 2);
        QCOMPARE(bestOf(setup), "2");
        leaveRecord(setup, 1);
        QCOMPARE(bestOf(setup), "2");
        leaveRecord(setup, 3);
        QCOMPARE(bestOf(setup), "3");
        QCOMPARE(bestOf(setupOf(shore(), 2)), "");
    }

    void theGhostKeepsStepWithTheLiveClock() {
        leaveRecord(setupOf(shore()), 3);
        Game game;
        game.play(setupOf(shore()));
        game.advance(0.35);
        QVERIFY(game.overlay().figures.at(1).ghost);
        QCOMPARE(game.overlay().figures.at(1).row, 2.0);
        game.advance(5);
        QCOMPARE(game.overlay().figures.at(1).row, 3.0);
    }

    void renamingKeepsAGhostCurrentAndEditingOnlyLabelsIt() {
        leaveRecord(setupOf(shore()), 3);
        Project renamed = shore();
        renamed.settings.name = "Another name";
        Game game;
        game.play(setupOf(renamed));
        QVERIFY(game.scoreboard()->hasGhost());
        QVERIFY(!game.scoreboard()->property("ghostOutdated").toBool());

        Project walled = shore();
        walled.chunks["a"].lanes[0].columns.set(4);
        game.play(setupOf(walled));
        game.advance(5);
        QVERIFY(game.scoreboard()->property("ghostOutdated").toBool());
        QCOMPARE(game.overlay().figures.at(1).row, 3.0);
        game.forgetRecord();
        QCOMPARE(bestOf(setupOf(shore())), "");
    }

    void aDamagedRecordIsExplainedAndCostsNoOther() {
        leaveRecord(setupOf(shore(), 1), 3);
        leaveRecord(setupOf(shore(), 2), 2);
        const QString file = pathToQt(RecordStore().fileOf(setupOf(shore(), 1)));
        QVERIFY(QFile::resize(file, 90));
        Game game;
        game.play(setupOf(shore(), 1));
        QVERIFY(game.scoreboard()->property("trouble").toString().contains(file));
        QCOMPARE(bestOf(setupOf(shore(), 2)), "2");
        leaveRecord(setupOf(shore(), 1), 1);
        QCOMPARE(bestOf(setupOf(shore(), 1)), "1");
        QCOMPARE(QFileInfo(file + ".damaged").size(), 90);
    }

    void aRewoundRunSetsNoRecord() {
        Game game;
        game.play(setupOf(shore()));
        hopUp(game, 4);
        QCOMPARE(game.outcome(), "Fell in the water");
        QTRY_VERIFY(game.debrief()->canRewind());
        QCOMPARE(game.debrief()->rescue(), "hop left");
        game.press(Qt::Key_Z);
        game.advance(60);
        QCOMPARE(game.player().row, 3);
        for (const int key : {Qt::Key_A, Qt::Key_A, Qt::Key_A, Qt::Key_A, Qt::Key_W, Qt::Key_W}) {
            game.press(key);
        }
        game.advance(1);
        QCOMPARE(game.player().row, 5);
        game.stop();
        QCOMPARE(bestOf(setupOf(shore())), "4");
    }

    void eachDeathIsNamedAndHeard_data() {
        QTest::addColumn<QString>("lane");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<Clip>("clip");
        QTest::newRow("car") << R"({"kind": "road", "speed": 3, "cycle": 1, "offset": 0})" << "Hit by a car"
                             << Clip::Crash;
        QTest::newRow("police") << R"({"kind": "police", "interval": 1500, "offset": 900})"
                                << "Hit by the police" << Clip::Siren;
        QTest::newRow("train") << R"({"kind": "rail", "counter": 1499})" << "Hit by a train"
                               << Clip::TrainBell;
        QTest::newRow("water") << R"({"kind": "pond"})" << "Fell in the water" << Clip::Splash;
        QTest::newRow("river") << R"({"kind": "river", "speed": 2, "cycle": 1, "length": 3, "interval": 450})"
                               << "Carried away" << Clip::Splash;
        QTest::newRow("line") << R"({"kind": "grass"})" << "Left behind" << Clip::Swoop;
    }

    void eachDeathIsNamedAndHeard() {
        QFETCH(QString, lane);
        QFETCH(QString, outcome);
        QFETCH(Clip, clip);
        Game game;
        game.play({planRun(courseOfLanes(lane.toStdString()), "course")});
        game.mixer()->close();
        hopUp(game, 1);
        game.advance(30);
        QCOMPARE(game.outcome(), outcome);
        QCOMPARE(std::ranges::count(game.mixer()->voices().sounding(), clip), 1);
    }

    void aLongStallCountsForOneSlowFrame() {
        std::chrono::milliseconds stalled{0};
        Game game([&] { return std::chrono::steady_clock::now() + stalled; });
        game.play(setupOf(shore()));
        QTRY_VERIFY(game.player().tick > Tick(0));
        Tick longestStep;
        connect(&game, &Stage::looksChanged, this, [&, last = game.player().tick]() mutable {
            longestStep = std::max(longestStep, game.player().tick - std::exchange(last, game.player().tick));
        });
        stalled = std::chrono::milliseconds(600);
        QTRY_VERIFY(longestStep >= Tick(29));
        QVERIFY(longestStep <= Tick(31));
    }

    void theClockCountsTimeAndNotFrames() {
        /// As Qt Quick's does, it takes each frame for one of the primary screen.
        struct CountingDriver : QAnimationDriver {
            [[nodiscard]] qint64 elapsed() const override { return 16 * frames; }
            qint64 frames = 0;
        } driver;
        driver.install();
        FrameClock clock;
        double counted = 0;
        connect(&clock, &FrameClock::elapsed, this, [&](double seconds) { counted += seconds; });
        QElapsedTimer wall;
        wall.start();
        clock.start();
        for (; driver.frames < 1000; ++driver.frames) {
            QCoreApplication::processEvents();
            driver.advance();
        }
        QVERIFY(clock.currentTime() > 15'000);
        QVERIFY(counted > 0 && counted * 1e9 <= static_cast<double>(wall.nsecsElapsed()));
    }

    void thePreviewHasTheGamesFinishLineAndAMissedCheckpointIsSaid() {
        const ScratchProject project(
            {{"flag", R"([{"kind": "grass", "spawns": [{"column": 0, "table": "t"}]}, {"kind": "grass"}])"},
             {"plain", R"([{"kind": "grass"}])"}});
        project.write("project.json",
                      R"({"format": 1, "item_tables": [{"id": "t", "items": [{"item": "checkpoint"}]}]})");
        for (const QString id : {"flag", "plain"}) {
            project.write(id + ".scenario.json",
                          QString(R"({"format": 1, "safe_rows": 1, "sequence": ["%1"]})").arg(id).toUtf8());
        }
        Document document;
        document.load(project.load());
        const Preview preview(document);
        for (const Selection& selection : {Selection{.chunk = "flag"}, Selection{.scenario = "flag"},
                                           Selection{.chunk = "plain"}, Selection{.scenario = "plain"}}) {
            const bool plain = selection.chunk + selection.scenario == "plain";
            document.select(selection);
            Game game;
            game.play({preview.stream().plan()});
            QCOMPARE(game.overlay().finishRow.has_value(), plain);
            QCOMPARE(preview.overlay().finishRow, game.overlay().finishRow);
            hopUp(game, 3);
            QCOMPARE(game.scoreboard()->missedText(), plain ? "" : "Missed a checkpoint, 2 rows back");
        }
    }

    void aHeldKeyPilesUpNoHops() {
        Game game;
        game.play(setupOf(shore()));
        game.press(Qt::Key_Right);
        for (int repeat = 0; repeat < 20; ++repeat) {
            game.advance(0.01);
            game.press(Qt::Key_Right, true);
        }
        game.advance(2);
        QCOMPARE(game.live().recorder().hops().size(), 2U);
    }

    void keysCanBeReboundButTheArrowsAlwaysHop() {
        QVERIFY(KeyBindings().bind(static_cast<int>(PlayAction::Up), Qt::Key_Z));
        QVERIFY(!KeyBindings().bind(static_cast<int>(PlayAction::Pause), Qt::Key_Left));
        const KeyBindings keys;
        QCOMPARE(keys.actionOf(Qt::Key_Z), PlayAction::Up);
        QCOMPARE(keys.actionOf(Qt::Key_Up), PlayAction::Up);
        QCOMPARE(keys.actionOf(Qt::Key_W), PlayAction::Rewind);
    }

    void aReplayReplacesNoFileUnasked() {
        Game game;
        game.play(setupOf(shore()));
        hopUp(game, 4);
        ScratchFolder folder;
        folder.write("taken.replay.json", "mine");
        QVERIFY(game.debrief()->saveReplay(folder.path("taken"), {}, false).contains("exists already"));
        QCOMPARE(folder.read("taken.replay.json"), "mine");
        QCOMPARE(game.debrief()->saveReplay(folder.path("new/öl.json"), "Wet", false), "");
        QCOMPARE(outcomeOf(loadReplay(folder.stdPath("new/öl.replay.json")).value.value()).stateHash,
                 game.live().run().stateHash());
    }

    void aScenarioWithErrorsSaysWhyItCannotBePlayed() {
        Game game;
        game.menu()->offer({.project = projectOf(R"("sequence": ["gone"])", {})});
        game.menu()->chooseLastPlayed();
        game.showTitle();
        game.playChosen();
        QTRY_VERIFY(game.menu()->problem().contains("gone"));
        QCOMPARE(game.phase(), Game::Phase::Title);
    }
};

LANESMITH_TEST(GameTest)

} // namespace lanesmith::testing

#include "game_test.moc"
