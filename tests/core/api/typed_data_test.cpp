#include "core/api/lanesmith.hpp"
#include "tests/support/allocations.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// What a game is handed of declared properties and placed props.
class TypedDataTest : public QObject {
    Q_OBJECT

    const ls::Pack m_pack{contentsOf(sourcePath("tests/fixtures/format-2/typed.pack.json")).toStdString()};

    /// From left to right.
    static std::vector<ls_object> objectsOn(ls::Run& run, std::int64_t row) {
        std::vector<ls_object> objects;
        const ls_view view{row, row + 1, -9, 18};
        run.collect(objects, &view);
        std::ranges::sort(objects, {}, &ls_object::x);
        return objects;
    }

private slots:
    void defaultsAreFilledIn() {
        QCOMPARE(m_pack.info().properties, R"({"game":"ours","music":"calm"})");
        QCOMPARE(m_pack.scenario(0).properties, R"({"music":"calm"})");
        QVERIFY(QString(m_pack.declarations())
                    .startsWith(R"([{"name":"surface","type":"choice","on":["lane"],"default":"stone",)"));

        const ls::Run run(m_pack, "course", 0);
        QCOMPARE(run.lane(0).properties, R"({"surface":"stone"})");
        QCOMPARE(run.lane(0).chunk.properties, "");
        QCOMPARE(run.lane(1).properties, R"({"surface":"ice"})");
        QCOMPARE(run.lane(1).chunk.properties, R"({"music":"chase"})");
        QCOMPARE(run.lane(2).properties, R"({"surface":"sand","wind":[1,2]})");
        QCOMPARE(run.lane(3).properties, R"({"surface":"stone"})");
        const ls::Run replayed{ls::Replay(run.replayText())};
        QCOMPARE(replayed.lane(3).properties, R"({"surface":"stone"})");
    }

    void objectsHaveThoseOfWhatTheyCameFrom() {
        ls::Run run(m_pack, "course", 0);
        run.advance(1);
        const std::vector<ls_object> verge = objectsOn(run, 2);
        const std::vector<ls_object> road = objectsOn(run, 3);
        QCOMPARE(run.properties(verge.at(0), LS_OF_PROP), R"({"glow":"#102030"})");
        QCOMPARE(run.properties(verge.at(1), LS_OF_LAYER), R"({"damage":2})");
        QCOMPARE(run.properties(verge.at(1), LS_OF_THING), R"({"rare":true})");
        QCOMPARE(run.properties(verge.at(1), LS_OF_OBJECT), "");
        QCOMPARE(run.properties(verge.at(2), LS_OF_PROP), R"({"glow":"#ffd080"})");
        QCOMPARE(run.properties(verge.at(2), LS_OF_ITEM), "");

        std::set<std::string> ofCars;
        for (const ls_object& object : road) {
            ofCars.insert(run.properties(object, LS_OF_OBJECT));
            QCOMPARE(run.properties(object, LS_OF_LAYER), "");
        }
        QVERIFY(ofCars == std::set<std::string>({"", R"({"damage":1})", R"({"damage":7})"}));

        const char* json = nullptr;
        const std::int64_t before = allocationsSoFar();
        QCOMPARE(ls_run_get_properties(run.get(), &verge[1], LS_OF_LAYER, &json), LS_OK);
        QCOMPARE(ls_run_get_properties(run.get(), &verge[1], LS_OF_PROP, &json), LS_NONE);
        QCOMPARE(allocationsSoFar(), before);
        QCOMPARE(ls_run_get_properties(run.get(), &verge[1], 6, &json), LS_BAD_ARGUMENT);
    }

    void aPlacedPropIsListedWithItsName() {
        ls::Run run(m_pack, "course", 0);
        const std::vector<ls_object> road = objectsOn(run, 3);
        const ls_object fence = *std::ranges::find(road, LS_PROP, &ls_object::kind);
        QCOMPARE(fence.name, "fence");
        QVERIFY(fence.x == 10 && fence.length == 2 && fence.variant == 3);
    }

    void aPickupKeepsThemOnceItIsCollected() {
        ls::Run run(m_pack, "course", 0);
        run.hop(LS_UP);
        run.advance(100);
        QVERIFY(objectsOn(run, 1).empty());
        std::optional<ls_event> event;
        while ((event = run.nextEvent()) && event->kind != LS_EVENT_PICKUP) {
        }
        QCOMPARE(run.properties(event.value().pickup, LS_OF_ITEM), R"({"heals":2.5})");
        QCOMPARE(run.properties(event.value().pickup, LS_OF_SPAWN), R"({"rare":true})");
    }
};

LANESMITH_TEST(TypedDataTest)

} // namespace lanesmith::testing

#include "typed_data_test.moc"
