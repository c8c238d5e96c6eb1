#include "core/world/faults.h"
#include "core/world/traffic.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class FaultsTest : public QObject {
    Q_OBJECT

    static bool overlapsOnField(const RolledLayer& lane, Tick tick) {
        std::vector<Extent> bodies;
        forEachPassing(
            lane, {Distance(0), lane.width}, {tick, tick + oneTick}, [&](const Mover& mover, TickSpan) {
                const Extent body = extentAt(lane, mover, tick);
                bodies.push_back({std::max(body.begin, Distance(0)), std::min(body.end, lane.width)});
            });
        return std::ranges::adjacent_find(bodies, &Extent::overlaps) != bodies.end();
    }

private slots:
    void namesTheValue_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* lane, const char* cause) { QTest::newRow(lane) << cause; };
        row(R"({"kind": "road", "speed": 0})", "speed is 0, and must be from 0.05 to 200");
        row(R"({"kind": "road", "cycle": {"min": 1, "max": 17}})", "cycle is 17, and must be from 1 to 16");
        row(R"({"kind": "road", "speed": {"min": 3, "max": 2}})",
            "speed has a min of 3, which is above its max of 2");
        row(R"({"kind": "river", "speed": 2, "length": 2, "cycle": 1, "interval": 299})",
            "objects overlap at speed 2, interval 299, gap 1 and length 2");
        row(R"({"kind": "pond", "pulse": {"period": {"min": 300, "max": 900}, "on": 400}})",
            "pulse.on is 400, and must not be above the pulse's period of 300");
        row(R"({"kind": "road", "pulse": {"period": 180001}})",
            "pulse.period is 180001, and must be from 1 to 180000");
        row(R"({"kind": "belt", "layers": [{"does": "blocks", "columns": [1]}]})",
            "layer 0: a layer that blocks cannot stand on a belt");
        row(R"({"kind": "grass", "layers": [{"does": "kills", "columns": [9]}]})",
            "layer 0: columns has column 9, and columns must be from 0 to 8");
        row(R"({"kind": "grass", "layers": [{"does": "kills", "rides": true}]})",
            "layer 0: it has nothing to ride: the lane has no vehicles, logs or pads");
        row(R"({"kind": "grass", "blocked": [1], "rolled_among": [1, 2, 3], "rolled_count": {"min": 0, "max": 3}})",
            "rolled_count is 3, and must not be above the 2 columns that are free to roll");
        row(R"({"kind": "road", "type": "tram"})", "its type is not among the lane_types of project.json");
        row(R"({"kind": "grass", "blocked": [9]})", "blocked has column 9, and columns must be from 0 to 8");
        row(R"({"kind": "road", "interval": 299})",
            "objects overlap at speed 1.5, interval 299, gap 1 and length 1.5");
        row(R"({"kind": "road", "interval": 300})", "");
        row(R"({"kind": "road", "speed": 200, "length": 0.666})",
            "at speed 200 and length 0.666, an object moves further than its own length in one tick");
        row(R"({"kind": "road", "speed": 150, "length": 0.5})", "");
        row(R"({"kind": "road", "interval": 100000})",
            "at gap 2 and interval 100000, the pause in ticks is 200000, and must be from 1 to 180000");
        row(R"({"kind": "road", "speed": 0.05, "length": 31})",
            "at speed 0.05 and length 31, the auto interval is 186000, and must be from 1 to 180000");
        row(R"({"kind": "rail", "warn_on": 1900})",
            "warn_on is 1900, and must be below warn_off, which is 1900");
        row(R"({"kind": "rail", "period": {"min": 900, "max": 3000}, "warn_on": 0, "warn_off": 1000})",
            "warn_off is 1000, and must not be above the period of 900");
        row(R"({"kind": "rail", "period": 137})", "objects overlap at speed 30, period 137 and length 13.75");
        row(R"({"kind": "police", "interval": 200})", "cars overlap: one at speed 15 catches one at speed "
                                                      "7.5 on the field, at interval 200 and length 1.05");
        row(R"({"kind": "police", "interval": 200, "speed": 10})", "");
    }

    void namesTheValue() {
        QFETCH(QString, cause);
        const std::optional<Fault> fault = faultOf(laneOf(QTest::currentDataTag()), defaultWidth);
        QCOMPARE(QString::fromStdString(fault.value_or(Fault()).cause), cause);
    }

    void findsAnOverlapThatNeitherEndOfARangeHas() {
        const auto logs = [](const std::string& speed) {
            return faultOf(laneOf(R"({"kind": "river", "length": 2, "gap": 0.5, "speed": )" + speed + "}"),
                           9);
        };
        QVERIFY(!logs("1") && !logs("2"));
        QVERIFY(logs(R"({"min": 1, "max": 2})"));
    }

    void aLaneWithoutAFaultNeverOverlapsItself() {
        QVERIFY(holds([] {
            const Lane lane = anyLane(defaultWidth);
            const RolledLane rolled = rollLane(lane, defaultWidth, anySeed());
            bool overlaps = false;
            for (Tick tick; tick < Tick(20'000); tick += Tick(37)) {
                overlaps = overlaps || overlapsOnField(rolled.own, tick);
            }
            return !overlaps || faultOf(lane, defaultWidth);
        }));
    }
};

LANESMITH_TEST(FaultsTest)

} // namespace lanesmith::testing

#include "faults_test.moc"
