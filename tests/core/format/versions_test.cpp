#include "core/edit/lane_edits.h"
#include "core/format/chunk_file.h"
#include "core/format/pack_file.h"
#include "core/format/project_file.h"
#include "core/format/replay_file.h"
#include "core/format/scenario_file.h"
#include "core/format/versions.h"
#include "core/world/faults.h"
#include "core/world/terrain.h"
#include "tests/support/chunks.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace lanesmith::testing {

class VersionsTest : public QObject {
    Q_OBJECT

    static Parsed<Chunk> inFormat(int format, const std::string& lanes) {
        return readChunk("{\"format\": " + std::to_string(format) + ", \"lanes\": [" + lanes + "]}", "a");
    }

private slots:
    void whatFormatOneCannotSayIsWrittenAsFormatTwo_data() {
        QTest::addColumn<int>("format");
        QTest::newRow(R"({"kind": "river", "length": {"min": 1, "max": 4}})") << 1;
        QTest::newRow(R"({"kind": "road", "length": 2.75, "objects": [{"phase": 0, "length": 2.75}]})") << 1;
        QTest::newRow(R"({"kind": "grass", "layers": []})") << 1;
        for (
            const char* lane :
            {R"({"kind": "belt"})", R"({"kind": "river", "length": 2.75})",
             R"({"kind": "rail", "pulse": {}})", R"({"kind": "grass", "thing": "barrel"})",
             R"({"kind": "pond", "rolled_count": 2})", R"({"kind": "rail", "light_stays_on": true})",
             R"({"kind": "road", "layers": [{"does": "kills"}]})",
             R"({"kind": "river", "objects": [{"phase": 0, "length": 0.5}]})",
             R"({"kind": "road", "objects": [{"phase": {"min": 0, "max": 9}, "length": 1}]})",
             R"({"kind": "river", "speed": 1.719, "objects": [{"phase": 0, "length": 2}, {"phase": 349, "length": 2}]})"}) {
            QTest::newRow(lane) << 2;
        }
    }

    void whatFormatOneCannotSayIsWrittenAsFormatTwo() {
        QFETCH(int, format);
        const Chunk chunk = chunkOf(QTest::currentDataTag());
        QVERIFY(writeChunk(chunk).starts_with("{\n  \"format\": " + std::to_string(format)));
        QVERIFY(readChunk(writeChunk(chunk), "a").value == chunk);
    }

    void anyLayeredChunkReadsBackAsItWas() {
        QVERIFY(holds([] {
            const Chunk chunk = anyLayeredChunk();
            const Parsed<Chunk> again = readChunk(writeChunk(chunk), "a");
            return again.diagnostics.empty() && again.value == chunk;
        }));
    }

    void inFormatOneTheNewKeysAreKeptAndDoNothing() {
        const Parsed<Chunk> read = inFormat(1, R"({"kind": "road", "pulse": {"on": 0}, "layers": "mine"})");
        QCOMPARE(read.diagnostics.size(), 2U);
        QCOMPARE(read.diagnostics[0].text(), "a: lane 0: the key \"pulse\" is kept but not used in a format "
                                             "1 file; raise the format to 2 to use it");
        QVERIFY(rollChunk(*read.value, 0)[0] == rolledLaneOf(R"({"kind": "road"})"));
        QVERIFY(formatOf(*read.value) == 1 && readChunk(writeChunk(*read.value), "a").value == read.value);
        const auto project = readProjectSettings(R"({"format": 1, "rules": {"side_hops": false}})", "p");
        QVERIFY(project.value->rules.sideHops && project.diagnostics.size() == 1);
    }

    void theyDoNotComeAliveWhenAnEditRaisesTheFormat() {
        Chunk chunk = *inFormat(1, R"({"kind": "road", "pulse": {"on": 0}, "layers": "mine"})").value;
        chunk.lanes.push_back(plainLane(LaneKind::Belt));
        const Lane saved = readChunk(writeChunk(chunk), "a").value->lanes[0];
        QVERIFY(!saved.pulses);
        QVERIFY(saved.extras == (Extras{{"format_1_pulse", R"({"on":0})"}, {"format_1_layers", "\"mine\""}}));
    }

    void inFormatOneTheNewValuesSayToRaiseIt() {
        QVERIFY(inFormat(1, R"({"kind": "belt"})").diagnostics.back().cause.find("raise the format") !=
                std::string::npos);
        const Chunk cut = *inFormat(1, R"({"kind": "river", "length": 2.5})").value;
        QCOMPARE(faultsOf(cut).at(0).cause,
                 "length is 2.5, and must be a whole number unless the file's format is raised to 2");
        QCOMPARE(formatOf(cut), 1);
        QVERIFY(!faultOf(withSetting(cut.lanes[0], Field::Length, Setting::fixed(2500)), defaultWidth));
        QVERIFY(!readScenario(R"({"format": 1, "rules": [{"set": [{"field": "pulse.on"}]}]})", "s").value);
    }

    void aLaneCanDropWhatBothItsTypeAndTheLayersThingSay() {
        const Catalogue catalogue = readProjectSettings(R"({"format": 2,
            "things": [{"id": "trap", "layer": {"does": "kills", "columns": [1], "pulse": {"on": 300}}}],
            "lane_types": [{"id": "yard", "lane": {"kind": "grass", "layers": [{"type": "trap", "pulse": {"on": 5}}]}}]})",
                                                        "p")
                                        .value->catalogue;
        const auto read = [&](const std::string& text) {
            return readChunk(text, "a", catalogue).value.value();
        };
        for (const char* layer : {R"({"type": "trap", "pulse": null})",
                                  R"({"type": "trap", "pulse": {"on": null}})", R"({"type": "trap"})"}) {
            const Chunk chunk =
                read(R"({"format": 2, "lanes": [{"type": "yard", "layers": [)" + std::string(layer) + "]}]}");
            QVERIFY2(read(writeChunk(chunk)) == chunk, writeChunk(chunk).c_str());
        }
    }

    void onlyFormatTwoHasDeathByAHazard() {
        Json replay =
            Json::parse(contentsOf(sourcePath("tests/fixtures/format-2/ruled.replay.json")).toStdString());
        QCOMPARE(readReplay(replay.dump(), "r").value->attempt.outcome.killer, "eel");
        replay["format"] = 1;
        const Parsed<Replay> old = readReplay(replay.dump(), "r");
        QVERIFY(!old.value && old.diagnostics.back().cause.find("raise the format") != std::string::npos);
    }

    void aPackTakesTheHighestFormatAndEachFileKeepsItsOwn() {
        Project project = projectOf(R"("pool": [{"tag": "t"}])", {{"new", R"({"kind": "belt"})"}});
        project.chunks["old"] = *inFormat(1, R"({"kind": "road", "pulse": {}})").value;
        const Json pack = packJson(project);
        QVERIFY(pack["format"] == 2 && pack["project"]["format"] == 1 &&
                pack["chunks"][1]["chunk"]["format"] == 1);
        QVERIFY(readPack(writePack(project), "p").value == project);
        project.chunks.erase("new");
        QVERIFY(packJson(project)["format"] == 1);
    }

    void tooManyLayersAndTooLongANameAreRefused() {
        std::string layers = R"({"does": "kills"})";
        for (int more = 0; more < limits::maxLayers; ++more) {
            layers += R"(, {"does": "kills"})";
        }
        QVERIFY(inFormat(2, R"({"kind": "road", "layers": [)" + layers + "]}")
                    .diagnostics.back()
                    .cause.starts_with("layers has 17 entries, and the limit is 16"));
        QVERIFY(inFormat(2, "{\"kind\": \"road\", \"thing\": \"" + std::string(65, 'x') + "\"}")
                    .diagnostics.back()
                    .cause.find("at most 64 bytes") != std::string::npos);
    }
};

LANESMITH_TEST(VersionsTest)

} // namespace lanesmith::testing

#include "versions_test.moc"
