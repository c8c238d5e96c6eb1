#include "core/format/ghost_file.h"
#include "core/run/ghost.h"
#include "core/run/simulation_hash.h"
#include "tests/support/attempts.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class GhostTest : public QObject {
    Q_OBJECT

    static bool outdates(const std::string& scenario, const std::function<void(Project&)>& edit) {
        Project edited = sampleForPlay();
        edit(edited);
        return simulationHash(*planRun(edited, scenario)) !=
               simulationHash(*planRun(sampleForPlay(), scenario));
    }

private slots:
    void standsWhereThePlayerStoodAtEveryTickAndSurvivesItsFile() {
        const SharedPlan plan = planChunkAlone({}, sampleForPlay().chunks.at("log-jam"));
        QVERIFY(holds([&] {
            const Attempt attempt = wanderThrough(plan, anySeed());
            const Ghost ghost = ghostOf(plan, attempt);
            bool inStep = true;
            const Run ended = playAttempt(plan, attempt, [&](const Run& run) {
                const Footprint print = ghost.at(run.player().tick);
                inStep = inStep && print.row == run.player().row && print.x == run.player().x;
            });
            return inStep && ghost.outcome == attempt.outcome &&
                   ghost.at(Tick(99'999)).x == ended.player().x &&
                   readGhost(writeGhost(ghost), "g").value == ghost;
        }));
    }

    void finishesOnTheTickOfItsRecordWithASplitForEachCheckpoint() {
        Project project = courseOfLanes(R"({"kind": "grass"}, {"kind": "grass"})");
        project.settings.itemTables = {{"flag", {{"checkpoint"}}}};
        for (Lane& lane : project.chunks["a"].lanes) {
            lane.spawns = {{4, "flag"}};
        }
        const SharedPlan plan = planRun(project, "course");
        const Ghost ghost = ghostOf(plan, attemptWith(plan, {{Tick(5)}, {Tick(90)}}, Tick(500)));
        QVERIFY(ghost.outcome.finished);
        QCOMPARE(ghost.outcome.tick, Tick(90));
        QVERIFY(ghost.splits == (std::vector{Tick(5), Tick(90)}));
        QCOMPARE(ghost.at(Tick(89)).row, 1);
        QCOMPARE(ghost.at(Tick(90)).row, 2);
    }

    void aFileThatDoesNotBeginAtItsStartIsRefused() {
        const std::string text = writeGhost({.footprints = {{Tick(-1)}}, .outcome = {Tick(50)}});
        QVERIFY(readGhost(text, "g").value);
        QVERIFY(!readGhost(QString::fromStdString(text).replace("[[-1, ", "[[7, ").toStdString(), "g").value);
    }

    void bestIsFurthestWhenEndlessAndFastestOtherwise() {
        const SharedPlan endless = planRun(sampleForPlay(), "endless");
        QVERIFY(isBetter({.tick = Tick(900), .score = 5}, {.tick = Tick(100), .score = 4}, *endless));
        QVERIFY(!isBetter({.tick = Tick(100), .score = 5}, {.tick = Tick(900), .score = 5}, *endless));

        const SharedPlan course = planRun(sampleForPlay(), "time-attack");
        const Outcome finished{.tick = Tick(500), .finished = true, .score = 20};
        QVERIFY(isBetter({.tick = Tick(499), .finished = true}, finished, *course));
        QVERIFY(!isBetter(finished, finished, *course));
        QVERIFY(!isBetter({.tick = Tick(100), .score = 30}, finished, *course));
        QVERIFY(isBetter(finished, {.tick = Tick(100), .score = 30}, *course));
        QVERIFY(isBetter({.score = 3, .checkpoints = 1}, {.score = 9}, *course));
    }

    void practiceAndStandingStillSetNoRecord() {
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        QVERIFY(setsRecord({.outcome = {.score = 1}}, nullptr, *plan));
        QVERIFY(!setsRecord({}, nullptr, *plan));
        QVERIFY(!setsRecord({.rewound = true, .outcome = {.score = 1}}, nullptr, *plan));
        QVERIFY(!setsRecord({.start = Start(), .outcome = {.score = 1}}, nullptr, *plan));
    }

    void whatIsNotSimulatedOutdatesNothing() {
        QVERIFY(!outdates("endless", [](Project& project) {
            project.settings.name = "Other";
            project.settings.rules.minWindowMs = 300;
            project.settings.itemTables.push_back({"unused", {{"coin"}}});
            project.scenarios["endless"].variation = "Renamed";
            project.scenarios["endless"].scatter.push_back({{.scenery = "fern"}});
            project.scenarios["cycles-ab"].rules.clear();
            project.chunks["course-ford"].lanes.pop_back();
            Chunk& chunk = project.chunks["first-steps"];
            chunk.name = "Renamed";
            chunk.tags.emplace_back("pretty");
            chunk.extras.push_back({"properties", "{}"});
            chunk.lanes[0].rocks = chunk.lanes[0].columns;
        }));
        QVERIFY(!outdates("time-attack", [](Project& project) {
            project.chunks["zzz"] = project.chunks["course-ford"];
            project.chunks["zzz"].statedDifficulty = 99;
            project.scenarios["time-attack"].sequence[1] = "zzz";
        }));
    }

    void movingAnObjectOfAPatternDoes() {
        const auto hashWith = [](const std::string& phase) {
            const std::string lane = R"({"kind": "road", "period": 900, "objects": [{"length": 1, "phase": )";
            return simulationHash(*planChunkAlone({}, chunkOf(lane + phase + "}]}")));
        };
        QVERIFY(hashWith("10") != hashWith("11"));
    }

    void whatIsSimulatedDoes() {
        QVERIFY(outdates("endless", [](Project& p) { p.settings.rules.hopCooldown = Tick(41); }));
        QVERIFY(outdates("endless", [](Project& p) { p.chunks["the-gauntlet"].tags.clear(); }));
        QVERIFY(outdates("endless", [](Project& p) { p.chunks["the-gauntlet"].statedDifficulty = 1; }));
        QVERIFY(outdates("endless",
                         [](Project& p) { p.chunks["towpath"].lanes[1] = laneOf(R"({"kind": "rail"})"); }));
        QVERIFY(outdates("endless", [](Project& p) { p.settings.itemTables[0].items[0].value = 2; }));
        QVERIFY(outdates("endless", [](Project& p) { p.fairRolls["endless"]["towpath"] = {1}; }));
        QVERIFY(outdates("cycles-ab", [](Project& p) { ++p.scenarios["cycles-ab"].rules[0].count; }));
    }
};

LANESMITH_TEST(GhostTest)

} // namespace lanesmith::testing

#include "ghost_test.moc"
