#include "core/advice/last_chance.h"
#include "core/analysis/best_run.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/ghost_file.h"
#include "core/format/replay_file.h"
#include "core/format/scenario_file.h"
#include "core/run/ghost.h"
#include "core/run/play.h"
#include "core/run/replay.h"
#include "core/world/loop.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LevelsTest : public QObject {
    Q_OBJECT

    static inline const std::string meadow = R"({"kind": "grass"})";
    /// Row 2 is a checkpoint and row 3 grass. Only the middle of row 4 bears.
    static inline const std::string ford =
        meadow +
        R"(, {"kind": "grass", "spawns": [{"column": 4, "table": "checkpoint"}]}, {"kind": "grass"}, {"kind": "pond", "pads": [4]})";

    static Project levelOf(const std::string& keys, const std::string& lanes = meadow,
                           const std::string& more = R"("scroll_line": false)") {
        return projectOf(R"("safe_rows": 1, "sequence": ["a"], "level": {)" + keys + "}, " + more,
                         {{"a", lanes}});
    }

    /// Each of "udlr" is a hop and its cooldown, and "." waits for the next trip.
    static void play(Recorder& recorder, std::string_view moves) {
        for (const char move : moves) {
            if (move != '.') {
                recorder.step(allHops[std::string_view("udlr").find(move)]);
            }
            const Run& run = recorder.run();
            while (!run.isOver() && (move == '.' ? run.isBetweenTrips()
                                                 : !run.isBetweenTrips() && !run.player().mayHopNextTick())) {
                recorder.step();
            }
        }
    }

    static Recorder played(const Project& project, std::string_view moves) {
        Recorder recorder(planRun(project, "s"), 0);
        play(recorder, moves);
        return recorder;
    }

    static std::pair<Row, int> placeOf(const Recorder& recorder) {
        return {recorder.run().player().row, columnAt(recorder.run().player().x)};
    }

    static Problems levelProblemsOf(const Project& project) {
        return runChecks(scenarioChecks({.project = project}));
    }

    static QString verdictOn(const Project& project) {
        QStringList checks;
        for (const Problem& problem : levelProblemsOf(project)) {
            checks << QString::fromStdString(problem.check);
        }
        return checks.join(' ');
    }

private slots:
    void slotsAreFilledOneTripAtATime() {
        Recorder recorder = played(levelOf(R"("goals": [3, 4])"), "uu");
        const Run& run = recorder.run();
        QVERIFY(run.isBetweenTrips() && run.trips()->filled() == Columns::only(4));
        play(recorder, ".");
        QCOMPARE(run.player().tick, Tick(40) + Trips::pauseAfterGoal);
        QCOMPARE(placeOf(recorder), std::pair(Row{0}, 4));
        QCOMPARE(run.score(), 2);

        play(recorder, "uu");
        QCOMPARE(placeOf(recorder), std::pair(Row{1}, 4));
        play(recorder, "ru");
        QCOMPARE(placeOf(recorder), std::pair(Row{1}, 5));
        play(recorder, "llu");
        QVERIFY(run.isFinished());
        QCOMPARE(outcomeOf(run).goals, 2);
        QCOMPARE(recorder.splits().size(), 2U);
    }

    void aChunkIsJudgedByTheRulesThatItIsPlayedBy() {
        Project project = levelOf("", R"({"kind": "grass", "blocked": [0, 1, 2, 3, 4]})",
                                  R"("overrides": {"side_hops": false, "start_column": 6})");
        project.settings.rules.sideHops = false;
        const auto isImpossible = [&] {
            return std::ranges::count(checkProject({.project = project})->chunks.at("a").problems,
                                      Severity::Error, &Problem::severity) > 0;
        };
        QCOMPARE(rulesOfChunk(project, "a").startColumn, 6);
        QVERIFY(!isImpossible());

        project.scenarios["usual"] = {.sequence = {"a"}};
        QVERIFY(rulesOfChunk(project, "a") == project.settings.rules);
        QVERIFY(isImpossible());
    }

    void aDeathCostsALifeAndTheLastEndsTheRun() {
        Recorder recorder = played(levelOf(R"("lives": 2)", ford), "uuulu");
        QVERIFY(recorder.run().isBetweenTrips() && !outcomeOf(recorder.run()).death);
        play(recorder, ".uuulu");
        QVERIFY(recorder.run().isOver() && outcomeOf(recorder.run()).death == Death::Water);
        QCOMPARE(recorder.run().checkpoints(), 1);
    }

    void oneRestartsWhereTheLevelSays() {
        const auto after = [](const std::string& restart) {
            return placeOf(played(levelOf(R"("lives": 2, "restart": )" + inQuotes(restart), ford), "uuulu."));
        };
        QCOMPARE(after("start"), std::pair(Row{0}, 4));
        QCOMPARE(after("checkpoint"), std::pair(Row{2}, 4));
        QCOMPARE(after("safe_tile"), std::pair(Row{3}, 3));
        QCOMPARE(placeOf(played(levelOf(R"("goals": [3, 4], "restart": "safe_tile")", ford), "uuuuu.")),
                 std::pair(Row{0}, 4));
    }

    void theClockRunsForEachTrip() {
        const Project project = levelOf(R"("time_limit": 100, "lives": 2)");
        Run idle(planRun(project, "s"), 0);
        idle.playUntil(eternity, {});
        QVERIFY(idle.death() == Death::OutOfTime);
        QCOMPARE(idle.player().tick, Tick(100) + Trips::pauseAfterDeath + Tick(101));
        for (const Tick last : {Tick(100), Tick(101)}) {
            Run run(planRun(project, "s"), 0);
            run.playUntil(Tick(200), {{Tick(0), Hop::Up}, {last, Hop::Up}});
            QCOMPARE(run.isFinished(), last == Tick(100));
        }
    }

    void aLongLevelIsTheSameOnEachTripAndSeed() {
        Project project = levelOf(R"("goals": [3, 4])",
                                  R"({"kind": "grass", "rolled_among": [0, 1, 7, 8], "rolled_count": 2,
                                                            "spawns": [{"column": 4, "table": "coins"}]})");
        project.scenarios.at("s").sequence.assign(60, "a");
        Recorder recorder(planRun(project, "s"), 5);
        const Columns open = recorder.run().terrain()[3].footholds;
        play(recorder, std::string(61, 'u'));
        QVERIFY(recorder.run().terrain().rows().begin > 3);
        const std::int64_t coins = recorder.run().coins();
        play(recorder, ".");
        QVERIFY(recorder.run().terrain().rows().begin == 1 && recorder.run().terrain()[3].footholds == open);
        play(recorder, std::string(60, 'u') + "lu");
        QVERIFY(recorder.run().isFinished() && coins >= 60);
        QCOMPARE(recorder.run().coins(), coins);
        QCOMPARE(streamOf(planRun(project, "s"), 9, 60).hash(),
                 streamOf(planRun(project, "s"), 5, 60).hash());
    }

    void aScenarioMayHaveItsOwnRulesAndNoLine() {
        const Project project = projectOf(
            R"("pool": [{"tag": "t"}], "scroll_line": false, "overrides": {"hop_cooldown": 10, "start_column": 1})",
            {{"a", meadow}});
        Recorder recorder = played(project, std::string(50, 'u'));
        QCOMPARE(recorder.run().player().tick, Tick(499));
        QCOMPARE(placeOf(recorder), std::pair(Row{50}, 1));
        play(recorder, std::string(50, 'd'));
        QCOMPARE(placeOf(recorder).first, recorder.run().terrain().rows().begin);
        Run patient = recorder.run();
        patient.playUntil(Tick(50'000), {});
        QVERIFY(!patient.isOver());
        QVERIFY(readScenario(writeScenario(project.scenarios.at("s")), "s").value ==
                project.scenarios.at("s"));
    }

    void randomPlaySurvivesReplaysGhostsAndRewinds() {
        const SharedPlan plan =
            planRun(levelOf(R"("goals": [3, 4, 5], "lives": 4, "restart": "safe_tile", "time_limit": 900)",
                            ford + R"(, {"kind": "road"})", R"("scroll_line": true)"),
                    "s");
        std::size_t restarts = 0;
        for (Seed seed = 0; seed < cases(40); ++seed) {
            Recorder recorder(plan, seed);
            for (int tick = 0; !recorder.run().isOver(); ++tick) {
                recorder.step(allHops[std::max<std::int64_t>(Dice(seed).with(tick).within({-9, 3}), 0)]);
            }
            const Attempt attempt = recorder.attempt();
            const Replay replay = readReplay(writeReplay(replayOf(plan, "s", attempt)), "r").value.value();
            QVERIFY(outcomeOf(replay) == attempt.outcome && replay.attempt.outcome == attempt.outcome);
            const Ghost ghost = ghostOf(plan, attempt);
            QVERIFY(readGhost(writeGhost(ghost), "g").value == ghost);
            restarts += std::ranges::count(ghost.footprints, true, &Footprint::restarts);

            Recorder rewound = recorder;
            rewound.rewindTo(attempt.outcome.tick / 2);
            Play again(plan, attempt);
            again.advanceTo({attempt.outcome.tick / 2});
            QVERIFY(rewound.track() == again.recorder().track());
            QCOMPARE(rewound.run().stateHash(), again.run().stateHash());
        }
        QVERIFY(restarts > cases(80));
    }

    void theLastChanceLiesInTheLastTrip() {
        const std::string bank = meadow + R"(, {"kind": "pond", "pads": [3, 4]})";
        const Recorder recorder = played(levelOf(R"("goals": [3, 4])", bank), "uuu.uru");
        const LastChance chance = lastChanceOf(recorder.run().stream().plan(), recorder.attempt()).value();
        Run saved(recorder.run().stream().plan(), 0);
        saved.playUntil(chance.player.tick, recorder.hops());
        saved.playUntil(chance.route.back().tick, chance.route);
        QVERIFY(saved.isFinished());
    }

    void checkProvesEachGoalInTime() {
        QCOMPARE(verdictOn(levelOf(R"("goals": [0, 4], "time_limit": 300)")), "");
        // Six hops take 200 ticks.
        QCOMPARE(verdictOn(levelOf(R"("goals": [0, 4], "time_limit": 200)")), "tight-goal");
        Project hasty = levelOf(R"("goals": [0, 4], "time_limit": 199)");
        const Problem problem = levelProblemsOf(hasty).at(0);
        QCOMPARE(problem.cause,
                 "no route is found to the slot in column 0 within 0.66 s (on a trip that begins at tick 0)");
        QCOMPARE(verdictOn(patched(hasty, problem.fix->patch)), "");

        QCOMPARE(verdictOn(levelOf(R"("goals": [3, 4])", ford)), "unreachable-goal");
        QCOMPARE(verdictOn(levelOf(R"("goals": [4, 9])")), "unreachable-goal");
        QCOMPARE(verdictOn(levelOf("", meadow, R"("pool": [{"tag": "t"}])")), "endless-level");
        QCOMPARE(verdictOn(levelOf(R"("par": [39])")), "par");
        QCOMPARE(verdictOn(levelOf(R"("par": [40])")), "");
    }

    void aGoalMustBeInReachWheneverATripBegins() {
        const std::string door = R"({"kind": "grass", "blocked": [0, 1, 2, 3, 5, 6, 7, 8],
            "layers": [{"does": "blocks", "columns": [4], "pulse": {"period": 60000, "on": 1000, "offset": 30000}}]})";
        const Problem problem = levelProblemsOf(levelOf(R"("time_limit": 900)", door)).at(0);
        QCOMPARE(problem.check, "unreachable-goal");
        QCOMPARE(problem.tick, Tick(30'000));
        QCOMPARE(verdictOn(levelOf(R"("time_limit": 1200)", door)), "");
    }

    void theSampleLevelsAreWonByTheSolverWithThreeStars() {
        int count = 0;
        for (const auto& [id, scenario] : sampleForPlay().scenarios) {
            if (!scenario.level) {
                continue;
            }
            const SharedPlan plan = vettedPlan(sampleForPlay(), id);
            Run run(plan, 0);
            run.playUntil(worldLoop, bestRunOf(plan).value());
            QVERIFY2(run.isFinished() && run.trips()->lives() == scenario.level->lives, id.c_str());
            QCOMPARE(scenario.level->starsFor(run.player().tick), 3);
            // What `check` proves, tried with the plain solver.
            for (const Destination& destination : destinationsOf(plan)) {
                for (Seed trial = 0; trial < cases(20); ++trial) {
                    QVERIFY(tripTo(destination, *plan, Tick(Dice(trial).within({0, 2 * worldLoop.count()}))));
                }
            }
            ++count;
        }
        QCOMPARE(count, 5);
    }
};

LANESMITH_TEST(LevelsTest)

} // namespace lanesmith::testing

#include "levels_test.moc"
