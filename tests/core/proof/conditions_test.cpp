#include "core/analysis/proof_checks.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/vetting.h"
#include "core/format/pack_file.h"
#include "core/format/scenario_file.h"
#include "tests/core/proof/follower.h"
#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"
#include "tests/support/soak.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// Each condition of a proof is refused by name, and its fix leads to a proof.
class ConditionsTest : public QObject {
    Q_OBJECT

    using Chunks = std::map<std::string, std::string>;

    static inline const std::string grass = R"({"kind": "grass"})";
    static inline const std::string pool = R"("pool": [{"tag": "t"}])";

    static std::string hedge(const std::string& columns) {
        return R"({"kind": "grass", "blocked": [)" + columns + "]}," + grass;
    }

    static std::string convoy(int interval, int offset) {
        return QString(R"({"kind": "road", "direction": "left", "speed": 3, "length": 8, "cycle": 1,
                           "interval": %1, "offset": %2})")
            .arg(interval)
            .arg(offset)
            .toStdString();
    }

    static Project proven(const std::string& keys, const Chunks& chunks) {
        return projectOf(keys + R"(, "fair": "proven", "fair_rolls": 3)", chunks);
    }

    static Problems problemsOf(const Project& project) {
        Problems problems;
        for (const CheckTask& task : scenarioChecks({.project = project})) {
            std::ranges::move(task({}), std::back_inserter(problems));
        }
        return problems;
    }

    static Problems errorsOf(const Project& project) {
        Problems errors = problemsOf(project);
        std::erase_if(errors, [](const Problem& problem) { return !failsProof(problem, "s"); });
        return errors;
    }

    /// What a player who follows the proof finds wrong with a few runs; empty if nothing.
    static QByteArray breachIn(const Project& project) {
        const SharedPlan plan = planRun(vetted(project), "s");
        for (Seed seed = 0; seed < 2; ++seed) {
            Follower follower(plan, seed);
            for (int chunk = 0; chunk < 40 && !follower.hasEnded(); ++chunk) {
                if (QByteArray breach = follower.crossChunk(); !breach.isEmpty()) {
                    return breach;
                }
            }
        }
        return "";
    }

    /// Applies fixes until it is proven, and tells each error and fix. It then plays the proof.
    static QString mending(Project project) {
        QStringList steps;
        for (Problems errors = errorsOf(project); !errors.empty() && steps.size() < 6;
             errors = errorsOf(project)) {
            const Problem& error = errors.front();
            const bool isOfStart = error.cause.find("in the start of the run") != std::string::npos;
            steps << QString::fromStdString(error.check + " in " + (isOfStart ? "the start" : error.chunk) +
                                            ": " + (error.fix ? error.fix->label : "no fix"));
            if (!error.fix) {
                return steps.join("; ");
            }
            project = patched(std::move(project), error.fix->patch);
        }
        return steps.join("; ") + breachIn(project);
    }

    static std::optional<Problem> samplingWarningOf(const Project& project) {
        const Problems problems = problemsOf(project);
        const auto found = std::ranges::find(problems, sampledCheck, &Problem::check);
        return found == problems.end() ? std::nullopt : std::optional(*found);
    }

private slots:
    void aChunkNeedsARestRow() {
        for (const char* first : {R"({"kind": "road"})", R"({"kind": "belt", "speed": 1})",
                                  R"({"kind": "pond", "pads": [3, 4, 5]})",
                                  R"({"kind": "grass", "layers": [{"does": "kills", "columns": [0]}]})"}) {
            QCOMPARE(mending(proven(pool, {{"a", first}})), "rest-row in a: Add a rest row");
        }
        QCOMPARE(mending(proven(pool, {{"a", grass + R"(, {"kind": "road"})"}})), "");
    }

    void aPoolNeedsAGate() {
        const Chunks chunks{{"a", hedge("0, 1, 2")}, {"b", hedge("3, 4, 5")}, {"c", hedge("6, 7, 8")}};
        QCOMPARE(mending(proven(pool, chunks)), "gate in the start: Open column 4 in 1 rest row");
        QVERIFY(errorsOf(proven(pool, chunks)).front().cause.ends_with(R"(shut by "a", "b" and "c")"));
        QCOMPARE(mending(proven(R"("sequence": ["a"], )" + pool, chunks)), "");
        QCOMPARE(mending(proven(R"("sequence": ["a", "b", "c", "a"])", chunks)), "");
    }

    void soDoesASequence() {
        const Chunks chunks{{"a", grass}, {"b", hedge("0, 1, 2, 3, 4, 5, 6, 7, 8")}};
        QCOMPARE(mending(proven(R"("sequence": ["a", "b"])", chunks)),
                 "gate in a: Open column 4 in 1 rest row");
    }

    void aCurveKeepsSomeChunksApart() {
        Project project = proven(pool + R"(, "variance": 0, "curve": [{"row": 0, "difficulty": 1},
                                           {"row": 40, "difficulty": 3}])",
                                 {{"a", hedge("0, 1, 2, 3")},
                                  {"b", grass},
                                  {"c", hedge("4, 5, 6, 7, 8")},
                                  {"d", grass},
                                  {"e", grass},
                                  {"f", grass}});
        // Two of each difficulty, since no chunk follows itself while another can.
        project.chunks["b"].statedDifficulty = project.chunks["e"].statedDifficulty = 2;
        project.chunks["c"].statedDifficulty = project.chunks["f"].statedDifficulty = 3;
        QCOMPARE(mending(project), "");
        project.chunks["c"].statedDifficulty = 1;
        QCOMPARE(mending(project), "gate in the start: Open column 4 in 1 rest row");
    }

    void theSafeRowsMustLeadToTheGate() {
        Project project = proven(R"("sequence": ["a"])", {{"a", hedge("4")}});
        QCOMPARE(mending(project), "");
        project.settings.rules.sideHops = false;
        QCOMPARE(mending(project), "unproven-roll in the start: no fix");
    }

    void rolledTreesSpareAColumn() {
        const Project project = proven(pool, {{"a", R"({"kind": "grass", "rolled_count": 7},)" + grass}});
        QCOMPARE(mending(project), "");
        QCOMPARE(gatesOf(*planRun(project, "s")).ofChunks.at("a").gate.empty(), false);
        for (const std::string trees :
             {R"("rolled_count": 9)", R"("blocked": [0, 1, 2, 3, 5, 6, 7, 8], "rolled_count": 1)"}) {
            QCOMPARE(
                mending(proven(pool, {{"a", R"({"kind": "grass", )" + trees + R"(}, {"kind": "grass"})"}})),
                "gate in the start: Open column 4 in 1 rest row");
        }
    }

    void aDoorIsNeverPartOfTheGate() {
        const std::string doors = R"({"kind": "grass", "layers": [{"does": "blocks",
            "columns": [0, 1, 2, 3, 4, 5, 6, 7, 8], "pulse": {"period": 900, "on": )";
        QCOMPARE(mending(proven(pool, {{"a", doors + "1}}]}"}})),
                 "gate in the start: Open column 4 in 1 rest row");
        QCOMPARE(mending(proven(pool, {{"a", doors + "0}}]}"}})), "");
    }

    void aPocketOnTheRestRowIsOpened() {
        const Project project = proven(pool, {{"a", R"({"kind": "grass", "blocked": [1]},)" + hedge("0")}});
        QCOMPARE(errorsOf(project).at(0).column, 0);
        QCOMPARE(mending(project), "unproven-roll in a: Clear column 0 of lane 1");
    }

    void aTightRollIsTuned() {
        const Project project = proven(pool, {{"a", grass + ',' + convoy(920, 0)}});
        QVERIFY(errorsOf(project).at(0).cause.find("and should have 150 ms") != std::string::npos);
        QCOMPARE(mending(project), "unproven-roll in a: Raise speed of lane 1 by 25%");
    }

    void soIsOneThatFailsOnlyLateInTheLoop() {
        // The logs' idle makes a wait that the line does not allow.
        const Project project = proven(pool, {{"a", grass + R"(, {"kind": "river", "speed": 1, "cycle": 1,
            "length": 3, "interval": 3530, "offset": 0})"}});
        const Problem error = errorsOf(project).at(0);
        QVERIFY(error.tick > Tick(150'000));
        QVERIFY(mending(project).startsWith("unproven-roll in a: ") && !mending(project).contains("no fix"));
    }

    void aPeriodMustFitTheLoop() {
        const auto road = [](int interval) {
            return grass + R"(, {"kind": "road", "cycle": 2, "gap": 1, "interval": )" +
                   std::to_string(interval) + '}';
        };
        QCOMPARE(mending(proven(pool, {{"a", road(90'000)}})), "");
        QCOMPARE(mending(proven(pool, {{"a", road(90'001)}})), "loop in a: no fix");
        QVERIFY(errorsOf(proven(pool, {{"a", road(90'001)}})).at(0).cause.find("period of 180002") !=
                std::string::npos);
    }

    void soMustABeltsSpeed() {
        QCOMPARE(mending(proven(pool, {{"a", grass + R"(, {"kind": "belt", "speed": 1.233})"}})),
                 "loop in a: Round its speed to 1.235");
    }

    void theScrollRulesMustLeaveRoom() {
        Project project = proven(pool, {{"a", grass}});
        // A cooldown and a window are 84 ticks, or 0.07 rows.
        project.settings.rules.scrollMaxLead = milliTiles(2505);
        QCOMPARE(mending(project), "");
        project.settings.rules.scrollMaxLead = milliTiles(2504);
        QCOMPARE(mending(project), "scroll-rules in the start: no fix");
    }

    void inRandomScenariosEachGateIsOpenInTheNextRestRow() {
        Seed provenCount = 0;
        for (Seed seed = 0; seed < cases(150); ++seed) {
            const Dice dice(seed);
            Project project = proven(pool, {});
            Scenario& scenario = project.scenarios.at("s");
            for (auto count = dice.within({1, 5}); count-- > 0;) {
                const Dice each = dice.with(count);
                const std::string id = std::to_string(count);
                Chunk& chunk = project.chunks[id] = chunkOf(R"({"kind": "grass"}, {"kind": "grass"})", 5);
                chunk.lanes.resize(each.with(0).within({2, 4}));
                chunk.lanes[0].columns =
                    Columns{each.with(1).bits() & each.with(2).bits()} & Columns::upTo(5);
                chunk.lanes[0].settings[Field::RolledCount] = Setting::fixed(each.with(3).within({0, 1}));
                chunk.statedDifficulty = static_cast<int>(each.with(4).within({1, 4}));
                chunk.tags = {"t"};
                scenario.sequence.insert(scenario.sequence.end(), each.with(5).within({0, 4}) / 3, id);
            }
            scenario.variance = static_cast<int>(dice.with(6).within({0, 1}));
            for (Row row = 0; dice.with(7).with(row).within({0, 3}) > 0;
                 row += dice.with(8).with(row).within({1, 12})) {
                scenario.curve.push_back({row, static_cast<int>(dice.with(9).with(row).within({1, 4}))});
            }

            if (!errorsOf(project).empty()) {
                continue;
            }
            ++provenCount;
            const SharedPlan plan = planRun(vetted(project), "s");
            const Gates gates = gatesOf(*plan);
            for (Seed run = 0; run < 20; ++run) {
                const Stream stream = streamOf(plan, run, 30);
                Columns gate = gates.ofSafeRows.gate;
                for (const PlacedChunk& placed : stream.chunks()) {
                    QVERIFY2(!gate.empty() &&
                                 (gate & stream.terrain()[placed.rows.begin].footholds) == gate &&
                                 !placed.source->fairRolls.empty(),
                             QByteArray::number(quint64{seed}));
                    gate = gates.ofChunks.at(placed.source->id).gate;
                }
            }
        }
        qInfo() << provenCount << "proven";
        QVERIFY(provenCount > cases(30));
    }

    void aSampledScenarioIsWarnedWhereAProofFails() {
        const std::string road = grass + R"(, {"kind": "road"},)" + grass;
        const std::array<std::pair<Chunks, const char*>, 3> faulty{{
            {{{"seam", convoy(1200, 0) + ',' + grass + ',' + convoy(1200, 340)}}, "no rest row"},
            {{{"drift", grass + ',' + convoy(1200, 120) + ',' + convoy(1201, 0)}},
             "from its rest row to the next"},
            {{{"a", hedge("0, 1, 2")}, {"b", hedge("3, 4, 5")}, {"c", hedge("6, 7, 8")}, {"d", road}},
             "gate"},
        }};
        for (const auto& [chunks, cause] : faulty) {
            const Project project = projectOf(pool + R"(, "fair": true, "fair_rolls": 4)", chunks);
            QVERIFY2(errorsOf(project).empty(), cause);
            const std::optional<Problem> warning = samplingWarningOf(project);
            QVERIFY2(warning && warning->severity == Severity::Warning, cause);
            QVERIFY2(warning->cause.find(cause) != std::string::npos, warning->cause.c_str());
            QVERIFY(readPack(writePack(vetted(project)), "pack").value == vetted(project));
            QVERIFY(patched(project, warning->fix.value().patch).scenarios.at("s").isProven());
        }
        QVERIFY(!samplingWarningOf(projectOf(pool + R"(, "fair": true, "fair_rolls": 4)", {{"a", road}})));
    }

    void theStandardScenariosAreNot() {
        Project project = projectOf(pool, {{"a", R"({"kind": "road"})"}});
        project.scenarios.clear();
        project.chunks["a"].tags = {"police-single"};
        QVERIFY(std::ranges::any_of(vetted(project).scenarios,
                                    [](const auto& each) { return each.second.vetsRolls(); }));
        QVERIFY(!samplingWarningOf(project));
    }

    void formatOneCannotAskForAProof() {
        const Parsed<Scenario> read = readScenario(R"({"format": 1, "fair": "proven", )" + pool + '}', "s");
        QVERIFY(!read.value);
        QVERIFY2(read.diagnostics.at(0).text().find("raise the format") != std::string::npos,
                 read.diagnostics.at(0).text().c_str());
    }
};

LANESMITH_TEST(ConditionsTest)

} // namespace lanesmith::testing

#include "conditions_test.moc"
