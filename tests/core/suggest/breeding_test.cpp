#include "core/suggest/breeder.h"
#include "core/suggest/likeness.h"
#include "core/suggest/places.h"
#include "core/suggest/pressure.h"
#include "core/world/faults.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class BreedingTest : public QObject {
    Q_OBJECT

    static bool nothingIsLocked(PartIndex /*at*/, Field /*field*/) { return false; }

private slots:
    void pressingNeverGivesAFaultOrChangesWhatIsLocked() {
        QVERIFY(holds([] {
            const Chunk chunk = anyLayeredChunk();
            const auto notches = static_cast<int>(anyIn(-mostPressure, mostPressure));
            const auto locked = static_cast<Field>(anyIndex(fieldCount - 1));
            return std::ranges::all_of(chunk.lanes, [&](const Lane& lane) {
                const Lane after = pressed(lane, notches, chunk.width(),
                                           [&](PartIndex, Field field) { return field == locked; });
                return !faultOf(after, chunk.width()) && after.settings[locked] == lane.settings[locked];
            });
        }));
    }

    void pressingMakesTrafficFasterAndDenserByRoundSteps() {
        const Lane road = laneOf(R"({"kind": "road", "speed": 3, "interval": 600})");
        const Lane harder = pressed(road, 3, 9, nothingIsLocked);
        QCOMPARE(harder.settings[Field::Speed], Setting::fixed(3500));
        QCOMPARE(harder.settings[Field::Interval], Setting::fixed(480));
        QCOMPARE(pressed(road, -3, 9, nothingIsLocked).settings[Field::Speed], Setting::fixed(2500));
        QCOMPARE(pressed(road, 0, 9, nothingIsLocked), road);
    }

    void anyChunkCanBeVariedAroundItsLocks() {
        QVERIFY(holds([] {
            Chunk like = anyLayeredChunk();
            like = withLanesInserted(like, 0, {Lane()});
            Brief brief = briefLike(like);
            const int locked = anyIndex(like.lanes.size());
            brief.lockedLanes = {locked};
            const Breeder breeder({}, brief, siteOf({}, brief));
            Draws draws{Dice(anySeed())};
            const Chunk child = breeder.chunkOf(breeder.conceive(static_cast<int>(anyIn(1, 10)), draws));
            std::set<std::int64_t> keys;
            const auto isNew = [&](const Lane& lane) { return keys.insert(lane.key).second; };
            return child.lanes.at(locked) == like.lanes[locked] && std::ranges::all_of(child.lanes, isNew);
        }));
    }

    void aMirrorImageOrAShiftInTimeIsANearCopyAndAnotherLaneIsNot() {
        const auto road = [](const std::string& keys) {
            return chunkOf(
                R"({"kind": "grass", "blocked": [0, 1, 2]}, {"kind": "road", "direction": "left", )" + keys +
                '}');
        };
        const Chunk chunk = road(R"("speed": 3)");
        QVERIFY(isNearCopy(chunk, mirrored(chunk), 1));
        QVERIFY(isNearCopy(chunk, road(R"("speed": 3, "offset": 77)"), 1));
        QVERIFY(isNearCopy(chunk, road(R"("speed": 3.1)"), wholeLane / 3));
        QVERIFY(!isNearCopy(chunk, road(R"("speed": 5)"), wholeLane / 3));
        QVERIFY(!isNearCopy(chunk, withLanesInserted(chunk, 1, {plainLane(LaneKind::Rail)}), wholeLane));
    }

    void placesAreSpreadEvenly() {
        Places many(60, difficultiesIn({1, 10}));
        QCOMPARE(many.openFor().at(1), 6);
        QCOMPARE(many.openFor().at(10), 6);

        Places few(2, difficultiesIn({1, 10}));
        QVERIFY(few.fill(2) && !few.fill(5) && few.fill(6) && few.allFilled());
    }
};

LANESMITH_TEST(BreedingTest)

} // namespace lanesmith::testing

#include "breeding_test.moc"
