#include "tests/core/api/playing.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// The world of a scenario, for a game that brings its own player.
class WorldAloneTest : public QObject {
    Q_OBJECT

    const ls::Pack m_pack{fixture("format-1/game.pack.json")};

    static auto listed(const std::vector<ls_object>& objects) {
        std::set<std::tuple<std::uint64_t, std::int64_t, double, int>> list;
        for (const ls_object& object : objects) {
            list.emplace(object.id, object.row, object.x, object.kind);
        }
        return list;
    }

    static auto listedIn(ls::World& world, const ls_view& view, std::int64_t tick) {
        std::vector<ls_object> objects;
        world.collect(objects, view, tick);
        return listed(objects);
    }

private slots:
    void itIsWhatARunMeetsThere() {
        QVERIFY(holds([&] {
            const Seed seed = anySeed();
            const char* scenario = anyIn(0, 1) == 0 ? "endless" : "ruled";
            ls::Run run(m_pack, scenario, seed);
            run.advance(static_cast<int>(anyIn(1, 5000)));
            for (std::int64_t row = anyIn(20, 900); !run.move(row, 4);) {
                ++row;
            }
            const ls_state state = run.state();
            // Beyond the player, who may have landed on a coin.
            const ls_view view{state.player.row + 1, state.view.end_row, -5, 14};
            std::vector<ls_object> objects;
            run.collect(objects, &view);
            ls::World world(m_pack, scenario, seed);
            return listedIn(world, view, state.tick) == listed(objects) && !objects.empty() &&
                   world.lane(view.first_row, state.tick).chunk.index == run.lane(view.first_row).chunk.index;
        }));
    }

    void theOrderOfQuestionsChangesNoAnswer() {
        ls::World wandered(m_pack, "ruled", 9);
        QVERIFY(holds([&] {
            const std::int64_t row = anyIn(-20, 3000);
            const ls_view view{row, row + anyIn(0, 80), 0, 9};
            const std::int64_t tick = anyIn(0, 1'000'000);
            ls::World fresh(m_pack, "ruled", 9);
            return listedIn(wandered, view, tick) == listedIn(fresh, view, tick);
        }));
    }

    void aFootingSaysWhatAPlayerWouldMeet() {
        ls::World world(packOfLanes(R"(
            {"kind": "grass", "blocked": [0]},
            {"kind": "road", "direction": "left", "speed": 3, "cycle": 1, "interval": 3000, "offset": 300},
            {"kind": "pond"},
            {"kind": "river", "direction": "right", "speed": 2})"),
                        "course", 0);
        QCOMPARE(world.footing(1, 0.2, 0).blocked, 1);
        QCOMPARE(world.footing(1, 1.2, 0).x, 1.5);
        QCOMPARE(world.footing(2, 7.75, 100).death, LS_HIT_BY_CAR);
        QCOMPARE(world.footing(2, 2.5, 100).death, LS_PLAYING);
        QCOMPARE(world.footing(3, 4.5, 0).death, LS_DROWNED);

        std::vector<ls_object> logs;
        world.collect(logs, {4, 5, 3, 6}, 900);
        const ls_footing afloat = world.footing(4, logs.at(0).x, 900);
        QCOMPARE(std::pair(afloat.death, afloat.drift), std::pair(int{LS_PLAYING}, 2.0));
    }

    void whatIsOutOfRangeIsRefused() {
        ls::World world(m_pack, "endless", 0);
        std::vector<ls_object> objects;
        QVERIFY_THROWS_EXCEPTION(ls::Error, std::ignore = world.lane(10'000'001, 0));
        QVERIFY_THROWS_EXCEPTION(ls::Error, std::ignore = world.lane(0, -1));
        QVERIFY_THROWS_EXCEPTION(ls::Error, std::ignore = world.footing(0, NAN, 0));
        QVERIFY_THROWS_EXCEPTION(ls::Error, world.collect(objects, {0, 1001, 0, 9}, 0));
    }
};

LANESMITH_TEST(WorldAloneTest)

} // namespace lanesmith::testing

#include "world_test.moc"
