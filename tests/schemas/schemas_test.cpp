#include "core/edit/chunk_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/edit/timing_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/scenario_file.h"
#include "core/format/snippets.h"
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

    static bool isRead(const std::string& kind, const std::string& text) {
        if (kind == "chunk") {
            const std::optional<Chunk> chunk = readChunk(text, "").value;
            return chunk && errorsIn(*chunk, {}, "").empty();
        }
        if (kind == "project") {
            return readProjectSettings(text, "").value.has_value();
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
        QCOMPARE(kinds.size(), 5U);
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

    void editedChunksAreValid() {
        QVERIFY(holds([] {
            Chunk chunk = anyChunk();
            for (int edit = 0; edit < 12; ++edit) {
                chunk = afterAnyEdit(chunk);
            }
            return schemaObjections("chunk", writeChunk(chunk)).empty();
        }));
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
        const auto row = [](const char* kind, bool taken, const std::string& keys) {
            QTest::newRow((R"({"format": 1, )" + keys + '}').c_str()) << kind << taken;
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
            if (kind == "pack") {
                own.erase("definitions");
            } else {
                own = Json::parse(QString::fromStdString(own.dump())
                                      .replace("\"#/", "\"#/definitions/" + kind + '/')
                                      .toStdString());
                QVERIFY(schemaOf("pack").at("definitions").at(kind.toStdString()) == own);
            }
            QVERIFY(schemaOf("replay").at("definitions").at(kind.toStdString()) == own);
        }
    }

    void laneFieldsAreThoseOfTheTable() {
        const Json schema = schemaOf("chunk");
        for (const LaneKind kind : allLaneKinds) {
            for (const FieldSpec& spec : fieldsOf(presetOf(kind))) {
                const Json& lane = schema.at("definitions").at(nameOf(kind));
                Json field = (lane.at("properties").contains(spec.key) ? lane : lane.at("else"))
                                 .at("properties")
                                 .at(spec.key);
                if (field.contains("$ref")) {
                    field = schema.at("definitions").at(spec.key);
                }
                QCOMPARE(field.at("default").dump(), settingJson(spec.byDefault, spec).dump());
                QVERIFY(field.at("description").get<std::string>().starts_with(spec.help));
                if (spec.unit != Unit::Direction) {
                    compareLimits(field.at("anyOf").at(0), spec.unit, spec.limits);
                }
            }
        }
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
