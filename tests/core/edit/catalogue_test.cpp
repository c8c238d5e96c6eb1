#include "core/edit/catalogue_edits.h"
#include "core/edit/following.h"
#include "core/edit/lane_edits.h"
#include "core/edit/layer_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/snippets.h"
#include "core/world/faults.h"
#include "core/world/terrain.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class CatalogueTest : public QObject {
    Q_OBJECT

    static Project projectWith(const std::string& lanes) {
        Project project;
        for (const char* id : {"crocodile", "spikes"}) {
            project.settings.catalogue = withReady(project.settings.catalogue, id);
        }
        project.chunks["a"] =
            readChunk("{\"format\": 2, \"lanes\": [" + lanes + "]}", "a", project.settings.catalogue)
                .value.value();
        return project;
    }

    static Project withCatalogue(const Project& project, const std::function<void(Catalogue&)>& edit) {
        Patch patch{.settings = project.settings};
        edit(patch.settings->catalogue);
        return patched(project, withFollowers(patch, project));
    }

    static bool readsBack(const Project& project) {
        return readPack(writePack(project), "p").value == project;
    }

private slots:
    void aLaneIsWrittenAsWhatItChangesAboutItsType() {
        Project project = projectWith(R"({"type": "crocodile"})");
        Lane& lane = project.chunks["a"].lanes[0];
        QVERIFY(lane.thing == "crocodile" && lane.layerCount() == 2 && changedKeysOf(lane, 0).empty());
        lane = withSetting(withSetting(lane, Field::Cycle, {}), {1}, Field::PulseOn, Setting::fixed(100));
        const std::string expected =
            R"({"kind": "river", "type": "crocodile", "layers": {"0": {"pulse": {"on": 100}}}, "cycle": null})";
        QVERIFY2(writeChunk(project.chunks["a"]).find(expected) != std::string::npos,
                 writeChunk(project.chunks["a"]).c_str());
        QVERIFY(readsBack(project));
    }

    void changingADefinitionChangesEveryLaneButForWhatThatChanges() {
        const Project before = projectWith(
            R"({"type": "crocodile"}, {"type": "crocodile", "length": 3, "layers": {"0": {"pulse": {"offset": 5}}}},
            {"kind": "grass", "layers": [{"type": "spikes", "columns": [2]}]})");
        const Project after = withCatalogue(before, [](Catalogue& catalogue) {
            Lane& type = catalogue.laneTypes[0].lane;
            type = withSetting(withSetting(type, Field::Length, Setting::fixed(5000)), {1}, Field::PulseOn,
                               Setting::fixed(7));
            findById(catalogue.things, "spikes")->layer->settings[Field::PulseOn] = Setting::fixed(9);
        });
        const std::vector<Lane>& lanes = after.chunks.at("a").lanes;
        QCOMPARE(lanes[0].settings[Field::Length], Setting::fixed(5000));
        QCOMPARE(lanes[1].settings[Field::Length], Setting::fixed(3000));
        QCOMPARE(lanes[1].layers[0].settings[Field::PulseOn], Setting::fixed(7));
        QCOMPARE(lanes[1].layers[0].settings[Field::PulseOffset], Setting::fixed(5));
        QVERIFY(lanes[2].layers[0].settings[Field::PulseOn] == Setting::fixed(9) &&
                lanes[2].layers[0].columns.contains(2));
        QCOMPARE(writeChunk(after.chunks.at("a")), writeChunk(before.chunks.at("a")));
    }

    void lanesOutliveTheirDefinitions() {
        const Project before =
            projectWith(R"({"type": "crocodile", "layers": {"100": {"type": "spikes", "columns": [2]}}})");
        const Project after = withCatalogue(before, [](Catalogue& catalogue) { catalogue = {}; });
        const Lane& lane = after.chunks.at("a").lanes[0];
        QVERIFY(lane.type.empty() && lane.layers[1].type.empty() && readsBack(after));
        QVERIFY(rollChunk(after.chunks.at("a"), 1)[0] == rollChunk(before.chunks.at("a"), 1)[0]);
    }

    void aLaneOfAnUnknownTypeIsAnErrorThatLosesNothing() {
        const std::string lane =
            R"({"kind": "river", "type": "turtles", "pulse": null, "layers": {"0": null}})";
        const Project lacking = projectWith(lane);
        QVERIFY(!faultsOf(lacking.chunks.at("a")).empty());
        QVERIFY(writeChunk(lacking.chunks.at("a")).find(lane) != std::string::npos);
        const Project mended =
            withCatalogue(lacking, [](Catalogue& catalogue) { catalogue = withReady(catalogue, "turtles"); });
        const Lane& turtles = mended.chunks.at("a").lanes[0];
        QVERIFY(!faultOf(turtles, defaultWidth) && turtles.thing == "turtles" && !turtles.pulses);
    }

    void anyLaneCanBecomeATypeAndAnyOtherFollowIt() {
        QVERIFY(holds([] {
            Project project;
            Catalogue& catalogue = project.settings.catalogue;
            Lane model = anyLayeredChunk().lanes[0];
            if (model.layerCount() > 1) {
                model = define(catalogue, "a thing", model, 1);
            }
            const Lane follower = define(catalogue, "a type", model, 0);
            Lane other = withKind(anyLayeredLane(defaultWidth), model.kind());
            other.type = follower.type;
            other.inherited = follower.inherited;
            project.chunks["a"].lanes = {follower, other};
            const Lane read = readPack(writePack(project), "p").value.value().chunks.at("a").lanes[1];
            const auto byKey = [](Lane lane) {
                std::ranges::sort(lane.layers, {}, &Layer::key);
                return lane;
            };
            return detached(follower) == model && changedKeysOf(follower, 0).empty() &&
                   byKey(read) == byKey(other);
        }));
    }

    void renamingFollowsEveryReference() {
        Project project = projectWith(
            R"({"type": "crocodile"}, {"kind": "grass", "layers": [{"type": "spikes", "columns": [2]}]})");
        project.scenarios["s"].rules = {{.type = "crocodile"}, {.thing = "spikes"}};
        project = patched(project, renameThing(project, "spikes", "thorns"));
        project = patched(project, renameThing(project, "jaws", "teeth"));
        project = patched(project, renameLaneType(project, "crocodile", "alligator"));
        QVERIFY(lanesWithThing(project, "thorns") == 1 && lanesWithThing(project, "teeth") == 1 &&
                lanesOfType(project, "alligator") == 1);
        QVERIFY(project.scenarios["s"].rules ==
                (std::vector<LaneRule>{{.type = "alligator"}, {.thing = "thorns"}}));
        QVERIFY(changedKeysOf(project.chunks["a"].lanes[0], 0).empty() && readsBack(project));
        QCOMPARE(findById(project.settings.catalogue.things, "thorns")->model, "spikes");
    }

    void copiedLanesAreWholeInAnotherProject() {
        const Project project = projectWith(R"({"type": "crocodile"})");
        const std::vector<Lane>& lanes = project.chunks.at("a").lanes;
        const std::vector<Lane> pasted =
            readLanes(writeLanes(lanes, defaultWidth, project.settings.catalogue), "c").value.value();
        QVERIFY(pasted == lanes && following(pasted[0], {}) == detached(lanes[0]));
    }

    void theReadyOnesHaveNoFault() {
        const Catalogue& ready = readyCatalogue();
        for (const LaneType& type : ready.laneTypes) {
            QVERIFY2(!faultOf(laneOfType(type.id, withReady({}, type.id)), defaultWidth), type.id.c_str());
        }
        for (const Thing& thing : ready.things) {
            QVERIFY2(!thing.layer ||
                         !faultOf(withLayerAdded({}, layerOfThing(thing.id, ready)), defaultWidth),
                     thing.id.c_str());
        }
    }
};

LANESMITH_TEST(CatalogueTest)

} // namespace lanesmith::testing

#include "catalogue_test.moc"
