#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

#include <set>

namespace lanesmith::testing {

class RollsTest : public QObject {
    Q_OBJECT

    static std::set<std::int64_t> rollsOf(std::string_view json, Field field) {
        const Lane lane = laneOf(json);
        std::set<std::int64_t> rolls;
        for (Seed seed = 0; seed < 200; ++seed) {
            rolls.insert(valuesOf(lane, {}, seed)[field]);
        }
        return rolls;
    }

private slots:
    void diceAreSplitMix64() { QCOMPARE(Dice(0).bits(), 0xe220a8397b1dcdafU); }

    void rangesIncludeBothEnds() {
        QCOMPARE(rollsOf(R"({"kind": "road"})", Field::Cycle), (std::set<std::int64_t>{1, 2, 3, 4}));
        QCOMPARE(rollsOf(R"({"kind": "road"})", Field::Direction), (std::set<std::int64_t>{0, 1}));
        QCOMPARE(rollsOf(R"({"kind": "river"})", Field::Length), (std::set<std::int64_t>{2000, 3000}));
    }

    void autoIntervalsFollowTheFormulas() {
        const auto interval = [](std::string_view json) {
            return rolledLaneOf(json).own.values[Field::Interval];
        };
        QCOMPARE(interval(R"({"kind": "road", "speed": 3})"), 576);
        QCOMPARE(interval(R"({"kind": "road", "speed": 9})"), 400);
        QCOMPARE(interval(R"({"kind": "road", "speed": 0.07})"), 6429);
        QCOMPARE(interval(R"({"kind": "river", "speed": 1.3, "length": 2})"), 924);
    }

    void fixingOneFieldLeavesTheOtherRollsAlone() {
        QVERIFY(holds([] {
            const Seed seed = anySeed();
            Lane lane = laneOf(R"({"kind": "river"})");
            const LaneValues before = valuesOf(lane, {}, seed);
            lane.settings[Field::Speed] = Setting::fixed(anyIn(500, 4000));
            const LaneValues after = valuesOf(lane, {}, seed);
            const auto fraction = [&](const LaneValues& values) {
                return inSeconds(Tick(values[Field::Offset])) / inSeconds(periodOf(*lane.preset, values));
            };
            return before[Field::Cycle] == after[Field::Cycle] &&
                   before[Field::Length] == after[Field::Length] &&
                   before[Field::Direction] == after[Field::Direction] &&
                   std::abs(fraction(before) - fraction(after)) < 0.004;
        }));
    }

    void rollsFollowTheKeyAndNotTheRow() {
        const Terrain terrain =
            terrainOf(R"({"kind": "road"}, {"kind": "road"}, {"kind": "road", "key": 0})");
        QVERIFY(terrain[0] == terrain[2]);
        QVERIFY(terrain[0].own.values != terrain[1].own.values);
    }

    void eachPoliceCarRollsItsOwnSpeed() {
        std::set<Speed> speeds;
        forEachEmitted(rolledLaneOf(R"({"kind": "police"})").own, {Tick(0), Tick(200'000)},
                       [&](const Mover& car) { speeds.insert(car.speed); });
        QVERIFY(speeds.size() > 30);
        QVERIFY(*speeds.begin() >= Speed(7500) && *speeds.rbegin() <= Speed(15'000));
    }

    void aFrozenLaneMovesAlikeWithAnySeed() {
        QVERIFY(holds([] {
            const Chunk chunk = anyIn(0, 1) == 0 ? anyChunk() : anyLayeredChunk();
            const Seed seed = anySeed();
            const RolledLane rolled = rollLane(chunk.lanes[0], chunk.width(), seed);
            RolledLane again =
                rollLane(frozen(chunk.lanes[0], chunk.width(), seed), chunk.width(), anySeed());
            for (int index = 0; index < again.layerCount(); ++index) {
                again.layer(index).dice = rolled.layer(index).dice;
                again.layer(index).values[Field::RolledCount] =
                    rolled.layer(index).values[Field::RolledCount];
            }
            return again == rolled;
        }));
    }

    void aLaneInErrorStillRolls() {
        const RolledLane lane =
            rolledLaneOf(R"({"kind": "road", "speed": 0, "cycle": 99, "interval": 1, "gap": 0})");
        QCOMPARE(lane.own.slowest, Speed(50));
        QCOMPARE(lane.own.period, Tick(16));
    }

    void aTerrainKeepsItsRowsAsItsWindowMoves() {
        Terrain terrain(defaultWidth, -3);
        const Lane road = laneOf(R"({"kind": "road"})");
        for (Row row = -3; row < 100; ++row) {
            terrain.append(rollLane(road, defaultWidth, row));
            terrain.dropRowsBefore(row - 10);
        }
        QCOMPARE(terrain.rows(), (RowSpan{89, 100}));
        QVERIFY(terrain[89] == rollLane(road, defaultWidth, 89));
        QCOMPARE(terrain[88].kind, LaneKind::Grass);
    }
};

LANESMITH_TEST(RollsTest)

} // namespace lanesmith::testing

#include "rolls_test.moc"
