#include "core/world/crossing.h"
#include "core/world/faults.h"
#include "core/world/place.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LayersTest : public QObject {
    Q_OBJECT

    /// After a hop up from column 4 at `tick`, and standing until `until`.
    static Player hoppedOnto(std::string_view lane, int tick, int until = 0, const Rules& rules = {}) {
        const Terrain terrain = terrainOf(lane);
        Player player = startPlayer({Tick(tick), -1, {}, ScrollLine::State::Removed}, defaultWidth, rules);
        step(player, terrain, rules, Hop::Up);
        while (!player.death && player.tick < Tick(until)) {
            step(player, terrain, rules, std::nullopt);
        }
        return player;
    }

private slots:
    void spikesKillInTheTickThatTheyComeOn() {
        constexpr auto lane = R"({"kind": "grass", "layers": [{"does": "blocks", "columns": [0]},
            {"does": "kills", "columns": [4], "pulse": {"period": 900, "on": 300, "offset": 400}}]})";
        const Player player = hoppedOnto(lane, 0, 2000);
        QCOMPARE(player.tick, Tick(500));
        QVERIFY(player.death == Death::Hazard && player.killer == PartIndex{2});
        QVERIFY(hoppedOnto(lane, 799).death && !hoppedOnto(lane, 800).death);
    }

    void aGateRefusesAHopAndSparesWhoeverIsThere() {
        constexpr auto lane =
            R"({"kind": "grass", "layers": [{"does": "blocks", "columns": [4], "pulse": {"period": 900, "on": 450, "offset": 0}}]})";
        QCOMPARE(hoppedOnto(lane, 449).row, -1);
        const Player inside = hoppedOnto(lane, 450, 3000);
        QVERIFY(inside.row == 0 && !inside.death);
    }

    void aPlayerLandsOnWhatIsOffAndThenDrowns() {
        const Player player =
            hoppedOnto(R"({"kind": "river", "direction": "right", "speed": 1, "cycle": 1, "length": 9,
            "offset": 2430, "pulse": {"on": 0}})",
                       0);
        QVERIFY(player.death == Death::Water && player.killer == PartIndex{0});
        QCOMPARE(player.x, milliTiles(4600));
    }

    void anObjectsOwnPulseWins() {
        const RolledLane lane = rolledLaneOf(
            R"({"kind": "river", "offset": 0, "pulse": {"on": 100}, "layers": [{"does": "kills"}],
            "objects": [{"phase": 0, "length": 1}, {"phase": 900, "length": 1, "pulse": {"on": 200}}]})");
        QCOMPARE(lane.own.emissions()[0].pulse.on, Tick(100));
        QCOMPARE(lane.own.emissions()[1].pulse.on, Tick(200));
        QVERIFY(!lane.layer(1).pulses);
    }

    void seatsFollowTheFormulaForAnyLength() {
        QVERIFY(holds([] {
            Lane lane = laneOf(
                R"({"kind": "river", "direction": "left", "speed": 1, "cycle": 1, "interval": 9000, "offset": 0})");
            const std::int64_t thousandths = anyIn(100, 6000);
            lane.settings[Field::Length] = Setting::fixed(thousandths);
            const std::int64_t length = milliTiles(thousandths).count();
            const std::int64_t seats = std::max<std::int64_t>(1, (thousandths + 500) / 1000);
            const std::int64_t from =
                anyIn(0, 1) == 0
                    ? anyIn(0, length - 1)
                    : std::max<std::int64_t>(length * anyIn(0, seats - 1) / seats - anyIn(0, 1), 0);
            // At tick 0, its nose is two tiles to the right of the field.
            const Distance left = oneTile * (defaultWidth + 2);
            const auto seat = seatAt(rollLane(lane, defaultWidth, 0), left + Distance(from), Tick(0));
            return seat &&
                   seat->centre == left + Distance((2 * (from * seats / length) + 1) * length / (2 * seats));
        }));
    }

    void logsLaidEndToEndLeaveNoWaterBetweenThem() {
        const Lane lane =
            laneOf(R"({"kind": "river", "direction": "right", "speed": 1.719, "period": 4189, "offset": 0,
            "objects": [{"phase": 0, "length": 2}, {"phase": 349, "length": 3}]})");
        QVERIFY(!faultOf(lane, defaultWidth) && laysLogsEndToEnd(lane));
        const RolledLane rolled = rollLane(lane, defaultWidth, 0);
        std::vector<Extent> seats;
        forEachSeat(rolled, {oneTile * -8, oneTile * -1},
                    [&](const Seat& seat) { seats.push_back(seat.extent); });
        std::ranges::sort(seats, {}, &Extent::begin);
        QCOMPARE(seats.size(), 5U);
        QVERIFY(std::ranges::adjacent_find(
                    seats, [](Extent one, Extent next) { return one.end != next.begin; }) == seats.end());
    }

    void aBeltSnapsToItsOwnTilesAndCarriesOffTheField() {
        constexpr auto belt = R"({"kind": "belt", "direction": "left", "speed": 1.5, "offset": 30})";
        // Its edges are at -0.25 modulo one tile.
        QCOMPARE(hoppedOnto(belt, 20).x, milliTiles(4250));
        const Player player = hoppedOnto(belt, 20, 5000);
        QVERIFY(player.death == Death::CarriedAway);
        QCOMPARE(player.tick, Tick(20 + 850 + 1));
    }

    void aRiderKeepsToTheNoseOfWhatItNames() {
        const RolledLane lane =
            rolledLaneOf(R"({"kind": "river", "speed": {"min": 1, "max": 2}, "period": 3000,
            "objects": [{"phase": 0, "length": 3}, {"phase": 1500, "length": 2, "thing": "crocodile"}],
            "layers": [{"does": "kills", "rides": "crocodile", "from": 0.5, "length": 4}]})",
                         7);
        const RolledLayer& rider = lane.layer(1);
        QCOMPARE(rider.emissionCount, 1U);
        const Emission& body = *std::ranges::find(lane.own.emissions(), 1, &Emission::object);
        const auto flow = [&](const RolledLayer& layer, const Emission& shape) {
            return alongFlow(layer, extentAt(layer, {shape.phase, layer.slowest, &shape}, Tick(777)));
        };
        const Extent below = flow(lane.own, body);
        QCOMPARE(flow(rider, rider.emissions()[0]), (Extent{below.begin, below.end - oneTile / 2}));
    }

    void rolledColumnsComeInTheirNumberAndEvenly() {
        const Lane lane = laneOf(
            R"({"kind": "grass", "blocked": [0], "rolled_among": [0, 2, 3, 4, 5], "rolled_count": {"min": 1, "max": 3}})");
        std::map<int, int> counts;
        std::map<int, int> columns;
        for (Seed seed = 0; seed < 1200; ++seed) {
            const Columns rolled = rollLane(lane, defaultWidth, seed).own.columns;
            ++counts[rolled.size()];
            rolled.forEach([&](int column) { ++columns[column]; });
        }
        QVERIFY(counts.size() == 3 && columns.size() == 5 && columns[0] == 1200);
        for (const int column : {2, 3, 4, 5}) {
            QVERIFY(std::abs(columns[column] - 600) < 60 && std::abs(counts[std::min(column, 4)] - 400) < 60);
        }
    }

    void theRulesCanMoveTheStartAndForbidSideHops() {
        const Rules rules{.startColumn = 1, .sideHops = false};
        Player player = startPlayer({}, defaultWidth, rules);
        QCOMPARE(player.x, columnCentre(1));
        QVERIFY(step(player, Terrain(), rules, Hop::Right).refused &&
                step(player, Terrain(), rules, Hop::Up).hopped);
        QVERIFY(!startFaultOf({.statedWidth = 3}, {.startColumn = 2}) &&
                startFaultOf({.statedWidth = 3}, {.startColumn = 3}));
    }

    void safeStretchesAreJustTheTicksThatThePlayerLivesThrough() {
        QVERIFY(holds([] {
            const RolledLane lane = rollLane(anyLayeredChunk().lanes[0], defaultWidth, anySeed());
            const Tick first(anyIn(-limits::maxTick, limits::maxTick));
            const TickSpan ticks{first, first + Tick(1500)};
            const Distance reach(anyIn(1, oneTile.count()));
            const auto seat = seatAt(lane, columnCentre(anyIndex(defaultWidth)), first);
            if (!seat) {
                return true;
            }
            std::vector<TickSpan> safe;
            forEachSafeStretch(lane, *seat, reach, {ticks, Tick(0), ticks.end},
                               [&](TickSpan each) { safe.push_back(each); });
            for (Tick tick = first; tick < ticks.end; tick += oneTick) {
                const bool lives = !fateAt(lane, Glide{seat->centre, lane.drift}.at(tick), reach, tick);
                if (std::ranges::count_if(safe, [&](TickSpan each) { return each.contains(tick); }) !=
                    static_cast<int>(lives)) {
                    return false;
                }
            }
            return true;
        }));
    }
};

LANESMITH_TEST(LayersTest)

} // namespace lanesmith::testing

#include "layers_test.moc"
