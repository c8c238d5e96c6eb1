#include "core/edit/chunk_edits.h"
#include "core/edit/ids.h"
#include "core/edit/lane_edits.h"
#include "core/edit/project_edits.h"
#include "core/edit/timing_edits.h"
#include "core/format/chunk_file.h"
#include "core/world/faults.h"
#include "core/world/trace.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void insertingALaneRollsNoOtherAgain() {
        QVERIFY(holds([] {
            const Chunk before = anyChunk();
            const int index = anyIndex(before.lanes.size() + 1);
            const Chunk saved =
                *readChunk(writeChunk(withLanesInserted(before, index, {before.lanes[0]})), "a").value;
            return withoutLanes(saved, {index}) == before &&
                   std::ranges::count(saved.lanes, saved.lanes[index].key, &Lane::key) == 1;
        }));
    }

    void movedLanesKeepTheirOrderAndKeys() {
        const Chunk chunk =
            chunkOf(R"({"kind": "road"}, {"kind": "rail"}, {"kind": "river"}, {"kind": "pond"})");
        QVERIFY(withLanesMoved(chunk, {0, 2}, 2).lanes ==
                (std::vector{chunk.lanes[1], chunk.lanes[3], chunk.lanes[0], chunk.lanes[2]}));
    }

    void aFullChunkTakesNoMoreLanes() {
        const Chunk full = withLanesInserted({}, 0, std::vector<Lane>(limits::maxLanes));
        QCOMPARE(withLanesInserted(full, 0, {Lane()}).laneCount(), limits::maxLanes);
    }

    void changingKindGivesALaneWithoutAFault() {
        QVERIFY(holds([] {
            const Lane lane = withKind(anyLane(defaultWidth), allLaneKinds[anyIndex(allLaneKinds.size())]);
            const Lane changed =
                withKind(lane, lane.kind() == LaneKind::Road ? LaneKind::River : LaneKind::Road);
            return !faultOf(changed, defaultWidth) && changed.key == lane.key;
        }));
        QVERIFY(withKind(laneOf(R"({"kind": "road", "direction": "left", "speed": 2})"), LaneKind::Rail) ==
                laneOf(R"({"kind": "rail", "direction": "left"})"));
    }

    void delayingShiftsEveryEmissionAndPulse() {
        QVERIFY(holds([] {
            const Lane lane = anyLayeredChunk().lanes[0];
            const Seed seed = anySeed();
            const Tick delay(anyIn(-5000, 5000));
            const RolledLane before = rollLane(lane, defaultWidth, seed);
            const RolledLane after = rollLane(delayed(lane, defaultWidth, seed, delay), defaultWidth, seed);
            const auto isShifted = [&](Tick old, Tick shifted) { return shifted == old + delay; };
            const TickSpan early{Tick(0), Tick(9000)};
            const TickSpan late{delay, delay + Tick(9000)};
            bool shifted = true;
            for (int index = 0; index < lane.layerCount(); ++index) {
                const RolledLayer& was = before.layer(index);
                const RolledLayer& is = after.layer(index);
                shifted &=
                    std::ranges::equal(emissionsOf(was, early), emissionsOf(is, late), isShifted) &&
                    std::ranges::equal(onsetsOf(was.pulse, early), onsetsOf(is.pulse, late), isShifted);
            }
            return shifted;
        }));
    }

    void paintGoesOnlyWhereItBelongs() {
        const Lane grass = laneOf(R"({"kind": "grass"})");
        QCOMPARE(tileAt(painted(painted(grass, 2, Tile::Rock), 2, Tile::Tree), 2), Tile::Tree);
        QVERIFY(painted(painted(grass, 2, Tile::Rock), 2, Tile::Open) == grass);
        QVERIFY(painted(grass, 2, Tile::Pad) == grass);
        QCOMPARE(tileAt(painted(laneOf(R"({"kind": "pond"})"), 2, Tile::Pad), 2), Tile::Pad);
    }

    void narrowingDropsWhatFallsOutside() {
        QVERIFY(withWidth(chunkOf(R"({"kind": "grass", "blocked": [1, 8], "rocks": [8]})"), 5) ==
                chunkOf(R"({"kind": "grass", "blocked": [1]})", 5));
    }

    void aSwappedPatchUndoesItself() {
        const Project before{.chunks = {{"a", starterChunk()}}};
        Project project = before;
        Patch patch = renameChunk(project, "a", "b");
        swapInto(project, patch);
        QVERIFY(project.chunks.contains("b") && !project.chunks.contains("a"));
        swapInto(project, patch);
        QVERIFY(project == before);
    }

    void anIdIsAlwaysAPlainFileName() {
        for (const char* id :
             {"", "../up", "a/b", "a\\b", ".hidden", "c:", "line\nbreak", "CON", "com1.old"}) {
            QVERIFY2(idRefusal(id), id);
        }
        QVERIFY(!idRefusal("Überweg 2"));
        QCOMPARE(freeId("bridge-2", [](const std::string& id) { return id < "bridge-4"; }), "bridge-4");
        const auto copyOf = [](const std::string& original) {
            return freeId(original, [&](const std::string& id) { return id == original; });
        };
        QCOMPARE(copyOf("level-10"), "level-11");
        QCOMPARE(copyOf("layout-07"), "layout-07-2");
        QCOMPARE(copyOf("a-99999999999"), "a-99999999999-2");
    }
};

LANESMITH_TEST(EditsTest)

} // namespace lanesmith::testing

#include "edits_test.moc"
