#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class StreamTest : public QObject {
    Q_OBJECT

    static Finished stream(const QString& target, const QString& scenario) {
        return runLanesmith({"stream", target, "--scenario", scenario, "--seed", "18446744073709551615",
                             "--chunks", "12", "--json"});
    }

    static QJsonArray chunksIn(const Finished& run) {
        return QJsonDocument::fromJson(run.out)["chunks"].toArray();
    }

    static void compareWithItsPack(const QString& project, const QString& scenario) {
        const ScratchFolder folder;
        QCOMPARE(runLanesmith({"export", project, "-o", folder.path("p.pack.json")}).status, 0);
        const Finished own = stream(project, scenario);
        QCOMPARE(own.err, "");
        QCOMPARE(chunksIn(own).size(), 12);
        QCOMPARE(stream(folder.path("p.pack.json"), scenario).out, own.out);
    }

private slots:
    void scatterOnACrowdedChunkNeverChanges() {
        ScratchFolder folder;
        folder.write("project.json",
                     R"({"format": 1, "item_tables": [{"id": "t", "items": [{"item": "coin"}]}],
            "prop_combinations": [{"props": [{"prop": "bench", "size": 2}]}]})");
        folder.write("a.chunk.json", R"({"format": 1, "lanes": [
            {"kind": "grass", "blocked": [0, 5], "spawns": [{"column": 2, "table": "t"}]},
            {"kind": "pond", "pads": [3, 4]}, {"kind": "road"},
            {"kind": "grass", "props": [{"column": -1, "size": 3}]}, {"kind": "grass", "blocked": [8]}]})");
        folder.write("s.scenario.json", R"({"format": 1, "pool": [{"tag": "*"}], "scatter": [
            {"scenery": "a", "count": 9, "clearance": 1.2, "size": 2, "across": {"min": -5, "max": 14}},
            {"table": "t", "count": 9, "on": ["grass", "pond"], "placement": "walk"},
            {"scenery": "b", "count": 64, "clearance": 0.2, "size": 0.3, "on": ["grass", "pond"],
             "companion": {"scenery": "c", "one_in": 2}}]})");
        int sum = 0;
        for (const QJsonValue chunk : chunksIn(stream(folder.path(), "s"))) {
            for (const QJsonValue spawn : chunk["spawns"].toArray()) {
                sum += spawn["row"].toInt() * qRound(spawn["x"].toDouble() * 1000);
            }
        }
        QCOMPARE(sum, 112'233'489);
    }

    void printsLanesWithEverythingWorkedOut() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1})");
        folder.write(
            "a.chunk.json",
            R"({"format": 1, "difficulty": 4, "lanes": [{"kind": "grass"}, {"kind": "road", "direction": "left", "offset": 5}]})");
        folder.write(
            "s.scenario.json",
            R"({"format": 1, "sequence": ["a"], "rules": [{"set": [{"field": "speed", "value": 3}, {"field": "cycle", "value": 2}]}]})");
        const QJsonArray chunks = chunksIn(stream(folder.path(), "s"));
        QCOMPARE(chunks.size(), 1);
        QCOMPARE(chunks[0]["id"], "a");
        QCOMPARE(chunks[0]["difficulty"], 4);
        QCOMPARE(chunks[0]["lanes"].toArray(), QJsonDocument::fromJson(R"([{"kind": "grass", "blocked": []},
            {"kind": "road", "direction": "left", "speed": 3, "cycle": 2, "interval": 576, "gap": 2, "offset": 5, "length": 1.5}])")
                                                   .array());
    }

    void aPackStreamsExactlyAsItsProjectDoes() { compareWithItsPack(sourcePath("sample_chunks"), "endless"); }

    void aProjectWithoutScenariosPlaysThoseThatItsTagsName() {
        const QString path = referencePath("crossy101");
        SKIP_WITHOUT_REFERENCE(path);
        compareWithItsPack(path, "cycles-car-wall");
    }

    void saysWhatIsWrongAndPrintsNothing() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1})");
        folder.write("s.scenario.json", R"({"format": 1, "sequence": ["gone"]})");
        const Finished broken = stream(folder.path(), "s");
        QCOMPARE(broken.status, 1);
        QCOMPARE(
            broken.err,
            "s.scenario.json: sequence entry 1: a part of the run is missing: there is no chunk \"gone\"\n");
        QCOMPARE(broken.out, "");
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("p.pack.json")}).status, 1);

        const Finished unknown = stream(folder.path(), "z");
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.err.endsWith("has no scenario \"z\"; it has s\n"));
        QCOMPARE(stream(folder.path("none.pack.json"), "s").status, 2);
    }
};

LANESMITH_TEST(StreamTest)

} // namespace lanesmith::testing

#include "stream_test.moc"
