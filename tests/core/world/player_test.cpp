#include "core/world/crossing.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class PlayerTest : public QObject {
    Q_OBJECT

    /// A log of three tiles whose left end is at 3.2 at tick 0, drifting right by a tile in 100 ticks.
    static constexpr std::string_view driftingLog =
        R"({"kind": "river", "direction": "right", "speed": 3, "cycle": 1, "length": 3, "interval": 9000, "offset": 820})";

    Rules m_rules;
    Terrain m_terrain;
    Player m_player;

    void begin(std::string_view lanes, ScrollLine::State scroll = ScrollLine::State::Removed) {
        m_terrain = terrainOf(lanes);
        m_player = startPlayer({.row = -1, .scroll = scroll}, defaultWidth, m_rules);
    }

    StepEvents hopAt(int tick, Hop hop) {
        waitUntil(tick - 1);
        return step(m_player, m_terrain, m_rules, hop);
    }

    void waitUntil(int tick) {
        while (m_player.tick < Tick(tick) && !m_player.death) {
            step(m_player, m_terrain, m_rules, std::nullopt);
        }
    }

private slots:
    void aHopWaitsForTheCooldown() {
        begin(R"({"kind": "grass"})");
        QVERIFY(hopAt(0, Hop::Up).hopped);
        QVERIFY(hopAt(39, Hop::Up).refused);
        QVERIFY(hopAt(40, Hop::Up).hopped);
        QVERIFY(hasCrossed(m_player, m_terrain));
    }

    void aRefusedHopCostsNoCooldown() {
        begin(R"({"kind": "grass", "blocked": [4]})");
        QVERIFY(hopAt(0, Hop::Up).refused);
        QVERIFY(hopAt(1, Hop::Down).refused);
        for (int hop = 0; hop < 4; ++hop) {
            QVERIFY(hopAt(2 + 40 * hop, Hop::Left).hopped);
        }
        QVERIFY(hopAt(500, Hop::Left).refused);
        QCOMPARE(m_player.x, columnCentre(0));
    }

    void hoppingBackAndForwardScoresOnce() {
        begin(R"({"kind": "grass"})");
        QVERIFY(hopAt(0, Hop::Up).scored);
        hopAt(40, Hop::Down);
        QVERIFY(!hopAt(80, Hop::Up).scored);
        QCOMPARE(m_player.score(), 1);
    }

    void touchingACarIsNoOverlap() {
        // The nose reaches 4.2, the player's left side, at tick 620.
        begin(
            R"({"kind": "road", "direction": "right", "speed": 3, "cycle": 1, "interval": 9000, "offset": 0})");
        hopAt(0, Hop::Up);
        waitUntil(1000);
        QCOMPARE(m_player.death, Death::Car);
        QCOMPARE(m_player.tick, Tick(621));
    }

    void eachVehicleHasItsOwnDeath() {
        for (const auto& [lane, death] : {std::pair(R"({"kind": "police"})", Death::Police),
                                          std::pair(R"({"kind": "rail"})", Death::Train)}) {
            begin(lane);
            hopAt(0, Hop::Up);
            waitUntil(6000);
            QCOMPARE(m_player.death, death);
        }
    }

    void aLogSnapsAndCarries() {
        begin(driftingLog);
        hopAt(0, Hop::Up);
        QCOMPARE(m_player.x, milliTiles(4700));
        waitUntil(100);
        QCOMPARE(m_player.x, milliTiles(5700));
        waitUntil(1000);
        QCOMPARE(m_player.death, Death::CarriedAway);
        QCOMPARE(m_player.tick, Tick(430));
    }

    void leavingALogSnapsToTheColumn() {
        begin(driftingLog);
        hopAt(0, Hop::Up);
        hopAt(40, Hop::Up);
        QCOMPARE(m_player.x, columnCentre(5));
    }

    void aLogHoldsItsLeftEndAndNotItsRight() {
        for (const auto& [tick, drowns] :
             {std::pair(130, false), std::pair(131, true), std::pair(8830, true), std::pair(8831, false)}) {
            begin(driftingLog);
            hopAt(tick, Hop::Up);
            QCOMPARE(m_player.death == Death::Water, drowns);
        }
    }

    void aPondNeedsAPad() {
        begin(R"({"kind": "pond", "pads": [4]})");
        QVERIFY(!hopAt(0, Hop::Up).died);
        QVERIFY(hopAt(40, Hop::Right).died);
        QCOMPARE(m_player.death, Death::Water);
    }

    void theLineWaitsForTheFirstHop() {
        begin("", ScrollLine::State::Waiting);
        hopAt(10'000, Hop::Left);
        waitUntil(20'000);
        QCOMPARE(m_player.death, Death::LeftBehind);
        // 2.435 rows at a quarter of a row a second is 2922 ticks, and the line must then pass.
        QCOMPARE(m_player.tick, Tick(10'000 + 2922));
    }

    void theLineSpeedsUpWithTheLeadAndIsPulledAlong() {
        for (const auto& [lead, speed] :
             {std::pair(3249, 250), std::pair(3250, 1000), std::pair(5250, 2125), std::pair(7250, 3250)}) {
            ScrollLine line{ScrollLine::State::Moving, -milliTiles(lead)};
            line.advance(0, m_rules);
            QCOMPARE(line.position, Distance(speed) - milliTiles(lead));
        }
        ScrollLine line{ScrollLine::State::Moving, Distance(0)};
        line.advance(20, m_rules);
        QCOMPARE(line.position, oneTile * 11);
    }

    void rowOneMillionPlaysLikeRowZero() {
        QVERIFY(holds([&] {
            const Terrain near = rollChunk(anyChunk(), anySeed());
            Terrain far(near.width(), 1'000'000);
            for (Row row = 0; row < near.rows().end; ++row) {
                far.append(near[row]);
            }
            Route route;
            for (Tick tick; route.size() < 20; tick += Tick(anyIn(1, 120))) {
                route.push_back({tick, anyIn(0, 1) == 0 ? Hop::Up : allHops[anyIndex(allHops.size())]});
            }
            const auto played = [&](const Terrain& terrain) {
                return playRoute(startPlayer(crossingStart(terrain, Tick(0)), terrain.width(), m_rules),
                                 terrain, m_rules, route);
            };
            const Player a = played(near);
            const Player b = played(far);
            return a.tick == b.tick && a.x == b.x && a.death == b.death && a.score() == b.score() &&
                   stateHash(a) != stateHash(b);
        }));
    }
};

LANESMITH_TEST(PlayerTest)

} // namespace lanesmith::testing

#include "player_test.moc"
