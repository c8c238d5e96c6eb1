#include "core/analysis/sample.h"
#include "core/analysis/sweep.h"
#include "tests/support/chunks.h"
#include "tests/support/test.h"

#include <set>

namespace lanesmith::testing {

class SampleTest : public QObject {
    Q_OBJECT

private slots:
    void entriesCoverEveryColumnAndTheWholeDrift() {
        const Chunk chunk = chunkOf(R"({"kind": "rail", "period": 2000, "counter": 0, "direction": "left"},
                                       {"kind": "rail", "period": 2100, "counter": 0, "direction": "left"})");
        const Sample sample = *sampleChunk(chunk, {});
        QCOMPARE(sample.sizeText(), "256 sampled crossings");
        std::set<int> columns;
        std::set<std::int64_t> hundredths;
        for (const Trial& trial : sample.trials) {
            columns.insert(*trial.entry.column);
            hundredths.insert(trial.entry.tick.count() / 420);
        }
        QCOMPARE(columns.size(), 9U);
        QCOMPARE(hundredths.size(), 100U);
        QCOMPARE(*hundredths.rbegin(), 99);
    }

    void everyTrialCanBeSolvedAgainAndTheWorstIsFirst() {
        const Chunk chunk =
            chunkOf(R"({"kind": "road", "speed": 6, "cycle": 1, "interval": {"min": 110, "max": 300}},
                                       {"kind": "river"})");
        const Sample sample = *sampleChunk(chunk, {});
        QCOMPARE(sample.sizeText(), "256 sampled crossings of 32 seeds");
        for (const Trial& trial : sample.trials) {
            QVERIFY(trial.rating == Rating(solve(rollChunk(chunk, trial.seed), {}, trial.entry)));
            QVERIFY(trial.rating.windowMs() >= sample.worst().rating.windowMs());
        }
        QCOMPARE(sample.worst().rating.verdict, Verdict::Impossible);
        QVERIFY(sample.median().rating.crossable());
    }

    void aHugeChunkHasFewerCrossingsAndSaysSo() {
        const auto sizeOf = [](std::size_t lanes) {
            const Lane rolled = laneOf(R"({"kind": "grass", "rolled_count": 1})");
            return sampleChunk({.statedWidth = 64, .lanes = std::vector(lanes, rolled)}, {})->sizeText();
        };
        QCOMPARE(sizeOf(16), "256 sampled crossings of 32 seeds");
        QCOMPARE(sizeOf(17), "128 sampled crossings of 32 seeds");
        QCOMPARE(sizeOf(256), "16 sampled crossings of 16 seeds");
    }

    void theRareRollThatClosesALaneIsInIt() {
        const Chunk chunk = chunkOf(R"({"kind": "grass"}, {"kind": "road", "interval": 440})");
        QVERIFY(sampleChunk(chunk, {}, {.hardSeeds = 0})->worst().rating.crossable());
        QCOMPARE(sampleChunk(chunk, {})->worst().rating.verdict, Verdict::Impossible);
    }

    void theQuickAnswerIsThatOfTheRatings() {
        const Chunk chunk = chunkOf(R"({"kind": "road", "speed": 5, "interval": {"min": 130, "max": 300}},
                                       {"kind": "road", "speed": 5, "interval": 260}, {"kind": "river"})");
        std::array<int, 2> answers{};
        for (Seed seed = 0; seed < 200; ++seed) {
            const Terrain terrain = rollChunk(chunk, seed);
            bool fair = true;
            for (int index = 0; index < 4; ++index) {
                fair = fair && rate(terrain, {}, sampledEntry(terrain, {}, index)).windowMs() >= 250;
            }
            QCOMPARE(isFairAtEntries(terrain, {}, slackForWindow(250), 4), fair);
            ++answers[fair];
        }
        QVERIFY(answers[0] > 10 && answers[1] > 10);
    }

    void aSweepRunsFromOverlapThroughTightToComfortable() {
        const Chunk chunk = chunkOf(R"({"kind": "road", "speed": 6, "cycle": 1})");
        const Sweep sweep{.field = Field::Interval, .range = {50, 290}, .steps = 24};
        const std::vector<Fairness> found = fairnessAlong(sweep, chunk, {});
        for (int step = 0; step < sweep.steps; ++step) {
            // A car and the player take 105 ticks to pass, a hop 40, and the minimum window 44 more.
            const std::int64_t spare = sweep.valueAt(step) + 1 - 105 - 40;
            const Fairness open = spare < 44 ? Fairness::Tight : Fairness::Comfortable;
            QCOMPARE(found.at(step), spare < 0 ? Fairness::Closed : open);
        }
    }

    void aSweepOfSeveralLanesSetsThemAll() {
        const Chunk chunk = chunkOf(R"({"kind": "road", "speed": 6, "cycle": 1}, {"kind": "grass"},
                                       {"kind": "road", "speed": 2, "cycle": 1})");
        // An interval of 300 ticks leaves room between the fast cars, and none between the slow ones.
        Sweep sweep{.field = Field::Interval, .range = {0, 1200}, .steps = 2};
        QCOMPARE(fairnessAlong(sweep, chunk, {}).at(0), Fairness::Comfortable);
        sweep.lanes = {0, 2};
        QVERIFY(fairnessAlong(sweep, chunk, {}) == (std::vector{Fairness::Closed, Fairness::Comfortable}));
    }
};

LANESMITH_TEST(SampleTest)

} // namespace lanesmith::testing

#include "sample_test.moc"
