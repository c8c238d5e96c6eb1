#include "core/world/objects.h"
#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class TrafficTest : public QObject {
    Q_OBJECT

    static std::vector<WorldObject> objectsAt(const Terrain& terrain, Tick tick) {
        std::vector<WorldObject> objects;
        collectObjects(terrain, terrain.rows(), {oneTile * -30, oneTile * 40}, tick, objects);
        return objects;
    }

private slots:
    void aNoseStartsTwoTilesBeforeTheUpstreamEdge() {
        const Emission shape{.length = milliTiles(1500)};
        const Mover car{Tick(100), Speed(3000), &shape};
        const RolledLane right = rolledLaneOf(R"({"kind": "road", "direction": "right"})");
        QCOMPARE(extentAt(right.own, car, Tick(100)), (Extent{milliTiles(-3500), milliTiles(-2000)}));
        const RolledLane left = rolledLaneOf(R"({"kind": "road", "direction": "left"})");
        QCOMPARE(extentAt(left.own, car, Tick(400)), (Extent{milliTiles(8000), milliTiles(9500)}));
    }

    void seekingEqualsPlaying() {
        QVERIFY(holds([] {
            const Terrain terrain = rollChunk(anyIn(0, 1) == 0 ? anyChunk() : anyLayeredChunk(), anySeed());
            const Tick from(anyIn(-limits::maxTick, limits::maxTick));
            const Tick ticks(anyIn(1, 200));
            const std::vector<WorldObject> sought = objectsAt(terrain, from + ticks);
            return std::ranges::all_of(objectsAt(terrain, from), [&](WorldObject played) {
                for (Tick tick; tick < ticks; tick += oneTick) {
                    played.extent.begin += played.velocity * oneTick;
                    played.extent.end += played.velocity * oneTick;
                }
                const bool inView = played.extent.overlaps({oneTile * -30, oneTile * 40});
                return std::ranges::count(sought, played) == (inView ? 1 : 0);
            });
        }));
    }

    void passingTicksAreThoseInWhichThePlaceIsOverlapped() {
        QVERIFY(holds([] {
            const Terrain terrain = rollChunk(anyChunk(), anySeed());
            const RolledLayer& lane = terrain[0].own;
            const Distance x(anyIn(-5 * oneTile.count(), 12 * oneTile.count()));
            const Extent place{x, x + Distance(anyIn(1, oneTile.count()))};
            const Tick from(anyIn(-5000, 5000));
            const TickSpan ticks{from, from + Tick(600)};

            std::vector<TickSpan> passings;
            forEachPassing(lane, place, ticks,
                           [&](const Mover&, TickSpan over) { passings.push_back(over); });
            std::vector<Mover> movers;
            forEachEmitted(lane, {from - Tick(30'000), from + Tick(10'000)},
                           [&](const Mover& mover) { movers.push_back(mover); });
            for (Tick tick = ticks.begin; tick < ticks.end; tick += oneTick) {
                const bool overlapped = std::ranges::any_of(
                    movers, [&](const Mover& mover) { return extentAt(lane, mover, tick).overlaps(place); });
                const bool listed =
                    std::ranges::any_of(passings, [&](TickSpan s) { return s.contains(tick); });
                if (listed != overlapped) {
                    return false;
                }
            }
            return true;
        }));
    }

    void objectsTellTreesFromRocksAndCarsFromTrucks() {
        const Terrain terrain = terrainOf(R"({"kind": "grass", "blocked": [1, 2], "rocks": [2]},
                                             {"kind": "road", "length": 2.2})");
        const std::vector<WorldObject> objects = objectsAt(terrain, Tick(0));
        QCOMPARE(objects.at(0).kind, ObjectKind::Tree);
        QCOMPARE(objects.at(1).kind, ObjectKind::Rock);
        QCOMPARE(objects.at(2).kind, ObjectKind::Truck);
    }
};

LANESMITH_TEST(TrafficTest)

} // namespace lanesmith::testing

#include "traffic_test.moc"
