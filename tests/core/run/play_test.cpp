#include "core/run/ghost.h"
#include "core/run/play.h"
#include "tests/support/attempts.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class PlayTest : public QObject {
    Q_OBJECT

    static Play onAMeadow(Presses presses) {
        const Project project = projectOf(R"("pool": [{"tag": "t"}])", {{"a", R"({"kind": "grass"})"}});
        return {planRun(project, "s"), 0, std::nullopt, presses};
    }

    static Route hopsAfterABurstOfPresses(Presses presses) {
        Play play = onAMeadow(presses);
        play.press(Hop::Up);
        play.advanceTo({Tick(10)});
        play.press(Hop::Left);
        play.press(Hop::Right);
        play.advanceTo({Tick(200)});
        return play.recorder().hops();
    }

private slots:
    void pressesDuringTheCooldownQueueOrTheLastWins() {
        QVERIFY(hopsAfterABurstOfPresses(Presses::Queue) ==
                (Route{{Tick(0), Hop::Up}, {Tick(40), Hop::Left}, {Tick(80), Hop::Right}}));
        QVERIFY(hopsAfterABurstOfPresses(Presses::LastWins) ==
                (Route{{Tick(0), Hop::Up}, {Tick(40), Hop::Right}}));
    }

    void aRewindForgetsWhatWasWaiting() {
        Play play = onAMeadow(Presses::Queue);
        play.advanceTo({Tick(50), 0.5});
        play.press(Hop::Up);
        play.rewindTo(Tick(20));
        QCOMPARE(play.now().ticksSince(Tick(20)), 0.0);
        QVERIFY(!play.hasHopWaiting() && play.recorder().isPractice());
    }

    void aScriptComesToTheSameEndAfterARewindWhateverIsPressed() {
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        for (Seed seed = 0; seed < 5; ++seed) {
            const Attempt attempt = wanderThrough(plan, seed);
            const Moment later{attempt.outcome.tick + Tick(100)};
            Play play(plan, attempt);
            play.advanceTo(later);
            play.rewindTo(attempt.outcome.tick / 2);
            play.press(Hop::Left);
            play.advanceTo(later);
            QVERIFY(play.isOver() && outcomeOf(play.run()) == attempt.outcome);
            QVERIFY(play.recorder().track() == ghostOf(plan, attempt).footprints);
            QCOMPARE(play.now().tick, later.tick);
        }
    }
};

LANESMITH_TEST(PlayTest)

} // namespace lanesmith::testing

#include "play_test.moc"
