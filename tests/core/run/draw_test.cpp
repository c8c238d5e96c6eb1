#include "core/run/draw.h"
#include "core/run/stream.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class DrawTest : public QObject {
    Q_OBJECT

    /// Chunks of one lane, "a", "b" and so on, with these difficulties.
    static SharedPlan planOf(std::string_view keys, std::initializer_list<int> difficulties) {
        Project project = projectOf(keys, {});
        for (std::string id = "a"; const int difficulty : difficulties) {
            project.chunks[id] = {.tags = {"t"}, .statedDifficulty = difficulty, .lanes = {Lane()}};
            ++id[0];
        }
        return planRun(project, "s");
    }

    static QByteArray idsOf(const SharedPlan& plan, Seed seed, int count) {
        QByteArray ids;
        const Stream stream = streamOf(plan, seed, count);
        for (const PlacedChunk& placed : stream.chunks()) {
            ids += placed.source->id.c_str();
        }
        return ids;
    }

private slots:
    void theCurveIsStraightBetweenKeysAndLevelBeyond() {
        const std::vector<CurveKey> curve{{10, 2}, {20, 4}, {30, 1}};
        const std::map<Row, int> expected{{0, 2},  {12, 2}, {13, 3}, {17, 3}, {18, 4},
                                          {20, 4}, {25, 3}, {26, 2}, {999, 1}};
        for (const auto& [row, difficulty] : expected) {
            QCOMPARE(difficultyAt(curve, row).value(), difficulty);
        }
        QVERIFY(!difficultyAt({}, 5));
    }

    void aStarStandsForEveryChunk() {
        const SharedPlan plan = planOf(R"("pool": [{"tag": "*"}, {"chunk": "b", "weight": 0}])", {1, 1, 1});
        const QByteArray ids = idsOf(plan, 0, 20);
        QVERIFY(ids.contains('a') && !ids.contains('b') && ids.contains('c'));
    }

    void drawsByWeight() {
        const SharedPlan plan = planOf(R"("pool": [{"tag": "t"}, {"chunk": "b", "weight": 3},
            {"chunk": "c", "weight": 6}, {"chunk": "d", "weight": 0}])",
                                       {1, 1, 1, 1});
        QByteArray firsts;
        for (Seed seed = 0; seed < 10'000; ++seed) {
            firsts += idsOf(plan, seed, 1);
        }
        // Each within four standard deviations.
        QVERIFY(std::abs(firsts.count('a') - 1000) < 120);
        QVERIFY(std::abs(firsts.count('b') - 3000) < 185);
        QVERIFY(std::abs(firsts.count('c') - 6000) < 200);
        QCOMPARE(firsts.count('d'), 0);
    }

    void drawsEvenlyWithinTheVarianceAndNeverTwiceInARow() {
        const QByteArray ids = idsOf(planOf(R"("pool": [{"tag": "t"}], "variance": 2,
            "curve": [{"row": 0, "difficulty": 5}])",
                                            {2, 3, 5, 7, 8}),
                                     1, 6000);
        QCOMPARE(ids.count('a') + ids.count('e'), 0);
        for (const char id : {'b', 'c', 'd'}) {
            QVERIFY(std::abs(ids.count(id) - 2000) < 100);
        }
        QVERIFY(std::ranges::adjacent_find(ids) == ids.end());
    }

    void drawsTheNearestWhenNoneFits() {
        const char* keys = R"("pool": [{"tag": "t"}], "curve": [{"row": 0, "difficulty": 20}])";
        QCOMPARE(idsOf(planOf(keys, {1, 8, 9}), 3, 6), "cbcbcb");
        QCOMPARE(idsOf(planOf(keys, {1}), 3, 3), "aaa");
    }

    void theCurveIsReadAtTheRowWhereAChunkStarts() {
        const SharedPlan plan = planOf(R"("safe_rows": 2, "pool": [{"tag": "t"}], "variance": 0,
            "curve": [{"row": 0, "difficulty": 0}, {"row": 10, "difficulty": 10}])",
                                       {1, 2, 3, 4, 5});
        QCOMPARE(idsOf(plan, 9, 4), "bcde");
    }

    void theSequenceOpensARunOrIsAllOfIt() {
        QCOMPARE(idsOf(planOf(R"("sequence": ["b", "b", "a"])", {1, 1}), 0, 9), "bba");
        QCOMPARE(idsOf(planOf(R"("sequence": ["b", "b"], "pool": [{"tag": "t"}])", {1, 1}), 0, 5), "bbaba");
    }
};

LANESMITH_TEST(DrawTest)

} // namespace lanesmith::testing

#include "draw_test.moc"
