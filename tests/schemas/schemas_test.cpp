#include "core/edit/chunk_edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/pattern_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/lane_json.h"
#include "core/format/pack_file.h"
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
        const RolledLane rolled = rollLane(lane, chunk.width(), 0);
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
            lane = withObjectResized(withObjectAdded(lane, rolled), 0, milliTiles(anyIn(-1000, 300'000)));
            break;
        case 5:
            lane = delayed(lane, rolled, Tick(anyIn(-9999, 9999)));
            break;
        case 6:
            lane.extras = *withProperties(lane.extras, R"({"wind": [1, null]})").value;
            break;
        default:
            lane = lane.isPattern() ? asBursts(lane, rolled) : asPattern(lane, rolled);
        }
        return chunk;
    }

    static void compareLimits(const Json& number, Unit unit, Range limits) {
        QCOMPARE(number.at("minimum").dump(), valueJson(unit, limits.min).dump());
        QCOMPARE(number.at("maximum").dump(), valueJson(unit, limits.max).dump());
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

    void laneFieldsAreThoseOfTheTable() {
        const Json schema = schemaOf("chunk");
        for (const LaneKind kind : allLaneKinds) {
            for (const FieldSpec& spec : fieldsOf(kind)) {
                Json field = schema.at("definitions").at(nameOf(kind)).at("properties").at(spec.key);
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
