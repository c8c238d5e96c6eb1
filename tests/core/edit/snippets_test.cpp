#include "core/edit/chunk_edits.h"
#include "core/format/snippets.h"
#include "tests/support/chunks.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class SnippetsTest : public QObject {
    Q_OBJECT

private slots:
    void copiedLanesPasteAsTheyWere() {
        QVERIFY(holds([] {
            const Chunk chunk = anyChunk();
            const Chunk empty{.statedWidth = chunk.statedWidth};
            return withLanesInserted(empty, 0,
                                     *readLanes(writeLanes(chunk.lanes, chunk.width()), "a").value) ==
                   withLanesInserted(empty, 0, chunk.lanes);
        }));
    }

    void lanesPasteFromAnyPartOfAFile() {
        const std::vector<Lane> lanes = chunkOf(R"({"kind": "road"}, {"kind": "rail"})").lanes;
        QVERIFY(readLanes(R"([{"kind": "road"}, {"kind": "rail"}])", "a").value == lanes);
        QVERIFY(readLanes("  {\"kind\": \"road\"},\r\n  {\"kind\": \"rail\"},\r\n", "a").value == lanes);
        QVERIFY(readLanes(R"({"kind": "road"})", "a").value == std::vector{lanes[0]});
    }

    void wideLanesAreFittedToTheirNewChunk() {
        const auto wide = readLanes(R"({"kind": "pond", "pads": [2, 20]})", "a");
        QVERIFY(withLanesInserted({}, 0, *wide.value) == chunkOf(R"({"kind": "pond", "pads": [2]})"));
    }

    void otherTextIsRefusedWithItsPlace() {
        QCOMPARE(readLanes("{\"kind\": \"road\"},\n{\"kind\" 1}", "a").diagnostics.back().place,
                 "line 2, column 9");
        QCOMPARE(
            readLanes(R"({"kind": "road"}, {"kind": "road", "speed": []})", "a").diagnostics.back().text(),
            "a: lane 1: speed is a list, and must be a number");
        QCOMPARE(readLanes(" ", "a").diagnostics.back().text(), "a: there are no lanes in it");
    }

    void propertiesAreSetShownAndRemoved() {
        const Extras others{{"note", "1"}};
        const Extras set = *withProperties(others, R"({"wind": 0.2, "名": [1]})").value;
        QCOMPARE(propertiesText(set), "{\n  \"wind\": 0.2,\n  \"名\": [1]\n}\n");
        QVERIFY(withProperties(set, propertiesText(set)).value == set);
        QVERIFY(withProperties(set, " \n").value == others);
        QCOMPARE(withProperties(set, "[1]").diagnostics.back().text(),
                 "properties: this is a list, and must be an object in curly brackets");
        QCOMPARE(withProperties(set, "{\"a\": 1,\n}").diagnostics.back().place, "line 2, column 1");
    }
};

LANESMITH_TEST(SnippetsTest)

} // namespace lanesmith::testing

#include "snippets_test.moc"
