#include "core/format/pack_file.h"
#include "tests/core/api/playing.h"
#include "tests/support/attempts.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// What a game needs to draw and to explain a run.
class DetailsTest : public QObject {
    Q_OBJECT

    /// Its car reaches a player in column 4 at tick 325 or so.
    const ls::Pack m_road = packOfLanes(R"(
        {"kind": "road", "direction": "left", "speed": 3, "cycle": 1, "interval": 3000, "offset": 300},
        {"kind": "grass", "blocked": [3]},
        {"kind": "rail", "counter": 1690})");

    [[nodiscard]] std::int64_t tickOfTheCrash() const {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_UP}, run);
        run.advance(1000);
        return eventsOf(run, LS_EVENT_DEATH).at(0).tick;
    }

private slots:
    void aHopIsDrawnBetweenTicks() {
        ls::Run run(m_road, "course", 0);
        run.hop(LS_LEFT);
        run.update(10.5 / 300);
        const ls_motion motion = run.motion();
        QCOMPARE(motion.fraction, 0.5);
        QCOMPARE(motion.hop_progress, 9.5 / 40);
        QCOMPARE(std::pair(motion.from_row, motion.from_x), std::pair(0.0, 4.5));
        QCOMPARE(motion.x, 4.5 - 9.5 / 40);
    }

    void theCameraLineMovesInEveryFrameOfAFastScreen() {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_LEFT}, run);
        for (int frame = 0; frame < 100; ++frame) {
            const double before = run.motion().scroll_line;
            run.update(1.0 / 1000);
            QVERIFY(run.motion().scroll_line > before);
        }
    }

    void aDeathNamesTheCarThatDidIt() {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_UP}, run);
        const ls_object car = objectsOf(run, LS_CAR).at(0);
        run.advance(1000);
        const ls_event_detail detail = eventsOf(run, LS_EVENT_DEATH).at(0).detail;
        QCOMPARE(std::tuple(detail.death, detail.has_cause, detail.cause.id),
                 std::tuple(LS_HIT_BY_CAR, 1, car.id));
    }

    void aRefusedHopSaysWhichWayAndWhy() {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_DOWN, LS_UP, LS_UP, LS_LEFT}, run);
        run.step(LS_RIGHT);
        run.step(LS_UP);
        std::vector<std::pair<int, int>> refusals;
        for (const Told& event : eventsOf(run, LS_EVENT_REFUSED_HOP)) {
            refusals.emplace_back(event.detail.hop, event.detail.refusal);
        }
        QCOMPARE(refusals, (decltype(refusals){
                               {LS_DOWN, LS_OUT_OF_REACH}, {LS_LEFT, LS_BLOCKED}, {LS_UP, LS_TOO_SOON}}));
    }

    void landingsAreToldOnlyToThoseWhoListen() {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_LEFT}, run);
        run.advance(5);
        QVERIFY(eventsOf(run, LS_EVENT_LANDED).empty());
        run.listen(LS_LANDINGS);
        hopAlong({LS_RIGHT, LS_RIGHT}, run);
        run.advance(100);
        const std::vector<Told> landings = eventsOf(run, LS_EVENT_LANDED);
        QCOMPARE(landings.size(), 2U);
        QCOMPARE(std::tuple(landings[0].tick, landings[0].detail.x, landings[0].detail.hop),
                 std::tuple(85, 4.5, LS_RIGHT));
    }

    void aNearMissSaysHowMuchLaterWasTooLate() {
        const std::int64_t crash = tickOfTheCrash();
        const auto missesOfAHopAt = [&](std::int64_t tick) {
            ls::Run run(m_road, "course", 0);
            run.listen(LS_NEAR_MISSES);
            playThrough(Tick(tick), {{Tick(0), Hop::Up}, {Tick(tick), Hop::Up}}, run);
            return eventsOf(run, LS_EVENT_NEAR_MISS);
        };
        QCOMPARE(missesOfAHopAt(crash).at(0).detail.margin, 1);
        QCOMPARE(missesOfAHopAt(crash - 59).at(0).detail.margin, 60);
        QCOMPARE(missesOfAHopAt(crash - 59).at(0).detail.cause.kind, LS_CAR);
        QVERIFY(missesOfAHopAt(crash - 60).empty());
    }

    void trainsAreHeardAfterADeathAsBeforeIt() {
        const auto trainsHeard = [&](const Route& hops) {
            ls::Run run(m_road, "course", 0);
            playThrough(Tick(2900), hops, run);
            std::vector<std::int64_t> ticks;
            std::ranges::transform(eventsOf(run, LS_EVENT_TRAIN), std::back_inserter(ticks), &ls_event::tick);
            return ticks;
        };
        QVERIFY(trainsHeard({}).at(1) > tickOfTheCrash());
        QCOMPARE(trainsHeard({{Tick(0), Hop::Up}}), trainsHeard({}));
    }

    void theRulesAreThoseOfTheScenario() {
        Project project = courseOfLanes(R"({"kind": "grass"})");
        project.settings.rules.hopCooldown = Tick(55);
        project.settings.rules.sideHops = false;
        const ls::Pack pack(writePack(project));
        for (const ls_rules& rules : {pack.rules(0), ls::Run(pack, "course", 0).rules()}) {
            QCOMPARE(std::tuple(rules.hop_cooldown, rules.side_hops, rules.width, rules.start_column),
                     std::tuple(55, 0, 9, 4));
            QCOMPARE(rules.scroll_start, 2.435);
            QCOMPARE(rules.gear_count, std::ssize(project.settings.rules.scrollGears));
        }
        QCOMPARE(pack.gear(0, 0).speed, 0.25);
    }

    void whoeverFollowsTheHintsLivesOn() {
        const ls::Pack samples(writePack(sampleForPlay()));
        for (Seed seed = 0; seed < 3; ++seed) {
            ls::Run run(samples, "endless", seed);
            while (run.state().score < 100) {
                const std::vector<ls_hint> hint = run.hint();
                QVERIFY(!hint.empty());
                follow(hint, run);
                QCOMPARE(run.state().player.ending, LS_PLAYING);
            }
        }
    }

    void theLastChanceWouldHaveSavedThePlayer() {
        ls::Run run(m_road, "course", 0);
        hopAlong({LS_UP}, run);
        QVERIFY(!run.lastChance());
        run.advance(1000);
        QVERIFY(run.hint().empty());
        const ls::LastChance chance = run.lastChance().value();
        QVERIFY(chance.tick >= tickOfTheCrash() - 1);
        run.rewind(chance.tick);
        follow(chance.hops, run);
        QCOMPARE(std::pair(run.state().player.row, run.state().player.ending),
                 std::pair(std::int64_t{2}, int{LS_PLAYING}));
    }
};

LANESMITH_TEST(DetailsTest)

} // namespace lanesmith::testing

#include "details_test.moc"
