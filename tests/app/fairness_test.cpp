#include "app/fairness/chunk_standing.h"
#include "app/fairness/fairness_desk.h"
#include "core/edit/lane_edits.h"
#include "tests/app/open_project.h"

#include <QAbstractEventDispatcher>
#include <QSignalSpy>
#include <QThreadPool>

namespace lanesmith {

using namespace testing;

class FairnessTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static constexpr int patienceMs = 30'000;

    struct Desk {
        ScratchProject project{{
            {"tight", R"([{"kind": "road", "direction": "left", "speed": 6, "cycle": 1, "offset": 0,
                          "interval": {"min": 150, "max": 400}}, {"kind": "rail", "counter": 0}])"},
            {"walled", R"([{"kind": "grass"}, {"kind": "pond"}])"},
        }};
        Document document;
        Notices notices;
        Preview preview{document};
        FairnessDesk fairness{document, preview, notices};
        LiveCrossing& crossing = *fairness.crossing();

        Desk() { document.load(project.load(), "tight"); }

        [[nodiscard]] bool settle() {
            return QTest::qWaitFor([&] { return crossing.isSettled() && !fairness.check()->isBusy(); },
                                   patienceMs);
        }

        void setInterval(int ticks) {
            Chunk chunk = document.chunk();
            chunk.lanes[0] = withSetting(chunk.lanes[0], Field::Interval, Setting::fixed(ticks));
            document.editChunk("Interval", chunk);
        }
    };

    /// Whether waiting so long would bring nothing: no job is running, no event is posted, and no timer will
    /// fire.
    static bool isNothingDueWithin(int milliseconds) {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        // Qt lists timers only by their owners, but it numbers them from 1, and reuses the numbers.
        for (int timer = 1; timer < 256; ++timer) {
            const int remaining = QAbstractEventDispatcher::instance()->remainingTime(timer);
            if (remaining >= 0 && remaining <= milliseconds) {
                return false;
            }
        }
        return QThreadPool::globalInstance()->activeThreadCount() == 0;
    }

private slots:
    void theVerdictFollowsEditsAndOnlyTheLastCounts() {
        Desk desk;
        for (const auto& [interval, verdict] :
             {std::pair(400, "Crossable"), {160, "Tight"}, {120, "Impossible"}, {20, "Lane 0 is in error"}}) {
            desk.setInterval(900);
            desk.setInterval(interval);
            QTRY_VERIFY_WITH_TIMEOUT(desk.crossing.isSettled(), patienceMs);
            QCOMPARE(desk.crossing.verdictText(), verdict);
        }
        QVERIFY(desk.preview.overlay().trail == nullptr);
    }

    void theCrossingStartsAtThePlayheadAndThenAllIsQuiet() {
        Desk desk;
        desk.preview.playhead()->seek(Tick(1234));
        desk.preview.setColumn(1);
        QVERIFY(desk.settle());
        QVERIFY(*desk.crossing.solution() == solve(desk.preview.terrain(), {}, {Tick(1234), 1}));
        QCOMPARE(desk.preview.overlay().trail->back().row, 2);

        const QSignalSpy frames(&desk.preview, &Stage::looksChanged);
        const QSignalSpy checks(desk.fairness.check(), &ProjectCheck::changed);
        QTRY_VERIFY(isNothingDueWithin(700));
        QCOMPARE(frames.size() + checks.size(), 0);
    }

    void watchingPlaysTheRouteAndComesBack() {
        Desk desk;
        Playhead& playhead = *desk.preview.playhead();
        playhead.seek(Tick(100));
        QVERIFY(desk.settle());
        desk.crossing.setWatching(true);
        playhead.seek(desk.crossing.solution()->safe.route.back().tick + Tick(60));
        QCOMPARE(desk.preview.overlay().figures.at(0).row, 2.0);
        playhead.advance(1);
        QVERIFY(!desk.crossing.isWatching() && !playhead.isPlaying());
        QCOMPARE(playhead.now().tick, Tick(100));
        QVERIFY(!desk.document.isModified());
    }

    void theWorstCaseOpens() {
        Desk desk;
        ChunkStanding standing;
        standing.setCheck(desk.fairness.check());
        standing.setChunkId("tight");
        QVERIFY(desk.settle());
        QCOMPARE(standing.grade(), Grade::Warning);
        QVERIFY(desk.crossing.windowText() != standing.worstText());
        desk.fairness.showWorstSampled();
        QVERIFY(desk.settle());
        QCOMPARE(desk.crossing.windowText(), standing.worstText());
    }

    void aBadgeShowsWhatTheProjectFindsOfItsChunk() {
        Desk desk;
        desk.setInterval(400);
        ChunkStanding standing;
        standing.setCheck(desk.fairness.check());
        standing.setChunkId("tight");
        QVERIFY(desk.settle());
        QCOMPARE(standing.grade(), Grade::Good);

        Patch patch;
        patch.scenarios["other"] = Scenario{.sequence = {"walled"}};
        desk.document.apply("Scenario", patch);
        QVERIFY(desk.settle());
        QCOMPARE(standing.grade(), Grade::Warning);
        QVERIFY(standing.summary().contains("never meets this chunk"));
    }

    void anEditOutdatesOnlyItsChunk() {
        Desk desk;
        QVERIFY(desk.settle());
        const ProjectCheck& check = *desk.fairness.check();
        desk.setInterval(400);
        QVERIFY(check.isStale("tight") && !check.isStale("walled"));

        ProjectSettings settings = desk.document.project().settings;
        settings.rules.minWindowMs = 900;
        desk.document.editSettings("Rules", settings);
        QVERIFY(check.isStale("walled"));
        QVERIFY(desk.settle());
        QCOMPARE(check.reportOf("tight")->problems.at(0).check, "tight");
    }

    void aProblemOpensAndIsFixedInOneStepUnlessItIsStale() {
        Desk desk;
        ProblemList& problems = *desk.fairness.problems();
        QVERIFY(desk.settle());
        QCOMPARE(problems.errors(), 1);
        problems.open(0);
        QVERIFY(desk.document.selection() == (Selection{"walled", {1}}));

        Chunk renamed = desk.document.chunk();
        renamed.name = "Moat";
        desk.document.editChunk("Rename", renamed);
        problems.fix(0);
        QVERIFY(desk.document.chunk() == renamed);

        QVERIFY(desk.settle());
        QCOMPARE(problems.at(0).subject, "Moat");
        problems.fix(0);
        QVERIFY(desk.settle());
        QCOMPARE(problems.errors(), 0);
        QCOMPARE(desk.document.chunk().name, "Moat");
        desk.document.undo();
        QVERIFY(desk.document.chunk() == renamed);
    }

    void tuningKeepsLocksAndIsOneStep() {
        Desk desk;
        TuneTable& table = *desk.fairness.tuning();
        const Chunk before = desk.document.chunk();
        table.setProperty("active", true);
        QVERIFY(!table.setWindowText("wide").isEmpty());
        QVERIFY(table.setWindowText("250 ms").isEmpty());
        table.toggleLane(1);
        table.toggleLock(0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!table.isBusy(), patienceMs);
        QCOMPARE(table.grade(), Grade::Good);
        table.apply();

        const Chunk& after = desk.document.chunk();
        QVERIFY(sampleChunk(after, {})->worst().rating.windowMs() >= 250);
        QVERIFY(after.lanes[1] == before.lanes[1]);
        QVERIFY(after.lanes[0].settings[Field::Speed] == Setting::fixed(6000));
        desk.document.undo();
        QVERIFY(desk.document.chunk() == before);
    }

    void tuningSaysWhenTheWindowIsMetAlready() {
        Desk desk;
        TuneTable& table = *desk.fairness.tuning();
        table.setProperty("active", true);
        QTRY_VERIFY_WITH_TIMEOUT(!table.isBusy(), patienceMs);
        table.apply();
        QTRY_VERIFY_WITH_TIMEOUT(!table.isBusy(), patienceMs);
        QVERIFY(!table.canApply());
        QVERIFY2(table.outcome().startsWith("The chunk already meets 200 ms") &&
                     table.outcome().endsWith("such as 300 ms."),
                 qPrintable(table.outcome()));

        std::ignore = table.setWindowText("100");
        QTRY_VERIFY_WITH_TIMEOUT(!table.isBusy(), patienceMs);
        QVERIFY(table.outcome().contains("already meets 100 ms") &&
                table.outcome().contains("These values make it harder"));
    }

    void theBotsPlayOnlyWhenWanted() {
        Desk desk;
        BotBoard& bots = *desk.fairness.bots();
        QVERIFY(!bots.isBusy());
        bots.setProperty("wanted", true);
        QTRY_VERIFY_WITH_TIMEOUT(bots.suggested() > 1, patienceMs);
        bots.useSuggestion();
        QCOMPARE(desk.document.chunk().difficulty(),
                 estimateDifficulty(desk.document.chunk(), {})->suggested);
        QVERIFY(!bots.isBusy());
    }
};

LANESMITH_TEST(FairnessTest)

} // namespace lanesmith

#include "fairness_test.moc"
