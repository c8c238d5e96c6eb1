#include "core/analysis/check.h"
#include "tests/support/chunks.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ChecksTest : public QObject {
    Q_OBJECT

    static Problems problemsOf(const Chunk& chunk, std::string_view check) {
        Problems problems = checkChunk({"a", chunk, Rules()})->problems;
        std::erase_if(problems, [&](const Problem& problem) { return problem.check != check; });
        return problems;
    }

    static constexpr const char* tightRoad =
        R"({"kind": "road", "direction": "left", "speed": 6, "cycle": 1, "interval": 160, "offset": 0})";

private slots:
    void findsAndFixes_data() {
        QTest::addColumn<QByteArray>("lanes");
        QTest::addColumn<QByteArray>("check");
        QTest::addColumn<int>("lane");
        QTest::addColumn<QByteArray>("says");
        QTest::addColumn<QByteArray>("fix");
        const auto row = [](const char* name, const char* lanes, const char* check, int lane,
                            const char* says, const char* fix) {
            QTest::newRow(name) << QByteArray(lanes) << QByteArray(check) << lane << QByteArray(says)
                                << QByteArray(fix);
        };
        row("overlap", R"({"kind": "grass"}, {"kind": "road", "speed": 3, "cycle": 2, "interval": 100})",
            "fault", 1, "overlap", "Raise interval to 150");
        row("never lit", R"({"kind": "rail", "warn_on": 1900, "warn_off": 1900})", "fault", 0, "never lit",
            "Use the default light");
        row("wall over two rows",
            R"({"kind": "grass", "blocked": [0, 1, 2, 3]}, {"kind": "grass", "blocked": [4, 5, 6, 7, 8]})",
            "impossible", 1, "256 of 256", "Clear column 4 of lane 1");
        row("pads face trees", R"({"kind": "grass", "blocked": [2]}, {"kind": "pond", "pads": [2]})",
            "impossible", 1, "lily pad", "Add a pad in column 4 of lane 1");
        row("short gap", R"({"kind": "road", "speed": 6, "cycle": 3, "gap": 5, "interval": 135})",
            "short-gap", 0, "clear for 103 ms", "Raise interval to 188");
        row("no gap", R"({"kind": "road", "speed": 6, "cycle": 1, "interval": 80})", "short-gap", 0,
            "every gap", "Raise interval to 188");
        row("late light", R"({"kind": "rail", "warn_on": 1950, "warn_off": 2000})", "warning-light", 0,
            "233 ms before the train", "Use the default light");
        row("brief light", R"({"kind": "rail", "warn_on": 1700, "warn_off": 1730})", "warning-light", 0,
            "lit for 100 ms", "Use the default light");
        row("early light", R"({"kind": "rail", "warn_on": 100, "warn_off": 400})", "warning-light", 0,
            "never lit", "Use the default light");
        row("pocket", R"({"kind": "grass", "blocked": [3, 5]}, {"kind": "grass", "blocked": [3, 5]},
                         {"kind": "grass", "blocked": [4]})",
            "pocket", 0, "dead end: the only way out of column 4 is 2 hops back", "Clear column 4 of lane 2");
    }

    void findsAndFixes() {
        QFETCH(QByteArray, lanes);
        QFETCH(QByteArray, check);
        QFETCH(QByteArray, says);
        const Problems problems = problemsOf(chunkOf(lanes.toStdString()), check.toStdString());
        QCOMPARE(problems.size(), 1U);
        const Problem& problem = problems.front();
        QTEST(problem.lane.value_or(-1), "lane");
        QVERIFY2(problem.cause.find(says) != std::string::npos, problem.cause.c_str());
        QVERIFY(problem.severity >= Severity::Warning && problem.fix);
        QTEST(QByteArray::fromStdString(problem.fix->label), "fix");
        QVERIFY(problemsOf(*problem.fix->patch.chunks.at("a"), check.toStdString()).empty());
    }

    void lanesWithOneKeyAreTwinsIfTheyRoll() {
        const Problem twin =
            problemsOf(chunkOf(R"({"kind": "road", "key": 1}, {"kind": "road"})"), "twin-lanes").at(0);
        QCOMPARE(twin.cause, "the player always sees this lane roll like lane 0: the two have the same key");
        QVERIFY(problemsOf(*twin.fix.value().patch.chunks.at("a"), "twin-lanes").empty());
        QVERIFY(
            problemsOf(chunkOf(R"({"kind": "grass", "key": 1}, {"kind": "road"})"), "twin-lanes").empty());
    }

    void aSoundChunkHasNoProblems() {
        const Chunk chunk =
            chunkOf(R"({"kind": "grass", "blocked": [0, 4]}, {"kind": "road"}, {"kind": "rail"},
                                       {"kind": "police"}, {"kind": "pond", "pads": [2, 6]})");
        QVERIFY(checkChunk({"a", chunk, Rules()})->problems.empty());
    }

    void aTightChunkLeadsToItsWorstCrossing() {
        const Chunk chunk = chunkOf(std::string(R"({"kind": "grass"},)") + tightRoad);
        const Problem problem = problemsOf(chunk, "tight").at(0);
        QCOMPARE(problem.lane, 1);
        const Rating rating = rate(rollChunk(chunk, *problem.seed), {}, {*problem.tick, problem.column});
        QVERIFY(rating.windowMs() < 150);
        QCOMPARE(problem.cause,
                 "the player has too little time for a hop: " + std::to_string(rating.windowMs()) +
                     " ms at worst, and should have 150 ms (256 of 256 sampled crossings)");
    }

    void holdingForwardIsAHint() {
        QCOMPARE(problemsOf(chunkOf(R"({"kind": "rail"})"), "hold-forward").at(0).severity, Severity::Hint);
        QVERIFY(problemsOf(chunkOf(R"({"kind": "rail"}, {"kind": "grass", "blocked": [4]})"), "hold-forward")
                    .empty());
    }

    void badRollsAreAHintOnlyWhereEveryScenarioVetsThem() {
        ProjectFolder folder;
        const Chunk& chunk = folder.project.chunks["a"] =
            chunkOf(R"({"kind": "road", "speed": 6, "cycle": 1, "interval": {"min": 110, "max": 400}})");
        const ChunkReports reports{{"a", *checkChunk({"a", chunk, Rules()})}};
        const auto severity = [&] {
            const Problems problems = gatherProblems(folder, reports);
            return std::ranges::find(problems, "impossible", &Problem::check)->severity;
        };
        QVERIFY(reports.at("a").sample->count(Verdict::Impossible) > 0);
        QCOMPARE(severity(), Severity::Error);
        folder.project.scenarios["fair"] = {.sequence = {"a"}, .fair = FairMode::Sampled};
        QCOMPARE(severity(), Severity::Hint);
        folder.project.scenarios["wild"] = {.pool = {{.chunk = "a"}}};
        QCOMPARE(severity(), Severity::Error);
    }

    void aProjectReportsProgressAndCanBeStopped() {
        ProjectFolder folder{.diagnostics = {{Severity::Warning, "b.chunk.json", "", "odd"}}};
        folder.project.chunks["a"] = chunkOf(R"({"kind": "pond"})");
        folder.project.chunks["b"] = chunkOf(tightRoad);
        std::size_t left = 1;
        const auto report =
            checkProject(folder, {}, {}, [&](std::size_t done, std::size_t total) { left = total - done; });
        QCOMPARE(left, 0U);
        QCOMPARE(report->problems.front().file, "a.chunk.json");
        QCOMPARE(report->problems.front().check, "impossible");
        QCOMPARE(std::ranges::count(report->problems, "odd", &Problem::cause), 1);

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!checkProject(folder, {}, stop.get_token()));
    }
};

LANESMITH_TEST(ChecksTest)

} // namespace lanesmith::testing

#include "checks_test.moc"
