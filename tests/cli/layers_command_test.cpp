#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class LayersCommandTest : public QObject {
    Q_OBJECT

    /// Only column 1 is open.
    static constexpr auto doorway = R"({"format": 2, "width": 5, "lanes": [
        {"kind": "grass", "layers": [{"does": "blocks", "thing": "bollard", "columns": [0, 2, 3, 4]}]}]})";

private slots:
    void solveStartsInTheProjectsColumnOrTheOneGiven() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 2, "rules": {"start_column": 4}})");
        const QString chunk = folder.write("a.chunk.json", doorway);
        const auto hops = [&](const QStringList& options) {
            const Finished run = runLanesmith(QStringList{"solve", chunk, "--json"} + options);
            return QJsonDocument::fromJson(run.out)["route"].toArray().size();
        };
        QCOMPARE(hops({}), 5);
        QCOMPARE(hops({"--column", "1"}), 2);
        QCOMPARE(hops({"--column", "0"}), 3);

        const Finished outside = runLanesmith({"solve", chunk, "--column", "5"});
        QCOMPARE(outside.status, 1);
        QCOMPARE(outside.out, "");
        QVERIFY2(outside.err.endsWith("--column is 5, and must be from 0 to 4\n"), outside.err);
        QCOMPARE(runLanesmith({"solve", chunk, "--column", "-1"}).status, 2);
    }

    void withoutSideHopsTheThingInTheWayIsNamed() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 2, "rules": {"side_hops": false}})");
        const QString chunk = folder.write("a.chunk.json", doorway);
        const Finished run = runLanesmith({"solve", chunk});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.startsWith("Impossible.") && run.out.contains("bollard"), run.out);
        QCOMPARE(runLanesmith({"solve", chunk, "--column", "1"}).status, 0);
    }

    void aStartColumnOutsideTheWidthIsAnError() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 2, "rules": {"start_column": 5}})");
        folder.write("s.scenario.json", R"({"format": 1, "sequence": ["a"]})");
        const QString chunk = folder.write("a.chunk.json", doorway);
        for (const QStringList& command :
             {QStringList{"solve", chunk}, QStringList{"check", folder.path()},
              QStringList{"stream", folder.path(), "--scenario", "s", "--chunks", "1"},
              QStringList{"export", folder.path(), "-o", folder.path("p.pack.json")}}) {
            const Finished run = runLanesmith(command);
            QVERIFY2(run.status == 1 && (run.out + run.err).contains("start_column is 5"),
                     command[0].toUtf8() + ": " + run.out + run.err);
        }
    }

    void traceListsEachLayerAndPulse() {
        ScratchFolder folder;
        const QString chunk = folder.write("a.chunk.json", R"({"format": 2, "lanes": [
            {"kind": "river", "speed": 2, "cycle": 1, "interval": 700, "offset": 0, "length": 2.75,
             "pulse": {"period": 900, "on": 600, "offset": 100},
             "layers": [{"does": "kills", "rides": true}, {"does": "kills", "cycle": 1, "interval": 800, "offset": 50}]},
            {"kind": "grass", "layers": [{"does": "blocks", "columns": [1], "pulse": {"period": 1000, "offset": 0}}]},
            {"kind": "belt"}]})");
        const Finished run = runLanesmith({"trace", chunk, "--ticks", "1500", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(QJsonDocument::fromJson(run.out), QJsonDocument::fromJson(R"({"lanes": [
            {"kind": "river", "emits": [700, 1400], "pulse_on": [800], "pulse_off": [500, 1400],
             "layers": [{"does": "kills", "emits": [700, 1400]}, {"does": "kills", "emits": [750]}]},
            {"kind": "grass", "emits": [],
             "layers": [{"does": "blocks", "emits": [], "pulse_on": [1000], "pulse_off": [500, 1500]}]},
            {"kind": "belt", "emits": []}]})"));
        const QByteArray text = runLanesmith({"trace", chunk, "--ticks", "1500"}).out;
        QVERIFY2(text.contains("\n  layer 1 emits: 750\n") &&
                     text.contains("\n  layer 0 pulse off: 500, 1500\n"),
                 text);
    }

    void streamWritesTypesRollsAndRulesOut() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 2, "lane_types": [{"id": "marsh", "lane":
            {"kind": "pond", "pads": [0], "rolled_count": 2, "rolled_among": [3, 4],
             "layers": [{"does": "kills", "thing": "frog", "rides": true, "pulse": {"period": 800}}]}}]})");
        folder.write("a.chunk.json", R"({"format": 2, "lanes": [{"type": "marsh"}]})");
        folder.write("s.scenario.json", R"({"format": 2, "sequence": ["a"], "rules": [
            {"type": "marsh", "thing": "frog", "set": [{"field": "pulse.offset", "value": 70}]}]})");
        const Finished run =
            runLanesmith({"stream", folder.path(), "--scenario", "s", "--chunks", "1", "--json"});
        QCOMPARE(run.err, "");
        QCOMPARE(QJsonDocument::fromJson(run.out)["chunks"][0]["lanes"][0].toObject(),
                 QJsonDocument::fromJson(R"({"kind": "pond", "pads": [0, 3, 4], "layers": [
                     {"does": "kills", "thing": "frog", "rides": true, "from": 0, "length": 1,
                      "pulse": {"period": 800, "on": 400, "offset": 70, "warn": 180}}]})")
                     .object());
    }

    void theFrozenPackStreamsAsItsProjectDoes() {
        const auto stream = [](const QString& name) {
            return runLanesmith({"stream", sourcePath("tests/fixtures/format-2/" + name), "--scenario",
                                 "endless", "--chunks", "8"})
                .out;
        };
        const QByteArray own = stream("project");
        QVERIFY2(own.contains("river of barge") && own.contains("with the funnel"), own);
        QCOMPARE(stream("game.pack.json"), own);
    }
};

LANESMITH_TEST(LayersCommandTest)

} // namespace lanesmith::testing

#include "layers_command_test.moc"
