#include "tests/core/api/playing.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class InterventionsTest : public QObject {
    Q_OBJECT

    const ls::Pack m_pond = packOfLanes(R"(
        {"kind": "grass", "blocked": [0], "spawns": [{"column": 4, "table": "coins"}]},
        {"kind": "road", "speed": 1, "cycle": 1, "interval": 9000, "offset": 8000},
        {"kind": "pond"},
        {"kind": "grass", "spawns": [{"column": 1, "table": "coins"}]},
        {"kind": "grass"})");

private slots:
    void aReviveGoesBackToTheLastSafeTileWithScoreAndCoins() {
        ls::Run run(m_pond, "course", 0);
        QVERIFY(!run.revive());
        hopAlong({LS_UP, LS_RIGHT, LS_UP, LS_UP}, run);
        const ls_state dead = run.state();
        QCOMPARE(dead.player.ending, LS_DROWNED);
        QVERIFY(!run.shield(10) && !run.addScore(1) && !run.move(1, 1) && !run.end());

        run.advance(3000);
        QVERIFY(run.revive());
        const ls_state alive = run.state();
        QCOMPARE(std::tuple(alive.player.ending, alive.player.row, alive.player.x),
                 std::tuple(LS_PLAYING, 1, 5.5));
        QCOMPARE(std::pair(alive.score, alive.coins), std::pair(dead.score, std::int64_t{1}));
        QCOMPARE(alive.tick, 3159);
        QCOMPARE(eventsOf(run, LS_EVENT_REVIVED).size(), 1U);
        // The line waits for the next hop.
        run.advance(30'000);
        QCOMPARE(run.state().player.ending, LS_PLAYING);
        QCOMPARE(run.usage().used, LS_REVIVE);
    }

    void aReviveInALevelGivesOneLife() {
        const ls::Pack arcade(fixture("format-2/arcade.pack.json"));
        ls::Run run(arcade, arcade.scenario(0).id, 0);
        for (int second = 0; second < 20; ++second) {
            run.hop(second % 2 == 0 ? LS_LEFT : LS_RIGHT);
            run.advance(300);
        }
        QCOMPARE(run.progress()->lives, 0);
        QVERIFY(run.revive());
        QCOMPARE(run.progress()->lives, 1);
        QCOMPARE(run.state().player.ending, LS_PLAYING);
    }

    void aShieldHoldsForJustSoManyTicks() {
        ls::Run run(m_pond, "course", 0);
        QVERIFY(run.shield(200));
        hopAlong({LS_UP, LS_UP, LS_UP}, run);
        QCOMPARE(run.shieldLeft(), 80);
        QCOMPARE(eventsOf(run, LS_EVENT_SHIELDED).at(0).detail.death, LS_DROWNED);
        run.advance(80);
        QCOMPARE(run.state().player.ending, LS_PLAYING);
        run.advance(1);
        QCOMPARE(run.state().player.ending, LS_DROWNED);
    }

    void aMoveNeedsAPlaceToStand() {
        ls::Run run(m_pond, "course", 0);
        const std::uint64_t hash = run.state().hash;
        QVERIFY(!run.move(1, 0) && !run.move(3, 4) && !run.move(-1, 4) && !run.move(7, 4) && !run.move(1, 9));
        QCOMPARE(run.state().hash, hash);
        QCOMPARE(run.usage().used, 0);

        QVERIFY(run.move(4, 1));
        QCOMPARE(std::tuple(run.state().player.x, run.state().score, run.state().coins),
                 std::tuple(1.5, 4, 1));
        QCOMPARE(run.motion().from_row, 4.0);
        QVERIFY(run.move(6, 1));
        QCOMPARE(run.state().player.ending, LS_FINISHED);
    }

    void aPickupIsCollectedFromAfarOnce() {
        ls::Run run(m_pond, "course", 0);
        const ls_object coin = objectsOf(run, LS_COIN).at(1);
        QVERIFY(run.collectPickup(coin));
        QVERIFY(!run.collectPickup(coin) && !run.collectPickup(objectsOf(run, LS_TREE).at(0)));
        QCOMPARE(run.state().coins, 1);
        QCOMPARE(eventsOf(run, LS_EVENT_PICKUP).at(0).pickup.id, coin.id);
        QCOMPARE(objectsOf(run, LS_COIN).size(), 1U);
    }

    void theScoreIsAddedToAndTheRunEnded() {
        ls::Run run(m_pond, "course", 0);
        hopAlong({LS_UP}, run);
        QVERIFY(run.addScore(10));
        QCOMPARE(run.state().score, 11);
        QVERIFY(run.addScore(-99));
        QCOMPARE(run.state().score, 0);
        QVERIFY(run.end());
        QCOMPARE(run.state().player.ending, LS_STOPPED);
        QVERIFY(!run.revive());
    }

    void aFrozenReplayWithEveryKindEndsAsItSays() {
        const ls::Replay replay(fixture("format-2/helped.replay.json"));
        QCOMPARE(replay.usage().used, LS_REVIVE | LS_SHIELD | LS_MOVE | LS_END | LS_COLLECT | LS_ADD_SCORE);
        ls::Run run(replay);
        QCOMPARE(ls_run_add_score(run.get(), 1), LS_BAD_ARGUMENT);
        run.advance(100'000);
        QCOMPARE(run.state().hash, replay.info().hash);
    }

    void whateverIsDoneIsReplayedVerifiedAndRaced() {
        for (const char* file :
             {"format-1/game.pack.json", "format-2/game.pack.json", "format-2/arcade.pack.json"}) {
            const ls::Pack pack(fixture(file));
            QVERIFY2(holds([&] {
                         const char* scenario = pack.scenario(anyIndex(pack.info().scenario_count)).id;
                         const Seed seed = anySeed();
                         ls::Run run(pack, scenario, seed);
                         meddleWith(run);
                         const std::string text = run.replayText();
                         const ls::Replay replay(text);
                         ls::Run again(replay);
                         again.advance(100'000);
                         ls::Run(pack, scenario, seed).setGhost(&replay);
                         const ls_verdict verdict = pack.verify(text, {.allowed = run.usage().used});
                         return again.state().hash == run.state().hash && again.replayText() == text &&
                                verdict.objection == LS_VERIFIED && verdict.score == run.state().score;
                     }),
                     file);
        }
    }
};

LANESMITH_TEST(InterventionsTest)

} // namespace lanesmith::testing

#include "interventions_test.moc"
