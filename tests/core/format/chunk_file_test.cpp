#include "core/format/chunk_file.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ChunkFileTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view tidyText = R"({
  "format": 1,
  "name": "Étang 池 <b>",
  "tags": ["ab", "water"],
  "difficulty": 3,
  "lanes": [
    {"kind": "grass", "blocked": [0, 7], "rocks": [7]},
    {"kind": "road", "direction": "right", "speed": 0.2, "cycle": 3, "interval": "auto", "offset": "random"},
    {"kind": "rail", "counter": {"min": 200, "max": 900, "why": "late"}, "key": 9},
    {"kind": "pond", "pads": [4], "properties": {"z": 1.0, "a": [0.1, null, true]}}
  ],
  "properties": {
    "music": "calm"
  }
}
)";

    static std::string withLane(const std::string& lane) {
        return R"({"format": 1, "lanes": [)" + lane + "]}";
    }

private slots:
    void aTidyFileIsWrittenBackByteForByte() {
        QCOMPARE(writeChunk(readChunk(tidyText, "a").value.value()), tidyText);
    }

    void writingThenReadingIsTheIdentity() {
        QVERIFY(holds([] {
            const Chunk chunk = anyChunk();
            const Parsed<Chunk> parsed = readChunk(writeChunk(chunk), "a");
            return parsed.value == chunk && parsed.diagnostics.empty();
        }));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        const std::string untidy = "\xEF\xBB\xBF// mine\r\n{\"lanes\": [ /* first */\r\n"
                                   R"({"cycle": 3.0, "kind": " Road", "direction": "LEFT ", "gap": "Auto"})"
                                   "],\r\n\t\"format\": 1.0}\r\n";
        const Parsed<Chunk> parsed = readChunk(untidy, "a");
        QVERIFY(parsed.value ==
                chunkOf(R"({"kind": "road", "direction": "left", "cycle": 3, "gap": "auto"})"));
        QVERIFY(parsed.diagnostics.empty());
    }

    void aMisspeltKeyIsKeptAndNamed() {
        const Parsed<Chunk> parsed = readChunk(withLane(R"({"kind": "road", "sped": 3})"), "a");
        QCOMPARE(
            parsed.diagnostics.at(0).text(),
            R"(a: lane 0: the key "sped" is not known here, and is kept but not used; did you mean "speed"?)");
        QCOMPARE(parsed.diagnostics.at(0).severity, Severity::Warning);
        QCOMPARE(parsed.value->lanes.at(0).extras, (Extras{{"sped", "3"}}));
    }

    void aRockThatBlocksNothingIsNamed() {
        QCOMPARE(readChunk(withLane(R"({"kind": "grass", "rocks": [3]})"), "a").diagnostics.at(0).text(),
                 "a: lane 0: rocks has column 3, which is left open because blocked does not have it");
    }

    void aRefusalNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("severity");
        const auto row = [](const std::string& text, const char* message,
                            Severity severity = Severity::Unreadable) {
            QTest::newRow(message) << QByteArray::fromStdString(text) << static_cast<int>(severity);
        };
        row("", "line 1, column 1: the file is empty");
        row("[]", "the file is a list, and must be an object in curly brackets (line 1, column 1)");
        row(R"({"Format": 1})", R"("format" is missing; is "Format" meant to be it? (line 1, column 1))");
        row("\xEF\xBB\xBF{/*\"é*/\"a\":[{},\"\\\"\"],//1\n \"format\": 3}",
            "format is 3, and must be at most 2: a newer Lanesmith wrote this file (line 2, column 12)");
        row("\xEF\xBB\xBF{\"a\": [1, /* b */ ]}",
            "line 1, column 19: there is a trailing comma before this bracket; remove it");
        row("{\"a\": [{}\n{}]}", "line 2, column 1: a comma is missing before this");
        row("{“a”: 1}", R"(line 1, column 2: text goes in straight double quotes, as in "road")");
        row("{\"a\": .5}", "line 1, column 7: a number needs a digit on each side of its point, as in 0.5");
        row("{\"caf\xE9\": 1}",
            "line 1, column 7: this letter is in another encoding; save the file as UTF-8");
        row(R"({"format": 1, "lanes": [{"kind": "road", "speed": "random"}]})",
            R"(lane 0: speed is "random", and must be a number or a range; leave it out for its default (line 1, column 51))");
        row("{\"a\": 1e999}", "line 1, column 11: this number is too large");
        row("{\"a\": [1,", "line 1, column 10: the text ends before all its brackets are closed");
        row("{\n\"format\": 1,\n}",
            "line 3, column 1: there is a trailing comma before this bracket; remove it");
        row("{\n<<<<<<< HEAD\n}", "line 2, column 1: a git conflict marker is here; finish the merge first");
        row("{\n\"é\": 2,55}", "line 2, column 9: this looks like a decimal comma; write a point, as in 2.5");
        row(withLane(R"({"kind": "road", "speed": "3"})"),
            R"(lane 0: speed is "3", and must be a number, without quotes (line 1, column 51))");
        row(withLane(R"({"kind": "lava"})"),
            R"(lane 0: kind is "lava", and must be "grass", "road", "police", "rail", "river", "pond" or "belt")"
            " (line 1, column 34)");
        row(withLane(R"({"kind": "road", "speed": {"min": 1}})"),
            R"(lane 0: speed: "max" is missing (line 1, column 51))");
        row(withLane(R"({"kind": "road"}, {"kind": "road", "gap": 1, "gap": 2})"),
            R"(line 1, column 70: the key "gap" is there twice)");
        row(withLane(R"({"kind": "road", "cycle": 1.5})"),
            "lane 0: cycle is 1.5, and must be a whole number (line 1, column 51)", Severity::Error);
        row(withLane(R"({"kind": "road", "speed": 1e300})"),
            "lane 0: speed is 1e+300, and must be from 0.05 to 200 (line 1, column 51)", Severity::Error);
        row(withLane(R"({"kind": "grass", "blocked": [-1]})"),
            "lane 0: blocked entry 0 is -1, and must be from 0 to 8 (line 1, column 55)", Severity::Error);
        row(R"({"format": 1, "width": 5, "lanes": [{"kind": "pond", "spawns": [{"column": 64}]}]})",
            "lane 0: spawn 0: column is 64, and must be from 0 to 4 (line 1, column 76)", Severity::Error);
        row(withLane(R"({"kind": "road", "speed": "fast"})"),
            R"(lane 0: speed is "fast", and must be a number (line 1, column 51))");
        row(withLane(R"({"kind": "road", "speed": [1, 3]})"),
            R"(lane 0: speed is a list, and must be a number, or a range as in {"min": 1, "max": 3} (line 1, column 51))");
        row(R"({"format": 0})", "format is 0, and must be from 1 to 2 (line 1, column 12)", Severity::Error);
        row(R"({"format": 1, "width": 65})", "width is 65, and must be from 3 to 64 (line 1, column 24)",
            Severity::Error);
        row(withLane(QByteArray("{},").repeated(256).toStdString() + "{}"),
            "lanes has 257 entries, and the limit is 256 (line 1, column 24)", Severity::Error);
        row(R"({"deep": )" + std::string(100'000, '['),
            "line 1, column 73: nesting is deeper than the limit of 64", Severity::Error);
        row(std::string(4 * limits::mebibyte + 1, ' '),
            "the file has 4194305 bytes, and the size limit is 4 MiB", Severity::Error);
    }

    void aRefusalNamesThePlaceAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, severity);
        const Parsed<Chunk> parsed = readChunk(text.toStdString(), "a");
        QVERIFY(!parsed.value);
        QCOMPARE(parsed.diagnostics.back().text(), std::string("a: ") + QTest::currentDataTag());
        QCOMPARE(static_cast<int>(parsed.diagnostics.back().severity), severity);
    }
};

LANESMITH_TEST(ChunkFileTest)

} // namespace lanesmith::testing

#include "chunk_file_test.moc"
