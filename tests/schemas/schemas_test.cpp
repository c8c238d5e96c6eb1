#include "core/edit/catalogue_edits.h"
#include "core/edit/chunk_edits.h"
#include "core/edit/following.h"
#include "core/edit/lane_edits.h"
#include "core/edit/layer_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/edit/timing_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/snippets.h"
#include "core/format/theme_file.h"
#include "core/model/rule_field.h"
#include "core/run/replay.h"
#include "tests/schemas/validator.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <nlohmann/json.hpp>

namespace lanesmith::testing {

class SchemasTest : public QObject {
    Q_OBJECT

    static Json schemaOf(const QString& kind) {
        return Json::parse(
            contentsOf(sourcePath("resources/schemas/" + kind + ".schema.json")).toStdString());
    }

    static Chunk afterAnyEdit(Chunk chunk) {
        const int index = anyIndex(chunk.lanes.size());
        Lane& lane = chunk.lanes[index];
        const RolledLayer rolled = rollLane(lane, chunk.width(), 0).own;
        switch (anyIn(0, 8)) {
        case 0:
            return mirrored(reversed(chunk));
        case 1:
            return withWidth(chunk, static_cast<int>(anyIn(limits::minWidth, limits::maxWidth)));
        case 2:
            return withLanesInserted(chunk, index, {anyLane(chunk.width())});
        case 3:
            lane = withKind(lane, allLaneKinds[anyIndex(allLaneKinds.size())]);
            break;
        case 4:
            lane.layer(0) =
                withObjectResized(withObjectAdded(lane, rolled), 0, milliTiles(anyIn(-1000, 300'000)));
            break;
        case 5:
            lane.layer(0) = delayed(lane, rolled, Tick(anyIn(-9999, 9999)));
            break;
        case 6:
            lane.extras = *withProperties(lane.extras, R"({"wind": [1, null]})").value;
            break;
        default:
            lane.layer(0) = lane.isPattern() ? asBursts(lane, rolled) : asPattern(lane, rolled);
        }
        return chunk;
    }

    /// Thousandths are rounded on reading, so what rounds to a limit is within it.
    static void compareLimits(const Json& number, Unit unit, Range limits) {
        if (number.at("type") == "integer") {
            QCOMPARE(number.at("minimum").dump(), valueJson(unit, limits.min).dump());
            QCOMPARE(number.at("maximum").dump(), valueJson(unit, limits.max).dump());
            return;
        }
        QCOMPARE(number.at(limits.min > 0 ? "minimum" : "exclusiveMinimum").get<double>(),
                 static_cast<double>(2 * limits.min - 1) / 2000);
        QCOMPARE(number.at("exclusiveMaximum").get<double>(), static_cast<double>(2 * limits.max + 1) / 2000);
    }

    /// Follows references, and the first of any alternatives if `toNumber`.
    static Json resolved(const Json& schema, Json value, bool toNumber = false) {
        while (value.contains("$ref") || (toNumber && value.contains("anyOf"))) {
            value = value.contains("$ref")
                        ? schema.at(Json::json_pointer(value["$ref"].get<std::string>().substr(1)))
                        : Json(value["anyOf"][0]);
        }
        return value;
    }

    static void compareFields(const Json& schema, std::string_view definition, const Preset& preset) {
        const Json& definitions = schema.at("definitions");
        for (const FieldSpec& spec : fieldsOf(preset, preset.mayPulse())) {
            const Json& owner = definitions.at(isOfPulse(spec.field) ? "pulse" : definition);
            const std::string_view key = spec.key.substr(spec.key.find('.') + 1);
            const Json field =
                spec.field == Field::RolledCount
                    ? definitions.at(key)
                    : resolved(schema, (owner.at("properties").contains(key) ? owner : owner.at("else"))
                                           .at("properties")
                                           .at(key));
            QCOMPARE(field.at("default").dump(), settingJson(spec.byDefault, spec).dump());
            QVERIFY2(field.at("description").get<std::string>().starts_with(spec.help), field.dump().c_str());
            if (spec.unit != Unit::Direction) {
                compareLimits(resolved(schema, field, true), spec.unit, spec.limits);
            }
        }
    }

    static bool isRead(const std::string& kind, const std::string& text) {
        if (kind == "chunk") {
            const std::optional<Chunk> chunk = readChunk(text, "", readyCatalogue()).value;
            return chunk && errorsIn(*chunk, {}, "").empty();
        }
        if (kind == "project") {
            return readProjectSettings(text, "").value.has_value();
        }
        if (kind == "theme") {
            return readTheme(text, "").value.has_value();
        }
        return kind == "pack" ? readPack(text, "").value.has_value()
                              : readScenario(text, "").value.has_value();
    }

private slots:
    void theSamplesAndTheFixturesAreValid() {
        std::set<QString> kinds;
        for (const char* folder : {"sample_chunks", "tests/fixtures"}) {
            for (QDirIterator files(sourcePath(folder), {"*.json"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                const QString kind = files.fileName().section('.', -2, -2);
                QCOMPARE(path + schemaObjections(kind.toStdString(), contentsOf(path).toStdString()).c_str(),
                         path);
                kinds.insert(kind);
            }
        }
        QCOMPARE(kinds.size(), 8U);
    }

    void aPackAndAReplayOfTheSamplesAreValid() {
        const Project& project = vettedSamples().project;
        QCOMPARE(schemaObjections("pack", writePack(project)).c_str(), "");
        const SharedPlan plan = planRun(project, "time-attack");
        QCOMPARE(
            schemaObjections("replay", writeReplay(replayOf(plan, "time-attack", wanderThrough(plan, 1))))
                .c_str(),
            "");
    }

    void aReplayWithEveryInterventionIsValid() {
        Json replay =
            Json::parse(contentsOf(sourcePath("tests/fixtures/format-2/helped.replay.json")).toStdString());
        QCOMPARE(schemaObjections("replay", replay.dump()).c_str(), "");
        replay["interventions"][0]["do"] = "fly";
        QVERIFY(!schemaObjections("replay", replay.dump()).empty());
    }

    void editedChunksAreValid() {
        QVERIFY(holds([] {
            Chunk chunk = anyChunk();
            for (int edit = 0; edit < 12; ++edit) {
                chunk = afterAnyEdit(chunk);
            }
            return schemaObjections("chunk", writeChunk(chunk)).empty();
        }));
    }

    void layeredChunksAreValid() {
        QVERIFY(holds([] { return schemaObjections("chunk", writeChunk(anyLayeredChunk())).empty(); }));
    }

    void definitionsAndTheLanesThatFollowThemAreValid() {
        QVERIFY(holds([] {
            Project project;
            Catalogue& catalogue = project.settings.catalogue;
            Lane model = anyLayeredChunk().lanes[0];
            if (model.layerCount() > 1) {
                model = define(catalogue, "a thing", model, 1);
            }
            const Lane follower = define(catalogue, "a type", model, 0);
            Lane other = withKind(anyLayeredChunk().lanes[0], model.kind());
            other.type = follower.type;
            other.inherited = follower.inherited;
            project.chunks["a"].lanes = {model, follower, other};
            const std::string pack = writePack(project);
            const std::string objections = schemaObjections("pack", pack);
            if (!objections.empty()) {
                qWarning("%s%s", pack.c_str(), objections.c_str());
            }
            return objections.empty();
        }));
    }

    void aProjectWithTheReadyDefinitionsIsValid() {
        QCOMPARE(schemaObjections("project", writeProjectSettings({.catalogue = readyCatalogue()})).c_str(),
                 "");
    }

    void slipsInFormatTwoAreNot() {
        for (const std::string lane :
             {R"({"kind": "belt", "pulse": {}})", R"({"kind": "road", "pulse": {"of": 3}})",
              R"({"kind": "road", "rolled_count": 1})", R"({"type": "turtles", "sped": 3})",
              R"({"type": "crocodile", "layers": {"0": {"pulse": {"of": 3}}}})",
              R"({"kind": "road", "layers": [{"does": "kills", "colums": [1]}]})",
              R"({"kind": "road", "layers": [{"does": "kills", "rides": true, "speed": 1}]})"}) {
            QVERIFY2(!schemaObjections("chunk", R"({"format": 2, "lanes": [)" + lane + "]}").empty(),
                     lane.c_str());
        }
    }

    void aReplayNamesAHazardOnlyInFormatTwo() {
        Json replay =
            Json::parse(contentsOf(sourcePath("tests/fixtures/format-2/ruled.replay.json")).toStdString());
        replay["outcome"]["thing"] = 5;
        QVERIFY(!schemaObjections("replay", replay.dump()).empty());
        replay["format"] = 1;
        QVERIFY(!schemaObjections("replay", replay.dump()).empty());
        replay["outcome"]["ending"] = "car";
        QCOMPARE(schemaObjections("replay", replay.dump()).c_str(), "");
    }

    void slipsAreNot() {
        for (const std::string lane :
             {R"({"kind": "lava"})", R"({"kind": "road", "sped": 3})", R"({"kind": "road", "speed": 0})",
              R"({"kind": "river", "length": 2.5})", R"({"kind": "rail", "period": "auto"})"}) {
            QVERIFY2(!schemaObjections("chunk", R"({"format": 1, "lanes": [)" + lane + "]}").empty(),
                     lane.c_str());
        }
        QVERIFY(!schemaObjections("pack", writePack({.scenarios = {{"a", {.safeRows = 0}}}})).empty());
    }

    void theyTakeWhatTheReaderTakes_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("taken");
        int format = 1;
        const auto row = [&](const char* kind, bool taken, const std::string& keys) {
            QTest::newRow((R"({"format": )" + std::to_string(format) + ", " + keys + '}').c_str())
                << kind << taken;
        };
        const auto lane = [&](bool taken, const std::string& keys) {
            row("chunk", taken, R"("lanes": [{)" + keys + "}]");
        };
        const auto set = [&](bool taken, const std::string& keys) {
            row("scenario", taken, R"("rules": [{"set": [{)" + keys + "}]}]");
        };
        const auto pack = [&](bool taken, const std::string& keys) {
            row("pack", taken,
                R"("type": "lanesmith-pack", "project": {"format": 1}, "chunks": [], )" + keys);
        };
        row("chunk", true, R"("lanes": [], "properties": 5, "$schema": null, "mine": 1)");
        lane(true, R"("kind": " Road", "direction": "LEFT", "gap": "Auto\t", "properties": [])");
        lane(false, R"("kind": "roads")");
        lane(true, R"("kind": "road", "speed": 0.0495, "period": "unused")");
        lane(false, R"("kind": "road", "speed": 0.0494)");
        lane(true, R"("kind": "road", "objects": [{"phase": 0, "length": 1}], "cycle": 99)");
        lane(false, R"("kind": "road", "objects": [{"phase": 0, "length": 1}], "period": 0)");
        row("project", true, R"("properties": "mine", "rules": {"view_side": -0.0004})");
        row("project", false, R"("rules": {"scroll_speeds": [{"lead": 1, "speed": 1}]})");
        row("scenario", true, R"("properties": null, "pool": [{"tag": "", "chunk": "a"}])");
        row("scenario", false, R"("pool": [{"tag": "t", "chunk": "a"}])");
        row("scenario", false, R"("scatter": [{"scenery": "a", "table": "t"}])");
        row("scenario", false, R"("sequence": ["a"], "fair": "proven")");
        set(true, R"("field": "Offset", "value": "random", "by": 600)");
        set(false, R"("field": "offset", "in_intervals": true, "by": 600)");
        set(false, R"("field": "speed", "value": "auto")");
        set(false, R"("field": "cycle", "value": {"min": 1, "max": 17})");
        set(false, R"("field": "direction", "value": 1)");
        pack(true, R"("defaults": {"width": 9}, "content_hash": 0)");
        pack(false, R"("defaults": {"road": {"length": 2}})");
        for (const std::string last : {"5", "6"}) {
            pack(
                last == "5",
                R"("defaults": {}, "fair_rolls": [{"id": "s", "chunks": [{"id": "a", "seeds": ["1844674407370955161)" +
                    last + R"("]}]}])");
        }

        for (; format <= 2; ++format) {
            const bool isNew = format == 2;
            lane(isNew, R"("kind": " Belt")");
            lane(isNew, R"("kind": "river", "length": 2.5)");
            lane(isNew, R"("kind": "river", "length": {"min": 2, "max": 2.5})");
            lane(isNew, R"("kind": "river", "objects": [{"phase": 0, "length": 2.5}])");
            lane(isNew, R"("kind": "road", "objects": [{"phase": {"min": 0, "max": 9}, "length": 1}])");
            lane(isNew, R"("kind": "road", "objects": [{"phase": 0, "length": {"min": 1, "max": 2}}])");
            lane(isNew, R"("type": "turtles")");
            set(isNew, R"("field": "Pulse.Offset", "value": "random")");
            set(isNew, R"("field": "from", "value": 0, "by": -0.5)");
            row("scenario", isNew, R"("rules": [{"kind": "belt"}])");
            row("scenario", isNew, R"("scatter": [{"scenery": "a", "on": ["belt"]}])");

            // Format 1 does not look at what its new keys hold.
            lane(!isNew, R"("kind": "road", "type": 5)");
            lane(!isNew,
                 R"("kind": "grass", "thing": )" + Json(std::string(limits::maxNameBytes + 1, 'x')).dump());
            lane(!isNew, R"("kind": "road", "layers": "mine")");
            lane(!isNew, R"("kind": "police", "pulse": {"period": 0})");
            lane(!isNew, R"("kind": "road", "objects": [{"phase": 0, "length": 1, "pulse": {"on": -1}}])");
            lane(!isNew, R"("kind": "pond", "rolled_count": 65)");
            lane(!isNew, R"("kind": "grass", "rolled_among": 3)");
            lane(!isNew, R"("kind": "rail", "light_stays_on": "yes")");
            row("project", !isNew, R"("rules": {"start_column": 64})");
            row("project", !isNew, R"("rules": {"side_hops": 0})");
            row("project", !isNew, R"("things": [{"id": ""}])");
            row("project", !isNew, R"("lane_types": [{"id": "a"}])");
            row("project", !isNew, R"("declared_properties": [{"name": "a", "type": "list", "on": []}])");
            lane(!isNew, R"("kind": "road", "props": 5)");
            lane(!isNew, R"("kind": "grass", "props": [{"column": 0, "size": 1, "prop": 5}])");
            lane(isNew, R"("kind": "grass", "props": [{"column": 0, "prop": "lamp"}])");
            lane(false, R"("kind": "grass", "props": [{"column": 0, "prop": ""}])");
            row("scenario", !isNew, R"("rules": [{"thing": 5}])");
            row("scenario", !isNew, R"("theme": 5)");
            row("scenario", !isNew, R"("stages": [{"rows": 0}])");
            row("scenario", !isNew, R"("stages": [{"rules": [{"thing": 5}]}])");
            row("scenario", !isNew, R"("overrides": {"hop_cooldown": 0})");
            row("scenario", !isNew, R"("level": {"goals": [1, 1]})");
            row("scenario", !isNew, R"("level": {"par": [1, 2, 3, 4]})");
            row("scenario", true, R"("level": {"restart": " Start"}, "stages": [{}])");
            row("project", !isNew, R"("theme": 5)");
            row("theme", isNew, R"("sounds": {"hop": "a.wav", "mine": 5})");
            pack(!isNew, R"("defaults": {"belt": {"speed": 2}})");
            pack(!isNew, R"("defaults": {"road": {"pulse.warn": 2}})");
        }

        format = 2;
        const auto layer = [&](bool taken, const std::string& keys) {
            lane(taken, R"("kind": "road", "layers": [{)" + keys + "}]");
        };
        lane(true, R"("kind": "grass", "type": "", "pulse": "unused", "light_stays_on": 5)");
        lane(true, R"("type": "turtles", "kind": 5, "pulse": {"on": null}, "cycle": null)");
        lane(false, R"("type": "turtles", "speed": 0)");
        lane(false, R"("kind": "road", "speed": null)");
        lane(true, R"("type": "crocodile", "layers": {"0": null, "4": {"type": "otter"}})");
        lane(true, R"("type": "crocodile", "layers": [{"does": "kills"}])");
        lane(false, R"("type": "crocodile", "layers": {"0": {"from": -1}})");
        lane(false, R"("type": "crocodile", "layers": {"first": {"does": "kills"}})");
        layer(true, R"("does": "KILLS", "rides": false, "speed": 2, "from": "unused")");
        layer(true, R"("does": "kills", "rides": true, "speed": "unused")");
        layer(true, R"("does": "blocks", "rolled_count": 1, "rides": 5)");
        layer(true, R"("type": "gate", "columns": [1], "pulse": null)");
        layer(false, R"("columns": [1])");
        layer(false, R"("does": "bears", "columns": [1])");
        layer(false, R"("does": "blocks")");
        layer(false, R"("does": "kills", "rides": 5)");
        layer(false, R"("does": "kills", "objects": [])");
        layer(false, R"("does": "kills", "pulse": {"warn": "auto"})");
        std::string layers = R"("does": "kills")";
        for (int count = 2; count <= limits::maxLayers; ++count) {
            layers += R"(}, {"does": "kills")";
        }
        layer(true, layers);
        layer(false, layers + R"(}, {"does": "kills")");
        row("project", true, R"("declared_properties": [{"name": "a", "type": "Flag", "on": [" LANE"]}])");
        row("project", false, R"("declared_properties": [{"name": "a", "type": "flag", "on": ["lanes"]}])");
        row("project", false, R"("things": [{"id": "a", "color": "green"}])");
        row("project", false, R"("things": [{"id": "a", "layer": {"does": "kills", "type": "a"}}])");
        row("project", false, R"("lane_types": [{"id": "a", "lane": {"kind": "road", "type": "a"}}])");
        row("theme", true,
            R"("looks": {"log": {"model": ["a.vox", "b.glb"], "fit": " Repeat", "scale": 0.0495}})");
        row("theme", false, R"("looks": {"log": {"scale": 0.0494}})");
        row("theme", false, R"("looks": {"log": {"model": ""}})");
        row("theme", false, R"("looks": {"log": {"color": ["white"]}})");
        row("theme", false, R"("looks": {"log": "a.vox"})");
        set(false, R"("field": "pulse.on", "value": "random")");
        set(false, R"("field": "pulse_on")");
        set(false, R"("field": "rolled_count", "by": 65)");
        row("scenario", true, R"("sequence": ["a"], "fair": "proven")");
        row("scenario", false, R"("sequence": ["a"], "fair": "sampled")");
        format = 3;
        row("chunk", false, R"("lanes": [])");
    }

    void theyTakeWhatTheReaderTakes() {
        QFETCH(QString, kind);
        QFETCH(bool, taken);
        const std::string text = QTest::currentDataTag();
        QCOMPARE(isRead(kind.toStdString(), text), taken);
        QCOMPARE(schemaObjections(kind.toStdString(), text, UnknownKeys::Passed).empty(), taken);
    }

    /// If not, run scripts/bundle-schemas.
    void theCopiesThatLetEachStandAloneAreCurrent() {
        for (const QString kind : {"project", "chunk", "scenario", "pack"}) {
            Json own = schemaOf(kind);
            QVERIFY(own.erase("$schema") == 1 && own.erase("$id") == 1);
            if (kind == "project" || kind == "pack") {
                own.erase("definitions");
            } else {
                own = Json::parse(QString::fromStdString(own.dump())
                                      .replace("\"#/", "\"#/definitions/" + kind + '/')
                                      .toStdString());
            }
            QVERIFY(kind != "chunk" || schemaOf("project").at("definitions").at("chunk") == own);
            QVERIFY(kind == "pack" || schemaOf("pack").at("definitions").at(kind.toStdString()) == own);
            QVERIFY(schemaOf("replay").at("definitions").at(kind.toStdString()) == own);
            QVERIFY(schemaOf("playtest").at("definitions").at(kind.toStdString()) == own);
        }
        for (const char* shared : {"/properties/outcome", "/properties/hops", "/properties/start", "/then"}) {
            const Json::json_pointer place(shared);
            QVERIFY(schemaOf("save").at(place) == schemaOf("replay").at(place));
            QVERIFY(schemaOf("playtest").at("definitions").at("save").at(place) ==
                    schemaOf("replay").at(place));
        }
    }

    void laneFieldsAreThoseOfTheTable() {
        const Json schema = schemaOf("chunk");
        for (const LaneKind kind : allLaneKinds) {
            compareFields(schema, nameOf(kind), presetOf(kind));
        }
        compareFields(schema, "moving_layer", layers::moving);
        compareFields(schema, "rider", layers::riding);
        compareFields(schema, "standing_layer", layers::standing);
    }

    void rulesAreThoseOfTheTable() {
        const Json rules = schemaOf("project").at("properties").at("rules").at("properties");
        for (const RuleField& field : ruleFields()) {
            QCOMPARE(rules.at(field.key).at("default").dump(), valueJson(field.unit, field.get({})).dump());
            compareLimits(rules.at(field.key), field.unit, field.limits);
        }
    }
};

LANESMITH_TEST(SchemasTest)

} // namespace lanesmith::testing

#include "schemas_test.moc"
