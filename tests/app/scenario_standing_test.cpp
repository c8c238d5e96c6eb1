#include "app/fairness/scenario_standing.h"
#include "app/playtest/faithful_replay.h"
#include "core/analysis/vetting.h"
#include "core/run/recorder.h"
#include "tests/app/open_project.h"

namespace lanesmith {

using namespace testing;

class ScenarioStandingTest : public QObject {
    Q_OBJECT
    Headless m_application;

    static constexpr int patienceMs = 30'000;
    static constexpr const char* road = R"({"kind": "road", "speed": 3, "cycle": 1, "interval": 701})";

    struct Desk {
        ScratchProject project;
        Document document;
        Notices notices;
        Preview preview{document};
        FairnessDesk fairness{document, preview, notices};
        ScenarioStanding standing;

        Desk(const QByteArray& lanes, const QByteArray& keys) : project({{"a", '[' + lanes + ']'}}) {
            project.write("run.scenario.json", R"({"format": 2, "pool": [{"tag": "*"}], )" + keys + '}');
            document.load(project.load(), "a");
            standing.setDesk(&fairness);
            standing.setScenarioId("run");
        }

        [[nodiscard]] bool settle() {
            return QTest::qWaitFor([&] { return !fairness.check()->isBusy(); }, patienceMs);
        }
    };

    static QByteArray restAndRoad() { return QByteArray(R"({"kind": "grass"}, )") + road; }

private slots:
    void goesFromSampledToProvenByItsFixes() {
        Desk desk(road, R"("fair": true, "fair_entries": 7)");
        QVERIFY(desk.settle());
        QCOMPARE(desk.standing.title(), "Sampled only");
        QCOMPARE(desk.standing.grade(), Grade::Warning);
        desk.standing.fix();
        QCOMPARE(desk.document.project().scenarios.at("run").fairEntries, Scenario().fairEntries);
        QCOMPARE(desk.standing.title(), "Proving…");
        QVERIFY(desk.settle());
        QCOMPARE(desk.standing.title(), "Not proven");
        QCOMPARE(desk.standing.fixLabel(), "Add a rest row");
        desk.standing.fix();
        QCOMPARE(desk.standing.fixLabel(), "");
        QVERIFY(desk.settle());
        QCOMPARE(desk.standing.title(), "Proven at 150 ms");

        desk.document.undo();
        QCOMPARE(desk.standing.title(), "Proving…");
        QCOMPARE(desk.document.project().chunks.at("a").laneCount(), 1);
        desk.document.undo();
        QCOMPARE(desk.standing.title(), "Sampled only");
    }

    void aFileThatCannotBeReadTakesTheProofAway() {
        Desk desk(restAndRoad(), R"("fair": "proven", "min_window_ms": 200)");
        QVERIFY(desk.settle());
        QCOMPARE(desk.standing.title(), "Proven at 200 ms");
        desk.project.write("b.chunk.json", "{");
        desk.document.adoptFiles(desk.project.load());
        QVERIFY(desk.standing.grade() != Grade::Good);
        QVERIFY(desk.settle());
        QVERIFY(desk.standing.explanation().startsWith("b.chunk.json"));
    }

    void aWitnessIsShownUnderTheScenariosRules() {
        Desk desk(
            R"({"kind": "grass"}, {"kind": "road", "speed": 6, "cycle": 1})",
            R"("fair": "proven", "rules": [{"kind": "road", "set": [{"field": "interval", "value": 120}]}])");
        QVERIFY(desk.settle());
        QCOMPARE(desk.standing.title(), "Not proven");
        const Problems& problems = desk.fairness.check()->scenarioProblems();
        const Problem problem = *std::ranges::find(problems, "unproven-roll", &Problem::check);
        QCOMPARE(desk.standing.isTunable(), !problem.fix);

        desk.document.select({.scenario = "run"});
        desk.fairness.problems()->open(0);
        QCOMPARE(desk.document.selection().chunk, "a");
        QVERIFY(desk.preview.seed() == problem.seed && desk.preview.now().tick == problem.tick &&
                desk.preview.column() == problem.column);
        const Project& project = desk.document.project();
        const RollProver prover(project.chunks.at("a"), project.scenarios.at("run"), project.settings.rules,
                                {});
        QVERIFY(desk.preview.terrain()[1] == prover.terrainOf(*problem.seed)[1]);
        QTRY_COMPARE_WITH_TIMEOUT(desk.fairness.crossing()->verdictText(), "Impossible", patienceMs);

        desk.preview.showAsUsual();
        QCOMPARE(desk.preview.worldText(), "");
        QTRY_COMPARE_WITH_TIMEOUT(desk.fairness.crossing()->verdictText(), "Crossable", patienceMs);
    }

    void aCrossingOfALoopingChunkIsReplayedAsItWasPlayed() {
        Desk desk(restAndRoad(), R"("fair": "proven")");
        const SharedPlan plan = desk.preview.stream().plan();
        for (const Tick from : {Tick(0), worldLoop * 2}) {
            Attempt attempt{.start = Start{.tick = from, .row = 0}, .hops = {{from + Tick(50), Hop::Up}}};
            attempt.outcome.tick = from + Tick(1000);
            attempt.outcome = outcomeOf(playAttempt(plan, attempt));
            QVERIFY(attempt.outcome.death);

            const Replay replay =
                readReplay(writeReplay(faithfulReplayOf(plan, "a", attempt, {})), "r").value.value();
            QCOMPARE(replay.chunkAlone, from == Tick(0));
            QVERIFY(outcomeOf(replay) == replay.attempt.outcome);
            QCOMPARE(replay.attempt.outcome.tick, attempt.outcome.tick);
        }
    }
};

LANESMITH_TEST(ScenarioStandingTest)

} // namespace lanesmith

#include "scenario_standing_test.moc"
