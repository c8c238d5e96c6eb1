#include "core/world/trace.h"
#include "tests/support/chunks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class TraceTest : public QObject {
    Q_OBJECT

    static std::vector<Tick> ticksOf(const QJsonArray& list) {
        std::vector<Tick> ticks;
        for (const auto& tick : list) {
            ticks.emplace_back(tick.toInteger());
        }
        return ticks;
    }

    struct LaneTrace {
        std::vector<Tick> emits;
        std::vector<Tick> lightOn;
        std::vector<Tick> lightOff;
    };

    static LaneTrace traceLane(const RolledLane& lane, TickSpan ticks) {
        return {emissionsOf(lane.own, ticks), onsetsOf(lane.light, ticks),
                onsetsOf(lane.light.opposite(), ticks)};
    }

private slots:
    void matchesTheReferenceTimings() {
        const QString path = referencePath("timings.json");
        SKIP_WITHOUT_REFERENCE(path);
        const QJsonArray cases = QJsonDocument::fromJson(contentsOf(path)).array();
        QVERIFY(!cases.isEmpty());
        for (const auto& item : cases) {
            const QJsonObject expected = item.toObject();
            const QByteArray lane = QJsonDocument(expected["lane"].toObject()).toJson();
            const LaneTrace trace = traceLane(rolledLaneOf(lane.toStdString()), {Tick(1), Tick(11'901)});
            QVERIFY2(trace.emits == ticksOf(expected["emits"].toArray()), lane);
            QVERIFY2(trace.lightOn == ticksOf(expected["light_on"].toArray()), lane);
            QVERIFY2(trace.lightOff == ticksOf(expected["light_off"].toArray()), lane);
        }
    }

    void aBurstFollowsItsPause() {
        const RolledLane lane =
            rolledLaneOf(R"({"kind": "road", "cycle": 3, "interval": 400, "gap": 2.5, "offset": 0})");
        QCOMPARE(traceLane(lane, {Tick(-400), Tick(2801)}).emits, ticksOf({-400, 0, 1000, 1400, 1800, 2800}));
    }

    void aLightThatGoesOffAsTheTraceStartsIsListed() {
        const LaneTrace trace =
            traceLane(rolledLaneOf(R"({"kind": "rail", "counter": 1899})"), {Tick(1), Tick(2000)});
        QCOMPARE(trace.lightOff, ticksOf({1}));
        QCOMPARE(trace.lightOn, ticksOf({1801}));
    }

    void aLightThatStaysOnGoesOffAsTheTrainLeavesTheField() {
        const RolledLane lane = rolledLaneOf(R"({"kind": "rail", "counter": 0, "light_stays_on": true})");
        const LaneTrace trace = traceLane(lane, {Tick(1000), Tick(3000)});
        QCOMPARE(trace.lightOn, ticksOf({1700}));
        const Extent field{Distance(0), lane.width};
        QVERIFY(emissionOver(lane, field, trace.lightOff.at(0) - oneTick));
        QVERIFY(!emissionOver(lane, field, trace.lightOff.at(0)));
    }

    void aLightThatIsAlwaysOnNeverChanges() {
        const RolledLane lane = rolledLaneOf(R"({"kind": "rail", "warn_on": 0, "warn_off": 2000})");
        const LaneTrace trace = traceLane(lane, {Tick(1), Tick(9000)});
        QVERIFY(lane.light.isOnAt(Tick(77)) && trace.lightOn.empty() && trace.lightOff.empty());
    }
};

LANESMITH_TEST(TraceTest)

} // namespace lanesmith::testing

#include "trace_test.moc"
