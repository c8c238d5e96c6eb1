#include "core/analysis/draw_map.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/edit/project_edits.h"
#include "core/format/pack_file.h"
#include "core/format/scenario_file.h"
#include "core/run/draw.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"
#include "core/run/simulation_hash.h"
#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class StagesTest : public QObject {
    Q_OBJECT

    static std::string lawn(int rows) {
        return QStringList(rows, R"({"kind": "grass"})").join(',').toStdString();
    }

    static Project lawns(const std::string& keys) {
        return projectOf(keys, {{"a", lawn(4)}, {"b", lawn(3)}, {"door", lawn(2)}});
    }

    /// Such as "a3 b7": each chunk, and its first row.
    static QString drawn(const Project& project, int count) {
        const Stream stream = streamOf(planRun(project, "s"), 1, count);
        QStringList chunks;
        for (const PlacedChunk& placed : stream.chunks()) {
            chunks << QString::fromStdString(placed.source->id + std::to_string(placed.rows.begin));
        }
        return chunks.join(' ');
    }

    static QStringList problemsOf(const Project& project) {
        QStringList texts;
        for (const Problem& problem : runChecks(scenarioChecks({.project = project}))) {
            if (problem.check != "never-drawn") {
                texts << QString::fromStdString(problem.check + " at " + problem.place);
            }
        }
        return texts;
    }

    static Project randomProject(Dice dice) {
        const auto any = [&](std::int64_t least, std::int64_t most) {
            dice = dice.with(1);
            return static_cast<int>(dice.within({least, most}));
        };
        const auto anyId = [&] { return std::to_string(any(0, 5)); };
        const auto anyCurve = [&] {
            std::vector<CurveKey> curve;
            for (Row row = any(0, 5); any(0, 2) > 0; row += any(1, 25)) {
                curve.push_back({row, any(1, 4)});
            }
            return curve;
        };
        Project project;
        for (int index = 0; index < 6; ++index) {
            (project.chunks[std::to_string(index)] = chunkOf(lawn(any(1, 7)))).statedDifficulty = any(1, 4);
        }
        Scenario& scenario = project.scenarios["s"] = {.safeRows = any(1, 6),
                                                       .pool = {{.tag = anyTag}},
                                                       .curve = anyCurve(),
                                                       .variance = any(0, 1),
                                                       .loopStages = any(0, 1) == 1};
        std::generate_n(std::back_inserter(scenario.sequence), any(0, 2), anyId);
        for (int count = any(1, 4); count > 0; --count) {
            ScenarioStage& stage = scenario.stages.emplace_back(ScenarioStage{
                .rows = any(1, 20), .transition = any(0, 1) == 0 ? anyId() : "", .curve = anyCurve()});
            std::generate_n(std::back_inserter(stage.pool), any(0, 3),
                            [&] { return PoolEntry{.chunk = anyId()}; });
        }
        return project;
    }

    static inline const std::string twoStages =
        R"("stages": [{"rows": 8, "theme": "day", "pool": [{"chunk": "a"}]}, {"rows": 6, "pool": [{"chunk": "b"}]}])";

private slots:
    void aChunkIsDrawnFromTheStageOfItsFirstRow() {
        QCOMPARE(drawn(lawns(twoStages), 6), "a3 a7 b11 b14 b17 b20");
        QCOMPARE(drawn(lawns(twoStages + R"(, "loop_stages": true)"), 6), "a3 a7 b11 a14 a18 b22");
    }

    void aRowHasTheThemeOfItsChunk() {
        const Stream stream = streamOf(planRun(lawns(twoStages + R"(, "theme": "night")"), "s"), 1, 3);
        QCOMPARE(stream.themeAt(-4), "day");
        QCOMPARE(stream.themeAt(10), "day");
        QCOMPARE(stream.themeAt(11), "night");
        QCOMPARE(stream.themeAt(1000), "night");
    }

    void aTransitionLeadsIntoItsStageButDoesNotOpenTheRun() {
        const Project project = lawns(R"("loop_stages": true, "stages": [
            {"rows": 8, "transition": "door", "pool": [{"chunk": "a"}]},
            {"rows": 9, "transition": "door", "pool": [{"chunk": "b"}]}])");
        QCOMPARE(drawn(project, 8), "a3 a7 door11 b13 b16 door19 a21 door25");
    }

    void aStagesCurveCountsFromItsFirstRow() {
        const Scenario scenario =
            scenarioOf(R"("curve": [{"row": 0, "difficulty": 0}, {"row": 100, "difficulty": 100}],
            "loop_stages": true, "stages": [{"rows": 10},
            {"rows": 10, "curve": [{"row": 0, "difficulty": 50}, {"row": 10, "difficulty": 60}]}])");
        QCOMPARE(difficultyIn(scenario, 5), 5);
        QCOMPARE(difficultyIn(scenario, 13), 53);
        QCOMPARE(difficultyIn(scenario, 25), 25);
        QCOMPARE(difficultyIn(scenario, 33), 53);
    }

    void itsRulesScatterAndPropsHoldInItAlone() {
        Project project = projectOf(
            R"("sequence": ["a", "a"], "safe_rows": 1,
               "rules": [{"name": "roads", "kind": "road", "set": [{"field": "speed", "value": 2}]}],
               "stages": [{"rows": 3, "props": ["x"]}, {"props": ["y"], "scatter": [{"table": "coins", "count": 1, "from_start": true}],
                   "rules": [{"among": "roads", "set": [{"field": "speed", "pattern": "relative", "by": 1}]}]}])",
            {{"a", R"({"kind": "grass", "props": [{"column": -2, "size": 1}]}, {"kind": "road"})"}});
        project.settings.propCombinations = {{"x", 1, {{"xylophone"}}}, {"y", 1, {{"yacht"}}}};
        QCOMPARE(problemsOf(project).filter("broken"), QStringList());
        for (Seed seed = 0; seed < 8; ++seed) {
            const Stream stream = streamOf(planRun(project, "s"), seed, 2);
            QCOMPARE(stream.terrain()[2].own.slowest, Speed(2000));
            QCOMPARE(stream.terrain()[4].own.slowest, Speed(3000));
            QStringList spawns;
            for (const WorldObject& object : stream.standingSpawns()) {
                spawns << QString::fromStdString(std::string(object.name) + std::to_string(object.row));
            }
            QCOMPARE(spawns.join(' '), "xylophone1 yacht3 coin3");
        }
    }

    void theDrawMapMissesNoPairThatARunPlaces() {
        for (Seed seed = 0; seed < cases(600); ++seed) {
            const SharedPlan plan = planRun(randomProject(Dice(seed)), "s");
            const DrawMap map = drawMapOf(*plan);
            std::set<std::pair<std::size_t, std::size_t>> pairs;
            for (const Meeting& meeting : map.meetings) {
                for (const std::size_t near : meeting.before) {
                    for (const std::size_t far : meeting.after) {
                        pairs.emplace(near, meeting.joins(near, far) ? far : plan->chunks.size());
                    }
                }
            }
            for (Seed run = 0; run < 6; ++run) {
                std::optional<std::size_t> near;
                const Stream stream = streamOf(plan, run, 150);
                QCOMPARE(stream.chunks().size(), 150U);
                for (const PlacedChunk& placed : stream.chunks()) {
                    const auto far = static_cast<std::size_t>(placed.source - plan->chunks.data());
                    QVERIFY2(map.placed[far] && (near ? pairs.contains({*near, far})
                                                      : std::ranges::count(map.first, far) > 0),
                             QByteArray::number(quint64{seed}));
                    QCOMPARE(placed.source->stage, visitAt(plan->scenario, placed.rows.begin).stage);
                    near = far;
                }
            }
        }
    }

    void aProofLooksAcrossTheJoinOfTwoStages() {
        const auto rest = [](const std::string& blocked) {
            return R"({"kind": "grass", "blocked": [)" + blocked + R"(]}, {"kind": "grass"})";
        };
        const auto withSecondStage = [&](const std::string& keys) {
            return projectOf(
                R"("fair": "proven", "fair_rolls": 2, "stages": [{"rows": 20, "pool": [{"chunk": "left"}]}, {)" +
                    keys + R"("pool": [{"chunk": "right"}]}])",
                {{"left", rest("5, 6, 7, 8")}, {"right", rest("0, 1, 2, 3, 4")}, {"door", rest("")}});
        };
        QCOMPARE(problemsOf(withSecondStage("")), QStringList("gate at stage 1"));
        QCOMPARE(problemsOf(withSecondStage(R"("transition": "door",)")), QStringList());
    }

    void aRollIsProvenUnderEachStagesRules() {
        const Project project = projectOf(
            R"("fair": "proven", "fair_rolls": 2, "pool": [{"tag": "t"}],
               "stages": [{}, {"rules": [{"kind": "road", "set": [{"field": "interval", "value": 130}]}]}])",
            {{"a", R"({"kind": "grass"}, {"kind": "road", "speed": 5, "cycle": 1, "length": 1.5})"}});
        QCOMPARE(problemsOf(project), QStringList("unproven-roll at stage 2"));
        const Project pack = readPack(writePack(vetted(project)), "p").value.value();
        QCOMPARE(pack.fairRolls.at("s").at({"a", 0}).size(), 2U);
        QCOMPARE(pack.fairRolls.at("s").at({"a", 1}).size(), 0U);
    }

    void aProblemNamesItsStage() {
        QCOMPARE(
            problemsOf(lawns(R"("stages": [{"pool": [{"chunk": "a"}, {"chunk": "gone"}], "props": ["gone"]},
                                               {"transition": "gone", "theme": "gone", "scatter": [{"table": "gone"}]}])")),
            QStringList({"broken-reference at stage 1: pool entry 2",
                         "broken-reference at stage 1: prop combination 1",
                         "broken-reference at stage 2: transition", "empty-scenario at stage 2",
                         "broken-reference at stage 2: scatter rule 1", "theme at stage 2: theme"}));
    }

    void andLeadsToIt() {
        const Project project = lawns(R"("pool": [{"tag": "t"}], "stages": [{}, {"transition": "gone"}])");
        QCOMPARE(scenarioFaults({.project = project}, "s").at(0).stage, 1);
    }

    void aStageFollowsARenamedChunk() {
        const Project project = lawns(R"("stages": [{"transition": "a", "pool": [{"chunk": "a"}]}])");
        QVERIFY(renameChunk(project, "a", "z").scenarios.at("s") ==
                scenarioOf(R"("stages": [{"transition": "z", "pool": [{"chunk": "z"}]}])"));
    }

    void aStageFollowsARenamedPropCombination() {
        Project project = lawns(R"("stages": [{"props": ["x", "y"]}])");
        project.settings.propCombinations = {{.name = "x"}, {.name = "y"}, {.name = "y"}};
        const auto propsAfter = [&](std::size_t index) {
            return renamePropCombination(project, index, "z").scenarios.at("s")->stages[0].props;
        };
        QVERIFY((propsAfter(0) == std::vector<std::string>{"z", "y"}));
        QVERIFY((propsAfter(1) == std::vector<std::string>{"x", "z", "y"}));
    }

    void stagesSurviveAFileAndAReplay() {
        for (Seed seed = 0; seed < cases(40); ++seed) {
            const Project project = randomProject(Dice(seed));
            const Scenario& scenario = project.scenarios.at("s");
            QVERIFY(readScenario(writeScenario(scenario), "s").value == scenario);
            Recorder recorder(planRun(project, "s"), seed);
            while (recorder.run().score() < 60) {
                recorder.step(Hop::Up);
            }
            const Replay replay = replayOf(recorder.run().stream().plan(), "s", recorder.attempt());
            QVERIFY(outcomeOf(replay) == recorder.attempt().outcome);
        }
    }

    void formatOneKeepsTheKeysInert() {
        const Parsed<Scenario> old =
            readScenario(R"({"format": 1, "stages": [{"rows": 2}], "level": 7})", "s");
        QVERIFY(old.value->stages.empty() && !old.value->level);
        QCOMPARE(old.diagnostics.size(), 2U);
        Scenario raised = *old.value;
        raised.fair = FairMode::Proven;
        QVERIFY(QString::fromStdString(writeScenario(raised)).contains(R"("format_1_level": 7)"));
    }

    void aGhostOutlivesANewThemeButNotANewLength() {
        const auto hashWith = [](const std::function<void(ScenarioStage&)>& edit) {
            Project project = lawns(twoStages);
            edit(project.scenarios.at("s").stages.front());
            return simulationHash(*planRun(project, "s"));
        };
        const std::uint64_t usual = hashWith([](ScenarioStage&) {});
        QCOMPARE(hashWith([](ScenarioStage& stage) { stage.theme = stage.name = "dusk"; }), usual);
        QVERIFY(hashWith([](ScenarioStage& stage) { stage.rows = 30; }) != usual);
        QVERIFY(hashWith([](ScenarioStage& stage) { stage.transition = "door"; }) != usual);
    }
};

LANESMITH_TEST(StagesTest)

} // namespace lanesmith::testing

#include "stages_test.moc"
