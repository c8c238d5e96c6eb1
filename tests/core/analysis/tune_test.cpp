#include "core/analysis/match_period.h"
#include "core/analysis/tune.h"
#include "core/world/faults.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class TuneTest : public QObject {
    Q_OBJECT

    static Chunk twoRoads(int interval) {
        const std::string road =
            R"({"kind": "road", "speed": 6, "cycle": 1, "interval": )" + std::to_string(interval) + "}";
        return chunkOf(road + R"(, {"kind": "grass"}, )" + road);
    }

    static bool emits(const Lane& lane) { return lane.preset->moves() && lane.kind() != LaneKind::Belt; }

private slots:
    void reachesTheWindow_data() {
        QTest::addColumn<int>("interval");
        QTest::newRow("from impossible") << 110;
        QTest::newRow("from tight") << 160;
        QTest::newRow("from loose") << 900;
    }

    void reachesTheWindow() {
        QFETCH(int, interval);
        const Tuning tuning = *tune(twoRoads(interval), {}, {.windowMs = 200});
        QVERIFY(tuning.reached);
        QVERIFY(faultsOf(tuning.chunk).empty());
        const std::int64_t worst = sampleChunk(tuning.chunk, {})->worst().rating.windowMs();
        QVERIFY2(worst >= 200 && worst <= 217, QByteArray::number(qint64{worst}));
    }

    void closesNoRollThatWasOpen() {
        const Tuning tuning = *tune(chunkOf(R"({"kind": "grass"}, {"kind": "road"})"), {}, {.windowMs = 200});
        QVERIFY(tuning.reached);
        for (Seed seed = 0; seed < 2000; ++seed) {
            QVERIFY2(rate(rollChunk(tuning.chunk, seed), {}, {}).crossable(),
                     QByteArray::number(quint64{seed}));
        }
    }

    void leavesWhatIsLocked() {
        const Chunk chunk = twoRoads(160);
        const Tuning tuning =
            *tune(chunk, {}, {200, {{0, Field::Interval}, {0, Field::Speed}, {2, Field::Speed}}});
        QVERIFY(tuning.reached);
        QVERIFY(tuning.chunk.lanes[0].settings[Field::Interval] == Setting::fixed(160));
        QVERIFY(tuning.chunk.lanes[0].settings[Field::Speed] == Setting::fixed(6000));
        QVERIFY(tuning.chunk.lanes[2].settings[Field::Speed] == Setting::fixed(6000));
    }

    void tellsTheNearestWhereLocksForbidMore() {
        const Chunk chunk = twoRoads(160);
        const Tuning tuning =
            *tune(chunk, {}, {200, {{0, Field::Interval}, {0, Field::Speed}, {0, Field::Gap}}});
        QVERIFY(!tuning.reached);
        QCOMPARE(tuning.sample.worst().rating.slack, Tick(8));
    }

    void canBeStopped() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!tune(twoRoads(160), {}, {}, stop.get_token()));
    }

    void matchingKeepsTheBurst() {
        const Chunk chunk = chunkOf(R"({"kind": "rail"}, {"kind": "road", "speed": 3, "cycle": 3})");
        const Chunk matched = *withPeriodMatched(chunk, 1, 0, 0);
        QVERIFY(matched.lanes[0] == chunk.lanes[0]);
        QCOMPARE(valuesOf(matched.lanes[1], {}, 0)[Field::Cycle], 3);
        QCOMPARE(valuesOf(matched.lanes[1], {}, 0)[Field::Interval], 500);
        QVERIFY(!withPeriodMatched(
            chunkOf(R"({"kind": "rail", "period": 200}, {"kind": "river", "speed": 1})"), 1, 0, 0));
    }

    void matchedLanesNeverDrift() {
        int matches = 0;
        QVERIFY(holds([&] {
            const Chunk chunk = anyChunk();
            if (chunk.laneCount() < 2 || !emits(chunk.lanes[0]) || !emits(chunk.lanes[1])) {
                return true;
            }
            const Seed seed = anySeed();
            const std::optional<Chunk> matched = withPeriodMatched(chunk, 0, 1, seed);
            matches += matched ? 1 : 0;
            const Terrain other = rollChunk(matched.value_or(chunk), anySeed());
            const Tick period = rollChunk(chunk, seed)[1].own.period;
            return !matched || (faultsOf(*matched).empty() && other[0].own.period == period &&
                                other[1].own.period == period);
        }));
        QVERIFY(matches > 5);
    }
};

LANESMITH_TEST(TuneTest)

} // namespace lanesmith::testing

#include "tune_test.moc"
