#include "core/run/foothold.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class FootholdTest : public QObject {
    Q_OBJECT

private slots:
    void movesAsideForATreeOrToAPadAndBackFromOpenWater() {
        const Terrain terrain = terrainOf(
            R"({"kind": "grass", "blocked": [3, 4]}, {"kind": "pond", "pads": [7]}, {"kind": "pond"})");
        QCOMPARE(footholdNear({.row = 0, .column = 4}, terrain, {}).column, 5);
        QCOMPARE(footholdNear({.row = 0, .column = 1}, terrain, {}).column, 1);
        const Start start = footholdNear({.row = 2}, terrain, {});
        QCOMPARE(start.row, 1);
        QCOMPARE(start.column, 7);
    }

    void nobodyDiesInTheTickThatTheyStart() {
        QVERIFY(holds([] {
            const Terrain terrain = rollChunk(anyChunk(), anySeed());
            const Start start =
                footholdNear({Tick(anyIn(-9000, 9000)), anyIn(-1, terrain.rows().end)}, terrain, {});
            Player player = startPlayer(start, terrain.width(), {});
            return !step(player, terrain, {}, std::nullopt).died;
        }));
    }
};

LANESMITH_TEST(FootholdTest)

} // namespace lanesmith::testing

#include "foothold_test.moc"
