#include "core/format/pack_file.h"
#include "core/format/project_folder.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace lanesmith::testing {

class CommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* stoppedRoad = R"({"format": 1, "lanes": [{"kind": "road", "speed": 0}]})";

private slots:
    void tracePrintsJson() {
        ScratchFolder folder;
        const QString chunk =
            folder.write("a.chunk.json",
                         R"({"format": 1, "lanes": [{"kind": "grass"}, {"kind": "rail", "counter": 1400}]})");
        const Finished run = runLanesmith({"trace", chunk, "--ticks", "2600", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(QJsonDocument::fromJson(run.out), QJsonDocument::fromJson(R"({"lanes": [
            {"kind": "grass", "emits": []},
            {"kind": "rail", "emits": [600, 2600], "light_on": [300, 2300], "light_off": [500, 2500]}]})"));
    }

    void theExitStatusTellsDesignErrorsFromBadFiles() {
        ScratchFolder folder;
        const QString chunk = folder.write("ab.chunk.json", stoppedRoad);
        const Finished faulty = runLanesmith({"trace", chunk, "--ticks", "1"});
        QCOMPARE(faulty.status, 1);
        QCOMPARE(faulty.err, chunk.toUtf8() + ": lane 0: speed is 0, and must be from 0.05 to 200\n");
        QCOMPARE(faulty.out, "");
        QCOMPARE(runLanesmith({"trace", folder.write("b.chunk.json", "{"), "--ticks", "1"}).status, 2);
        QCOMPARE(runLanesmith({"trace", folder.path("none.chunk.json"), "--ticks", "1"}).status, 2);
        QCOMPARE(runLanesmith({"trace", chunk}).status, 2);
        QCOMPARE(runLanesmith({"trace", chunk, "--ticks", "1", "--seed", "-1"}).status, 2);
    }

    void slipsOnTheCommandLineAreNamed() {
        const ScratchFolder folder;
        const QString chunk = folder.write("a.chunk.json", R"({"format": 1, "lanes": []})");
        const QList<std::pair<QStringList, QByteArray>> slips{
            {{"check", ""}, "PROJECT is empty"},
            {{"chek", chunk}, R"(Did you mean the command "check"?)"},
            {{"check", folder.write("s.scenario.json", R"({"format": 1})")}, "is a scenario"},
            {{"export", chunk, "-o", folder.path("p.pack.json")}, "is a chunk"},
            {{"render", chunk, "-o", chunk}, "is no name for a picture"}};
        for (const auto& [arguments, message] : slips) {
            const Finished run = runLanesmith(arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(message), run.err);
        }
    }

    void checkCallsALoneChunkWhatTheUserDid() {
        const ScratchFolder folder;
        const QString chunk = folder.write("a.chunk.json", stoppedRoad);
        QCOMPARE(QJsonDocument::fromJson(runLanesmith({"check", chunk, "--json"}).out)["problems"][0]["file"]
                     .toString(),
                 chunk);
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(runLanesmith({"--help"}).out.contains("trace"));
        QVERIFY(runLanesmith({"export", "--help"}).out.contains("--output"));
        QVERIFY(runLanesmith({"--version"}).out.startsWith("Lanesmith "));
    }

    void exportWritesAPackThatReadsBack() {
        ScratchFolder folder;
        folder.write("p/project.json", R"({"format": 1, "name": "P"})");
        folder.write("p/a.chunk.json", R"({"format": 1, "lanes": [{"kind": "road"}]})");
        const Finished run = runLanesmith({"export", folder.path("p"), "-o", folder.path("p.pack.json")});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("has no scenario"));
        QVERIFY(readPack(folder.read("p.pack.json").toStdString(), "p").value ==
                loadProject(folder.stdPath("p")).value->project);
    }

    void aFailedExportLeavesEveryFileAlone() {
        ScratchFolder folder;
        const QByteArray settings = R"({"format": 1, "name": "P"})";
        folder.write("project.json", settings);
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("project.json")}).status, 2);
        QCOMPARE(folder.read("project.json"), settings);
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("no/such/p.json")}).status, 2);

        folder.write("a.chunk.json", stoppedRoad);
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.write("p.pack.json", "old")}).status, 1);
        QCOMPARE(folder.read("p.pack.json"), "old");
    }
};

LANESMITH_TEST(CommandsTest)

} // namespace lanesmith::testing

#include "commands_test.moc"
