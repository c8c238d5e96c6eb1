#include "core/run/simulation_hash.h"
#include "tests/support/attempts.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class LayeredHashesTest : public QObject {
    Q_OBJECT

    static std::uint64_t hashOf(const std::string& lane, const std::string& rules = "") {
        return simulationHash(
            *planRun(projectOf(R"("sequence": ["a"], "rules": [)" + rules + "]", {{"a", lane}}), "s"));
    }

    static std::uint64_t stateAfterAHopOnto(std::string_view lane) {
        return attemptWith(planRun(courseOfLanes(lane), "course"), {{Tick(0), Hop::Up}}, Tick(100))
            .outcome.stateHash;
    }

private slots:
    void namesAndNoticeChangeNeitherHash() {
        QVERIFY(holds([] {
            Project project = courseOfLanes("");
            project.chunks["a"] = anyLayeredChunk();
            const SharedPlan before = planRun(project, "course");
            for (Lane& lane : project.chunks["a"].lanes) {
                lane.forEachPart([&](PartIndex at) {
                    lane.part(at).thing = anyIn(0, 1) == 0 ? "" : "another";
                    lane.part(at).settings[Field::PulseWarn] = Setting::fixed(anyIn(0, 600));
                });
            }
            const SharedPlan after = planRun(project, "course");
            const Seed seed = anySeed();
            return simulationHash(*before) == simulationHash(*after) &&
                   wanderThrough(before, seed).outcome.stateHash ==
                       wanderThrough(after, seed).outcome.stateHash;
        }));
    }

    void whateverPlaysOtherwiseChangesTheSimulationHash() {
        std::set<std::uint64_t> hashes;
        for (const char* lane :
             {R"({"kind": "pond"})",
              R"({"kind": "belt"})",
              R"({"kind": "pond", "pulse": {}})",
              R"({"kind": "pond", "pulse": {"period": 901}})",
              R"({"kind": "pond", "pulse": {"on": 1}})",
              R"({"kind": "pond", "pulse": {"offset": 1}})",
              R"({"kind": "pond", "rolled_count": 1})",
              R"({"kind": "pond", "rolled_count": 1, "rolled_among": [1, 2]})",
              R"({"kind": "pond", "layers": [{"does": "kills"}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "key": 1}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "speed": 2}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "pulse": {}}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "rides": true}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "rides": true, "from": 0.5}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "columns": [1]}]})",
              R"({"kind": "pond", "layers": [{"does": "kills", "columns": [2]}]})",
              R"({"kind": "pond", "layers": [{"does": "blocks", "columns": [2]}]})",
              R"({"kind": "road", "objects": [{"phase": 0, "length": 1}]})",
              R"({"kind": "road", "objects": [{"phase": 0, "length": 1, "pulse": {}}]})",
              R"({"kind": "road", "objects": [{"phase": 0, "length": {"min": 1, "max": 2}}]})",
              R"({"kind": "road", "objects": [{"phase": {"min": 0, "max": 9}, "length": 1}]})"}) {
            QVERIFY2(hashes.insert(hashOf(lane)).second, lane);
        }
    }

    void soDoTheStartAndSideHops() {
        std::set<std::uint64_t> hashes;
        Project project = courseOfLanes(R"({"kind": "grass"})");
        for (const Rules& rules : {Rules(), Rules{.startColumn = 1}, Rules{.sideHops = false}}) {
            project.settings.rules = rules;
            QVERIFY(hashes.insert(simulationHash(*planRun(project, "course"))).second);
        }
    }

    void aNameCountsWhereARuleOrARiderGoesByIt() {
        const auto road = [](const char* thing) {
            return QString(R"({"kind": "road", "thing": "%1"})").arg(thing).toStdString();
        };
        const auto rule = [](const char* thing) {
            return QString(R"({"thing": "%1", "optional": true, "set": [{"field": "speed", "value": 3}]})")
                .arg(thing)
                .toStdString();
        };
        QCOMPARE(hashOf(road("bus"), rule("bus")), hashOf(road("tram"), rule("tram")));
        QVERIFY(hashOf(road("bus"), rule("bus")) != hashOf(road("tram"), rule("bus")));

        const auto ridden = [](const char* mount) {
            return QString(R"({"kind": "river", "layers": [{"does": "kills", "rides": "%1"}], "objects": [
                {"phase": 0, "length": 1, "thing": "a"}, {"phase": 900, "length": 1, "thing": "b"}]})")
                .arg(mount)
                .toStdString();
        };
        QVERIFY(hashOf(ridden("a")) != hashOf(ridden("b")));
    }

    void aLayerOrAPulseThatKillsChangesTheStateHash() {
        const std::set<std::uint64_t> hashes{
            stateAfterAHopOnto(R"({"kind": "pond", "pads": [4]})"),
            stateAfterAHopOnto(R"({"kind": "pond", "pads": [4], "pulse": {"on": 0}})"),
            stateAfterAHopOnto(
                R"({"kind": "pond", "pads": [4], "layers": [{"does": "kills", "rides": true}]})")};
        QCOMPARE(hashes.size(), 3U);
    }
};

LANESMITH_TEST(LayeredHashesTest)

} // namespace lanesmith::testing

#include "layered_hashes_test.moc"
