#include "core/edit/timing_edits.h"
#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class TimingEditsTest : public QObject {
    Q_OBJECT

    static std::vector<std::int64_t> emitsOf(const Lane& lane, TickSpan ticks) {
        std::vector<std::int64_t> emits;
        forEachEmitted(rollLane(lane, 9, 0).own, ticks,
                       [&](const Mover& mover) { emits.push_back(mover.emitted.count()); });
        return emits;
    }

    static Lane stretched(const Lane& lane, int emitted, int delay) {
        return {withSpacingStretched(lane, rollLane(lane, 9, 0).own, Tick(emitted), Tick(delay))};
    }

    using Emits = std::vector<std::int64_t>;
    const Lane m_threes =
        laneOf(R"({"kind": "road", "speed": 3, "cycle": 3, "interval": 300, "offset": 500})");

private slots:
    void aLaterCarOfABurstStretchesTheInterval() {
        QCOMPARE(emitsOf(m_threes, {Tick(0), Tick(1400)}), (Emits{100, 400, 700, 1300}));
        QCOMPARE(emitsOf(stretched(m_threes, 700, 100), {Tick(0), Tick(1600)}), (Emits{100, 450, 800, 1500}));
    }

    void theFirstCarOfABurstStretchesTheGap() {
        const Lane lane = stretched(m_threes, 1300, 77);
        QCOMPARE(emitsOf(lane, {Tick(0), Tick(1400)}), (Emits{100, 400, 700, 1377}));
        QCOMPARE(lane.settings[Field::Interval], Setting::fixed(300));
    }

    void whatIsPulledFollowsTheHandWhateverWasRolled() {
        QVERIFY(holds([] {
            const Lane lane = laneOf(anyIn(0, 3) == 0 ? R"({"kind": "police"})" : R"({"kind": "road"})");
            const Seed seed = anySeed();
            const RolledLayer before = rollLane(lane, 9, seed).own;
            const Tick emitted =
                before.emissions()[anyIndex(before.emissionCount)].phase + before.period * anyIn(-3, 3);
            const Tick delay(anyIn(-20, 50) * 6);
            bool found = false;
            forEachEmitted(rollLane({withSpacingStretched(lane, before, emitted, delay)}, 9, seed).own,
                           {emitted + delay, emitted + delay + oneTick}, [&](const Mover&) { found = true; });
            return found;
        }));
    }

    void eachEdgeOfAPulseFollowsTheHand() {
        const Lane pads = laneOf(R"({"kind": "pond", "pulse": {"period": 900, "on": 500, "offset": 200}})");
        const auto pulled = [&](Field edge, int delay) {
            const Part part =
                withPulseEdgeDelayed(pads, rollLane(pads, 9, 0).own.pulse, edge, Tick(700), Tick(delay));
            return pulseOf(part, rollValues(part, Dice(0)));
        };
        QCOMPARE(pulled(Field::PulseOffset, 30).spellFrom(Tick(600)), (TickSpan{Tick(730), Tick(1230)}));
        QCOMPARE(pulled(Field::PulseOn, 30).spellFrom(Tick(600)), (TickSpan{Tick(700), Tick(1230)}));
        QCOMPARE(pulled(Field::PulseOn, 5000).on, Tick(900));
        QCOMPARE(pulled(Field::PulseWarn, -20).warn, Tick(200));
        const Pulse slower = pulled(Field::PulsePeriod, 100);
        QCOMPARE(slower.spellFrom(Tick(0)), (TickSpan{Tick(-200), Tick(300)}));
        QCOMPARE(slower.spellFrom(Tick(600)), (TickSpan{Tick(800), Tick(1300)}));
    }

    void aWarningsEndsCannotPassEachOtherOrThePeriod() {
        const Lane rail = laneOf(R"({"kind": "rail"})");
        const auto moved = [&](Field end, int delay) {
            return withWarningEndDelayed(rail, rollLane(rail, 9, 0).own, end, Tick(delay)).settings[end];
        };
        QCOMPARE(moved(Field::WarnOn, -200), Setting::fixed(1500));
        QCOMPARE(moved(Field::WarnOn, 900), Setting::fixed(1899));
        QCOMPARE(moved(Field::WarnOff, 900), Setting::fixed(2000));
    }
};

LANESMITH_TEST(TimingEditsTest)

} // namespace lanesmith::testing

#include "timing_edits_test.moc"
