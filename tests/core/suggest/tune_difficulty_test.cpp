#include "core/analysis/difficulty.h"
#include "core/suggest/tune_difficulty.h"
#include "tests/support/chunks.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class TuneDifficultyTest : public QObject {
    Q_OBJECT

    static Chunk street() {
        return chunkOf(
            R"({"kind": "grass"}, {"kind": "road", "speed": 3, "interval": 540, "direction": "left"},
            {"kind": "road", "speed": 3.5, "interval": 540, "direction": "right"}, {"kind": "road", "speed": {"min": 3, "max": 4}},
            {"kind": "road", "speed": 3, "interval": 600}, {"kind": "grass"}, {"kind": "river", "speed": 1.5, "length": 4}, {"kind": "grass"})");
    }

private slots:
    void itGoesBothWaysAndStaysFair() {
        const int before = estimateDifficulty(street(), {})->suggested;
        for (const int wanted : {before - 1, before + 3}) {
            const DifficultyTuning tuning = *tuneToDifficulty(street(), {}, wanted);
            QVERIFY(tuning.reached);
            QCOMPARE(tuning.difficultyBefore, before);
            QCOMPARE(estimateDifficulty(tuning.chunk, {})->suggested, wanted);
            QCOMPARE(tuning.chunk.difficulty(), wanted);
            QVERIFY(sampleChunk(tuning.chunk, {})->worst().rating.windowMs() >= Rules().minWindowMs);
            QCOMPARE(tuning.chunk.lanes[3].settings[Field::Speed].mode, Setting::Mode::Ranged);
            QCOMPARE(tuning.chunk.lanes[6].settings[Field::Length], Setting::fixed(4000));
        }
    }

    void whatIsLockedStays() {
        const DifficultyTuning tuning =
            *tuneToDifficulty(street(), {}, 6, {{1, Field::Speed}, {2, Field::Interval}});
        QVERIFY(tuning.difficulty > tuning.difficultyBefore);
        QCOMPARE(tuning.chunk.lanes[1].settings[Field::Speed], Setting::fixed(3000));
        QCOMPARE(tuning.chunk.lanes[2].settings[Field::Interval], Setting::fixed(540));
    }

    void whatCannotBeReachedIsNotClaimed() {
        const Chunk lawn = chunkOf(R"({"kind": "grass"})");
        const DifficultyTuning tuning = *tuneToDifficulty(lawn, {}, 8);
        QVERIFY(!tuning.reached);
        QCOMPARE(tuning.chunk, lawn);
        QVERIFY(!tuneToDifficulty(chunkOf(R"({"kind": "road", "speed": 1, "interval": 30})"), {}, 3));
    }
};

LANESMITH_TEST(TuneDifficultyTest)

} // namespace lanesmith::testing

#include "tune_difficulty_test.moc"
