#include "core/advice/last_chance.h"
#include "tests/support/attempts.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LastChanceTest : public QObject {
    Q_OBJECT

private slots:
    void whoStandsOnARoadCouldLeaveItInTheTickOfTheCrash() {
        const SharedPlan plan = planRun(
            courseOfLanes(R"({"kind": "road", "speed": 3, "cycle": 1, "interval": 2000, "offset": 0})"),
            "course");
        const Attempt attempt = attemptWith(plan, {{Tick(0)}}, Tick(3000));
        QCOMPARE(attempt.outcome.death, Death::Car);
        const LastChance chance = lastChanceOf(plan, attempt).value();
        QVERIFY(chance.route == (Route{{attempt.outcome.tick, Hop::Up}}));
        QCOMPARE(chance.wait(), Tick(0));
    }

    void whoHopsInTheWaterShouldHaveGoneForThePad() {
        const SharedPlan plan = planRun(courseOfLanes(R"({"kind": "pond", "pads": [3]})"), "course");
        const LastChance chance = lastChanceOf(plan, attemptWith(plan, {{Tick(50)}}, Tick(100))).value();
        QCOMPARE(chance.player.tick, Tick(49));
        QCOMPARE(chance.route.front().hop, Hop::Left);
    }

    void aDoomedPlayerIsTracedBackToBeforeTheirDeath() {
        const SharedPlan plan =
            planRun(courseOfLanes(R"({"kind": "grass"}, {"kind": "pond", "pads": [0]})"), "course");
        const Attempt attempt = attemptWith(plan, {{Tick(0)}}, Tick(9000));
        QCOMPARE(attempt.outcome.death, Death::LeftBehind);
        // Four hops to the left, and then the one that leaves the row.
        QCOMPARE(lastChanceOf(plan, attempt).value().route.front().tick, attempt.outcome.tick - Tick(40) * 4);
    }

    void thereIsNoneBeforeAWallOrWithoutADeath() {
        const SharedPlan plan = planRun(courseOfLanes(R"({"kind": "pond"})"), "course");
        QVERIFY(!lastChanceOf(plan, attemptWith(plan, {{Tick(50)}}, Tick(100))));
        QVERIFY(!lastChanceOf(plan, attemptWith(plan, {}, Tick(100))));
    }

    void itsRouteSavesTheRewoundRun() {
        const SharedPlan plan = planRun(sampleForPlay(), "cycles-car-wall");
        int saved = 0;
        QVERIFY(holds([&] {
            const Attempt attempt = wanderThrough(plan, anySeed());
            const std::optional<LastChance> chance = lastChanceOf(plan, attempt);
            if (!chance) {
                return true;
            }
            ++saved;
            Run run(plan, attempt.seed);
            run.playUntil(chance->player.tick, attempt.hops);
            run.playUntil(chance->route.back().tick, chance->route);
            return !run.player().death && run.score() > attempt.outcome.score;
        }));
        QVERIFY(saved > 10);
    }
};

LANESMITH_TEST(LastChanceTest)

} // namespace lanesmith::testing

#include "last_chance_test.moc"
