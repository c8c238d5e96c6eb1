#include "core/analysis/edges.h"
#include "core/analysis/scenario_checks.h"
#include "core/analysis/seam_choice.h"
#include "core/solve/solver.h"
#include "tests/support/chunks.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class SeamsTest : public QObject {
    Q_OBJECT

    static constexpr const char* pool = R"("pool": [{"tag": "t"}])";

    static Problems found(std::string_view check, const Project& project) {
        Problems problems = runChecks(scenarioChecks({.project = project}));
        std::erase_if(problems, [&](const Problem& problem) { return problem.check != check; });
        return problems;
    }

    static std::map<std::string, std::string> many(int count, const std::string& lanes) {
        std::map<std::string, std::string> chunks;
        for (int number = 0; number < count; ++number) {
            chunks["c" + std::to_string(number)] = lanes;
        }
        return chunks;
    }

    /// Up to four rows of trees.
    static Chunk maze(Dice dice) {
        Chunk chunk{.tags = {"t"}};
        chunk.lanes.resize(dice.within({1, 4}));
        for (int row = 0; row < chunk.laneCount(); ++row) {
            for (int column = 0; column < defaultWidth; ++column) {
                chunk.lanes[row].columns.set(column, dice.with(row).with(column).within({0, 9}) < 4);
            }
        }
        return chunk;
    }

    /// By the solver, from a tile of `row` without going behind it.
    static bool leadsOn(const Terrain& terrain, Row row, int column) {
        const Player player = startPlayer(
            {.row = row, .column = column, .scroll = ScrollLine::State::Removed}, defaultWidth, {});
        return routeFrom(player, terrain.rows().end, terrain, {}).has_value();
    }

    static bool isReached(Chunk chunk, int column) {
        chunk.lanes.emplace_back().columns = Columns::upTo(defaultWidth);
        chunk.lanes.back().columns.set(column, false);
        return leadsOn(rollChunk(chunk, 0), -1, 4);
    }

private slots:
    void edgesTellWhatTheSolverFinds() {
        int walls = 0;
        int deadEnds = 0;
        for (Seed seed = 0; seed < 3000; ++seed) {
            const Chunk near = maze(Dice(seed).with(0));
            const Chunk far = maze(Dice(seed).with(1));
            Chunk both = near;
            both.lanes.insert(both.lanes.end(), far.lanes.begin(), far.lanes.end());
            const auto isOpen = [](const Chunk& chunk) { return leadsOn(rollChunk(chunk, 0), -1, 4); };
            const WayOut out = edgesOf(near, {}).wayOut;
            const Entrance in = edgesOf(far, {}).entrance;
            QCOMPARE(isWalled(out, in), isOpen(near) && isOpen(far) && !isOpen(both));

            Columns dead;
            for (int column = 0; column < defaultWidth && isOpen(both); ++column) {
                dead.set(column, isReached(near, column) &&
                                     !leadsOn(rollChunk(both, 0), near.laneCount() - 1, column));
            }
            QCOMPARE(deadEndsOf(out, in).bits, dead.bits);
            walls += isWalled(out, in) ? 1 : 0;
            deadEnds += dead.empty() ? 0 : 1;
        }
        QVERIFY(walls > 100 && deadEnds > 100);
    }

    void theIndexMissesNoChunkThatAFollowerWallsOff() {
        Project project = projectOf(pool, {});
        for (Seed seed = 0; seed < 150; ++seed) {
            project.chunks[std::to_string(seed)] = maze(Dice(seed));
        }
        const SharedPlan plan = planRun(project, "s");
        std::vector<Edges> edges;
        for (const PlannedChunk& planned : plan->chunks) {
            edges.push_back(edgesOf(planned.chunk, {}));
        }
        const auto seams = seamsToTry(*plan);
        for (std::size_t near = 0; near < edges.size(); ++near) {
            std::size_t walls = 0;
            std::size_t tried = 0;
            for (std::size_t far = 0; far < edges.size(); ++far) {
                if (far != near && isWalled(edges[near].wayOut, edges[far].entrance)) {
                    ++walls;
                    tried += std::ranges::count(seams[near], far);
                }
            }
            QVERIFY(tried >= std::min(walls, mostSeamsReported));
            QVERIFY(seams[near].size() <= mostSeamsReported + 8);
        }
    }

    void theOneWalledSeamAmongManyChunksIsFound() {
        auto chunks = many(400, R"({"kind": "rail"})");
        chunks["left"] = R"({"kind": "grass"}, {"kind": "pond", "pads": [0]})";
        chunks["right"] = R"({"kind": "pond", "pads": [8]}, {"kind": "grass"})";
        const Problems problems = found("closed-seam", projectOf(pool, chunks));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].cause,
                 R"(the player finds no way from "left" into "right", although each can be )"
                 "crossed alone (8 of 8 sampled rolls)");
    }

    void aSmallScenarioHasEveryPairTried() {
        const auto pairsAmong = [](int count) {
            std::size_t pairs = 0;
            for (const auto& followers :
                 seamsToTry(*planRun(projectOf(pool, many(count, R"({"kind": "road"})")), "s"))) {
                pairs += followers.size();
            }
            return pairs;
        };
        QCOMPARE(pairsAmong(100), 100U * 99);
        QCOMPARE(pairsAmong(1000), 1000U * 8);
    }

    void aChunkHasAFewProblemsHoweverManyWallItOff() {
        auto chunks = many(20, R"({"kind": "pond", "pads": [8]}, {"kind": "grass"})");
        chunks["left"] = R"({"kind": "grass"}, {"kind": "pond", "pads": [0]})";
        QCOMPARE(found("closed-seam", projectOf(pool, chunks)).size(), mostSeamsReported);
    }

    void aDeadEndIsReportedOnceAndMended() {
        auto chunks = many(5, R"({"kind": "grass", "blocked": [0, 1]})");
        chunks["a"] = R"({"kind": "grass"}, {"kind": "grass", "blocked": [2]})";
        const Project project = projectOf(pool, chunks);
        const Problems problems = found("dead-end", project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].severity, Severity::Warning);
        QCOMPARE(problems[0].cause,
                 R"(the player can hop into a dead end on the last row of "a": where "c0" )"
                 "follows, the only way on from columns 0 and 1 is back");
        QCOMPARE(problems[0].fix.value().label, R"(Clear column 2 of lane 1 in "a")");
        QVERIFY(found("dead-end", patched(project, problems[0].fix->patch)).empty());
        QVERIFY(found("dead-end", projectOf(R"("sequence": ["c0", "a"])", chunks)).empty());
    }

    void noFixIsOfferedThatLeavesADeadEnd() {
        const Problems problems =
            found("dead-end",
                  projectOf(R"("sequence": ["a", "b"])", {{"a", R"({"kind": "grass", "blocked": [1, 7]})"},
                                                          {"b", R"({"kind": "grass", "blocked": [0, 8]})"}}));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(!problems[0].fix);
    }

    void treesThatAreRolledMakeNoDeadEnd() {
        QVERIFY(found("dead-end", projectOf(R"("sequence": ["a", "b"])",
                                            {{"a", R"({"kind": "grass", "blocked": [1]})"},
                                             {"b", R"({"kind": "grass", "rolled_count": 7})"}}))
                    .empty());
    }

    void aLongCourseIsFollowedToItsWall() {
        Project project =
            projectOf(R"("sequence": [])",
                      {{"a", R"({"kind": "grass"}, {"kind": "river"}, {"kind": "grass"}, {"kind": "road"})"},
                       {"wall", R"({"kind": "grass"}, {"kind": "pond"})"}});
        std::vector<std::string>& sequence = project.scenarios.at("s").sequence;
        sequence.assign(150, "a");
        QVERIFY(found("closed-run", project).empty());
        sequence[120] = "wall";
        QCOMPARE(
            found("closed-run", project).at(0).cause,
            R"(the player gets stuck: no route was found past "wall" at row 483 with seed 0 (16 of 16 sampled runs))");
    }
};

LANESMITH_TEST(SeamsTest)

} // namespace lanesmith::testing

#include "seams_test.moc"
