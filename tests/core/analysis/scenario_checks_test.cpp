#include "core/analysis/draw_map.h"
#include "core/analysis/sample.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/run/stream.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ScenarioChecksTest : public QObject {
    Q_OBJECT

    static constexpr const char* pool = R"("pool": [{"tag": "t"}])";
    static constexpr const char* fairPool = R"("pool": [{"tag": "t"}], "fair": true)";
    static constexpr const char* grass = R"({"kind": "grass"})";
    /// Some of its rolls leave no room between the cars.
    static constexpr const char* busyRoad =
        R"({"kind": "road", "speed": 3, "cycle": 1, "interval": {"min": 160, "max": 400}})";

    static Problems problemsOf(const Project& project) {
        Problems problems;
        for (const CheckTask& task : scenarioChecks({.project = project})) {
            std::ranges::move(task({}), std::back_inserter(problems));
        }
        return problems;
    }

    static QStringList textsOf(const Project& project) {
        QStringList texts;
        for (const Problem& problem : problemsOf(project)) {
            texts << (problem.severity == Severity::Error ? "E " : "W ") +
                         QString::fromStdString(problem.text());
        }
        return texts;
    }

    static Project fixed(Project project) {
        Patch patch = problemsOf(project).at(0).fix.value().patch;
        swapInto(project, patch);
        return project;
    }

private slots:
    void theSamplesAreClean() { QCOMPARE(textsOf(vettedSamples().project), QStringList()); }

    void theReferenceLayoutsHaveOneChunkThatIsNeverDrawn() {
        const QString path = referencePath("crossy101");
        SKIP_WITHOUT_REFERENCE(path);
        QCOMPARE(textsOf(loadProject(path.toStdString()).value.value().project),
                 {"W layout-11.chunk.json: the player never meets this chunk: it is in no scenario's "
                  "sequence or pool"});
    }

    void aFairRunDrawsOnlyRollsThatHaveTheWindow() {
        const Project project =
            vetted(projectOf(std::string(fairPool) + R"(, "min_window_ms": 300)", {{"a", busyRoad}}));
        const std::vector<Seed>& rolls = project.fairRolls.at("s").at("a");
        QCOMPARE(std::set(rolls.begin(), rolls.end()).size(), 64U);

        const auto tightestIn = [&](const FairRolls& allowed) {
            const Stream stream = streamOf(planRun(project, project.scenarios.at("s"), allowed), 1, 100);
            std::int64_t tightest = 1000;
            for (const PlacedChunk& placed : stream.chunks()) {
                const Terrain copy = rollChunk(placed.source->chunk, placed.rollSeed);
                for (int entry = 0; entry < 4; ++entry) {
                    tightest = std::min(tightest, rate(copy, {}, sampledEntry(copy, {}, entry)).windowMs());
                }
            }
            return tightest;
        };
        QVERIFY(tightestIn(project.fairRolls.at("s")) >= 300);
        QCOMPARE(tightestIn({}), 0);
    }

    void reportsAChunkWithoutAFairRoll() {
        const Project project = projectOf(fairPool, {{"a", R"({"kind": "pond"})"}});
        QCOMPARE(textsOf(project), {"E s.scenario.json: the player can be given no fair copy of \"a\": none "
                                    "of 256 rolls can be crossed with "
                                    "a window of 150 ms at every sampled entry"});
        QCOMPARE(worstOf(diagnoseRun({.project = vetted(project)}, "s")), Severity::Error);
    }

    void reportsBrokenReferencesAndMendsThem() {
        Project project =
            projectOf(R"("sequence": ["a", "gone"], "pool": [{"tag": "t"}, {"tag": "odd"}])", {{"a", grass}});
        QCOMPARE(textsOf(project), QStringList({"E s.scenario.json: sequence entry 2: a part of the run is "
                                                "missing: there is no chunk \"gone\"",
                                                "W s.scenario.json: pool entry 2: this adds nothing to the "
                                                "run: no chunk has the tag \"odd\""}));
        QCOMPARE(textsOf(fixed(fixed(project))), QStringList());

        project =
            projectOf(R"("sequence": ["a"], "rules": [{"among": "wall"}], "scatter": [{"table": "gems"}])",
                      {{"a", grass}});
        QCOMPARE(textsOf(project), QStringList({"E s.scenario.json: rule 1: the player would not see this "
                                                "rule at work: no earlier rule has the name \"wall\"",
                                                "E s.scenario.json: scatter rule 1: nothing is scattered: "
                                                "there is no item table \"gems\""}));
        QCOMPARE(problemsOf(projectOf(R"("fair": true)", {})).at(0).check, "empty-scenario");
    }

    void reportsKeysThatDoNothingAndRemovesThem() {
        const Project project = projectOf(R"("sequence": ["a"], "rules": [{"count": 2},
            {"set": [{"field": "speed", "by": 1}]},
            {"set": [{"field": "cycle"}, {"field": "speed", "pattern": "relative", "value": 9}]}])",
                                          {{"a", R"({"kind": "road"})"}});
        QCOMPARE(
            textsOf(project),
            QStringList(
                {R"(W s.scenario.json: rule 1: "count" changes nothing for the player unless "pick" is "first", "random" or "adjacent")",
                 R"(W s.scenario.json: rule 2: set 1: "by" changes nothing for the player with the pattern "each")",
                 R"(W s.scenario.json: rule 3: set 2: "value" changes nothing for the player with the pattern "relative")"}));
        QCOMPARE(textsOf(fixed(fixed(fixed(project)))), QStringList());
    }

    void reportsMixedWidths() {
        Project project = projectOf(pool, {{"a", grass}, {"b", grass}});
        project.chunks["b"].statedWidth = 11;
        QCOMPARE(textsOf(project), {"E s.scenario.json: the field would change its width under the player: "
                                    "\"b\" is 11 columns wide, and \"a\" is 9"});
    }

    void callsChunksByTheirNames() {
        Project project = projectOf(R"("sequence": ["a"])", {{"a", ""}, {"b", grass}});
        project.chunks["a"].name = "Mill pond";
        QCOMPARE(problemsOf(project).at(0).cause,
                 "the player has nothing to cross in \"Mill pond\": it has no lanes");
        project.chunks["b"].name = "Mill pond";
        QCOMPARE(problemsOf(project).at(0).cause,
                 "the player has nothing to cross in \"Mill pond\" (a): it has no lanes");
    }

    void reportsRulesThatAChunkCannotSatisfyOrThatBreakALane() {
        const std::map<std::string, std::string> road{{"a", R"({"kind": "road"})"}};
        QCOMPARE(textsOf(projectOf(R"("sequence": ["a"], "rules": [{"kind": "rail"}])", road)),
                 {"E s.scenario.json: rule 1: the player would not see this rule at work in \"a\": the chunk "
                  "has too few lanes to choose from"});
        const Problems crammed = problemsOf(
            projectOf(R"("sequence": ["a"], "rules": [{"set": [{"field": "interval", "value": 5}]}])", road));
        QCOMPARE(crammed.at(0).check, "rule-fault");
    }

    void reportsGapsInTheCurveAndChunksOutOfItsReach() {
        Project project = projectOf(
            R"("pool": [{"tag": "t"}], "curve": [{"row": 0, "difficulty": 1}, {"row": 80, "difficulty": 9}])",
            {{"a", grass}, {"b", grass}, {"c", grass}, {"d", grass}, {"e", grass}});
        project.chunks["c"].statedDifficulty = project.chunks["d"].statedDifficulty = 9;
        project.chunks["e"].statedDifficulty = 30;
        QCOMPARE(
            textsOf(project),
            QStringList(
                {"W s.scenario.json: curve: the player meets chunks that are too easy or too hard from row "
                 "15 to 64: the curve is at 3 to 7, and no "
                 "chunk of the pool is within 1 of that",
                 "W e.chunk.json: the player never meets this chunk: the curve of \"s\" never comes near its "
                 "difficulty of 30"}));
    }

    void theDrawMapHoldsEveryPairThatRunsPlace() {
        const SharedPlan plan = planRun(vettedSamples().project, "endless");
        const DrawMap map = drawMapOf(*plan);
        const auto indexOf = [&](const PlacedChunk& placed) {
            return static_cast<std::size_t>(placed.source - plan->chunks.data());
        };
        for (Seed seed = 0; seed < 100; ++seed) {
            const Stream stream = streamOf(plan, seed, 50);
            for (std::size_t nth = 1; nth < 50; ++nth) {
                const std::size_t near = indexOf(stream.chunks()[nth - 1]);
                const std::size_t far = indexOf(stream.chunks()[nth]);
                QVERIFY(std::ranges::any_of(map.meetings, [&](const Meeting& meeting) {
                    return std::ranges::count(meeting.before, near) > 0 &&
                           std::ranges::count(meeting.after, far) > 0 && meeting.joins(near, far);
                }));
            }
        }
    }

    void reportsASeamOnlyWhereItsChunksCanMeet_data() {
        QTest::addColumn<QString>("near");
        QTest::addColumn<QString>("far");
        QTest::newRow("a wall over two rows") << R"({"kind": "grass", "blocked": [0, 1, 2, 3]})"
                                              << R"({"kind": "grass", "blocked": [4, 5, 6, 7, 8]})";
        QTest::newRow("pads that face trees")
            << R"({"kind": "pond", "pads": [2]})" << R"({"kind": "grass", "blocked": [2]})";
        const QString river =
            R"({"kind": "river", "direction": "right", "speed": 2, "cycle": 1, "length": 2, "interval": 1500, "offset": %1})";
        QTest::newRow("logs that never meet") << river.arg(0) << river.arg(750);
    }

    void reportsASeamOnlyWhereItsChunksCanMeet() {
        QFETCH(QString, near);
        QFETCH(QString, far);
        const std::map<std::string, std::string> chunks{
            {"a", near.toStdString()}, {"b", far.toStdString()}, {"c", grass}};
        QCOMPARE(textsOf(projectOf(R"("sequence": ["c", "a", "b"])", chunks)),
                 {"E s.scenario.json: the player finds no way from \"a\" into \"b\", although each can be "
                  "crossed alone (8 of 8 sampled rolls)"});
        QCOMPARE(textsOf(projectOf(R"("sequence": ["a", "c", "b"])", chunks)), QStringList());
    }

    void reportsAWallThatTakesThreeChunks() {
        const Project project = projectOf(R"("sequence": ["a", "b", "c", "a"])",
                                          {{"a", R"({"kind": "pond", "pads": [0]})"},
                                           {"b", R"({"kind": "grass", "blocked": [4]})"},
                                           {"c", R"({"kind": "pond", "pads": [8]}, {"kind": "grass"})"}});
        QCOMPARE(textsOf(project),
                 QStringList(
                     {"E s.scenario.json: the player gets stuck: no route was found past \"c\" "
                      "at row 5 with seed 0 (16 of 16 sampled runs)",
                      "W s.scenario.json: the player can hop into a dead end on the last row of \"b\": where "
                      "\"c\" follows, the only way on from columns 0, 1, 2 and 3 is back"}));
    }

    void offersFairModeForRunsThatAreLostToARoll() {
        const Project project = projectOf(R"("sequence": ["a"])", {{"a", busyRoad}});
        QCOMPARE(problemsOf(project).at(0).check, "closed-run");
        QCOMPARE(problemsOf(fixed(project)).at(0).check, "rest-row");
        QCOMPARE(textsOf(fixed(fixed(project))), QStringList());
    }

    void reportsSpawnsThatComeToNothing() {
        const Project project =
            projectOf(pool, {{"a", R"({"kind": "grass", "blocked": [1], "props": [{"column": 9, "size": 1}],
            "spawns": [{"column": 0, "table": "gems"}, {"column": 1, "table": "checkpoint"}]},
            {"kind": "river", "length": 2, "spawns": [{"log_tile": 2, "table": "coins"}]}, {"kind": "grass"})"}});
        QCOMPARE(
            textsOf(project),
            QStringList(
                {"E a.chunk.json: lane 0: the player finds nothing on column 0: there is no item table "
                 "\"gems\"",
                 "E a.chunk.json: lane 0: the player cannot get to what spawns on column 1",
                 "W a.chunk.json: lane 0: the player sees no prop at column 9: no prop combination fits a "
                 "slot of size 1",
                 "W a.chunk.json: lane 1: the player finds nothing on log tile 2: no log is that long"}));
    }
};

LANESMITH_TEST(ScenarioChecksTest)

} // namespace lanesmith::testing

#include "scenario_checks_test.moc"
