#include "core/edit/chunk_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/format/chunk_file.h"
#include "core/world/faults.h"
#include "core/world/objects.h"
#include "core/world/trace.h"
#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class PatternEditsTest : public QObject {
    Q_OBJECT

    static Lane carAndTruck() {
        return laneOf(R"({"kind": "road", "direction": "right", "speed": 3, "period": 1000, "offset": 100,
            "objects": [{"phase": 600, "length": 3, "tint": "red"}, {"phase": 150, "length": 1.5, "tint": 2}]})");
    }

    static RolledLayer rolled(const Layer& layer, Seed seed = 0) {
        return rollLane({layer}, defaultWidth, seed).own;
    }

    static bool sameTraffic(const RolledLayer& a, const RolledLayer& b) {
        const auto shape = [](const Emission& emission) {
            return std::pair(emission.phase, emission.length);
        };
        return a.direction == b.direction && a.slowest == b.slowest && a.period == b.period &&
               std::ranges::equal(a.emissions(), b.emissions(), {}, shape, shape);
    }

    static std::string causeOf(std::string_view fields) {
        return faultOf(laneOf("{" + std::string(fields) + "}"), defaultWidth).value_or(Fault()).cause;
    }

private slots:
    void objectsComeAtTheirPhasesLessTheOffset() {
        QVERIFY(emissionsOf(rolled(carAndTruck()), {Tick(0), Tick(2000)}) ==
                (std::vector{Tick(50), Tick(500), Tick(1050), Tick(1500)}));
        std::vector<WorldObject> objects;
        collectObjects(rollChunk({.lanes = {carAndTruck()}}, 0), {0, 1}, {Distance(0), oneTile * 9},
                       Tick(1000), objects);
        QCOMPARE(objects.size(), 2U);
        QCOMPARE(objects[0].kind, ObjectKind::Car);
        QCOMPARE(objects[1].kind, ObjectKind::Truck);
    }

    void aLaneIsTheSameAsAPatternAndBack() {
        QVERIFY(holds([] {
            const Lane lane =
                withKind(anyLane(defaultWidth), anyIn(0, 1) == 0 ? LaneKind::Road : LaneKind::River);
            const Seed seed = anySeed();
            const Lane pattern{asPattern(lane, rolled(lane, seed))};
            const Lane saved = readChunk(writeChunk({.lanes = {pattern}}), "a").value->lanes[0];
            return faultOf(lane, defaultWidth) ||
                   (pattern.isPattern() && saved == pattern && !faultOf(pattern, defaultWidth) &&
                    sameTraffic(rolled(lane, seed), rolled(pattern, seed)) &&
                    sameTraffic(rolled(lane, seed), rolled(asBursts(pattern, rolled(pattern, seed)), seed)));
        }));
    }

    void oneObjectIsMovedResizedAddedAndRemoved() {
        Layer lane = carAndTruck();
        QCOMPARE(objectEmittedAt(rolled(lane), Tick(-500)), 0);
        QVERIFY(!objectEmittedAt(rolled(lane), Tick(501)));
        lane = withObjectMoved(lane, rolled(lane), 1, Tick(2900));
        lane = withObjectResized(lane, 1, milliTiles(1250));
        lane = withObjectAdded(lane, rolled(lane), Tick(200), oneTile);
        QVERIFY(Lane{withoutObject(lane, 0)} ==
                laneOf(R"({"kind": "road", "direction": "right", "speed": 3, "period": 1000, "offset": 100,
                    "objects": [{"phase": 0, "length": 1.25, "tint": 2}, {"phase": 300, "length": 1}]})"));
        QCOMPARE(withoutObject(withoutObject(carAndTruck(), 0), 0).objectCount(), 1);
    }

    void addingFillsTheGapsWithoutAnOverlap() {
        Layer lane = laneOf(R"({"kind": "river", "speed": 2, "objects": [{"phase": 0, "length": 3}]})");
        for (int attempt = 0; attempt < 20; ++attempt) {
            lane = withObjectAdded(lane, rolled(lane));
        }
        QCOMPARE(lane.objectCount(), 4);
        QVERIFY(!faultOf({lane}, defaultWidth));
    }

    void faultsNameTheObject() {
        QCOMPARE(causeOf(R"("kind": "road", "speed": 3, "period": 450,
                            "objects": [{"phase": 0, "length": 1.5}, {"phase": 150, "length": 3}])"),
                 "");
        QCOMPARE(causeOf(R"("kind": "road", "speed": 3, "period": {"min": 449, "max": 900},
                            "objects": [{"phase": 0, "length": 1.5}, {"phase": 150, "length": 3}])"),
                 "object 1: it overlaps object 0 at speed 3 and period 449");
        QCOMPARE(causeOf(R"("kind": "road", "period": 900, "objects": [{"phase": 900, "length": 1}])"),
                 "object 0: phase is 900, and must be from 0 to 899");
        QCOMPARE(
            causeOf(
                R"("kind": "road", "speed": 3, "objects": [{"phase": {"min": 0, "max": 51}, "length": 1.5},
                                                                    {"phase": {"min": 200, "max": 400}, "length": 1}])"),
            "object 0: it overlaps object 1 at speed 3 and period 1800");
        QCOMPARE(causeOf(R"("kind": "road", "speed": 200, "objects": [{"phase": 0, "length": 0.5}])"),
                 "object 0: at speed 200, it moves further than its own length in one tick");
    }

    void aMirroredChunkIsItsMirrorImage() {
        QVERIFY(holds([] {
            Chunk chunk = anyChunk();
            for (Lane& lane : chunk.lanes) {
                lane = withSetting(lane, Field::Direction, Setting::fixed(anyIn(0, 1)));
            }
            const Terrain before = rollChunk(chunk, 1);
            const Terrain after = rollChunk(mirrored(chunk), 1);
            const int row = anyIndex(chunk.lanes.size());
            const int column = anyIndex(chunk.width());
            const int opposite = chunk.width() - 1 - column;
            const Tick tick(anyIn(0, 5000));
            const auto tile = [](int at) { return Extent{oneTile * at, oneTile * (at + 1)}; };
            return mirrored(mirrored(chunk)) == chunk &&
                   tileAt(chunk.lanes[row], column) == tileAt(mirrored(chunk).lanes[row], opposite) &&
                   emissionOver(before[row], tile(column), tick) ==
                       emissionOver(after[row], tile(opposite), tick);
        }));
    }

    void spawnsFollowAMirror() {
        QVERIFY(mirrored(chunkOf(R"(
            {"kind": "grass", "spawns": [{"column": 1, "table": "t"}], "props": [{"column": -4, "size": 3}]},
            {"kind": "river", "length": 4, "spawns": [{"log_tile": 0, "table": "t"}]})")) == chunkOf(R"(
            {"kind": "grass", "spawns": [{"column": 7, "table": "t"}], "props": [{"column": 10, "size": 3}]},
            {"kind": "river", "length": 4, "spawns": [{"log_tile": 3, "table": "t"}]})"));
    }

    void reversedLanesKeepTheirRolls() {
        QVERIFY(reversed(chunkOf(R"({"kind": "road"}, {"kind": "rail"})")) ==
                chunkOf(R"({"kind": "rail", "key": 1}, {"kind": "road", "key": 0})"));
    }
};

LANESMITH_TEST(PatternEditsTest)

} // namespace lanesmith::testing

#include "pattern_edits_test.moc"
