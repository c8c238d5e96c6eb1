#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class CheckTest : public QObject {
    Q_OBJECT

    static QJsonValue firstOf(const Finished& run, const QString& list) {
        return QJsonDocument::fromJson(run.out)[list].toArray().first();
    }

private slots:
    void aKeyThatDoesNothingWithoutAnotherIsNamed() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "name": "P"})");
        folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}]})");
        folder.write("s.scenario.json", R"({"format": 1, "sequence": ["a"], "min_window_ms": 200})");
        const Finished run = runLanesmith({"check", folder.path(), "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(firstOf(run, "problems")["message"].toString().contains("min_window_ms"));
    }

    void theStatusFollowsTheGravestProblem() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "name": "P"})");
        const QString tight = folder.write("tight.chunk.json", R"({"format": 1, "lanes": [
            {"kind": "road", "speed": 6, "cycle": 1, "interval": 160}]})");
        Finished run = runLanesmith({"check", tight, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(firstOf(run, "problems")["severity"], "warning");
        QCOMPARE(firstOf(run, "samples")["size"], 256);
        QCOMPARE(firstOf(run, "samples")["worst_window_ms"], 56);

        folder.write("far/wall.chunk.json",
                     R"({"format": 1, "lanes": [{"kind": "grass"}, {"kind": "pond"}]})");
        run = runLanesmith({"check", folder.path(), "--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue wall = firstOf(run, "problems");
        QCOMPARE(wall["severity"], "error");
        QCOMPARE(wall["file"], "far/wall.chunk.json");
        QCOMPARE(wall["lane"], 1);
        QCOMPARE(wall["seed"], "0");
        QVERIFY(wall["message"].toString().startsWith("lane 1: the player finds no way across"));
        QVERIFY(wall["message"].toString().contains("impossible in 256 of 256"));

        folder.write("torn.chunk.json", "{");
        run = runLanesmith({"check", folder.path()});
        QCOMPARE(run.status, 2);
        QVERIFY(run.out.contains("error: torn.chunk.json") && run.out.contains("error: far/wall.chunk.json"));
    }

    void noNameBreaksALineOrCommandsTheTerminal() {
        ScratchFolder folder;
        folder.write("project.json",
                     R"({"format": 1, "item_tables": [{"id": "t", "items": [{"item": "a\nFAKE"}]}]})");
        folder.write(
            "a\nFAKE\x1B.chunk.json",
            R"({"format": 1, "lanes": [{"kind": "grass", "spawns": [{"column": 0, "table": "t"}]}]})");
        folder.write("s.scenario.json", R"({"format": 1, "pool": [{"tag": "*"}, {"tag": "a\nFAKE"}]})");
        for (const Finished& run :
             {runLanesmith({"check", folder.path()}),
              runLanesmith({"stream", folder.path(), "--scenario", "s", "--chunks", "1"})}) {
            const QByteArray said = run.out + run.err;
            QCOMPARE(run.status, 0);
            QVERIFY(run.out.contains(R"(a\nFAKE\u001b)"));
            QVERIFY2(!said.contains("\nFAKE") && !said.contains('\x1B'), said);
        }
    }

    void aMissingFileIsStillJson() {
        const Finished run = runLanesmith({"check", ScratchFolder().path("none.chunk.json"), "--json"});
        QCOMPARE(run.status, 2);
        QCOMPARE(firstOf(run, "problems")["severity"], "error");
        QVERIFY(run.err.contains("none.chunk.json"));
    }

    void theReferenceLayoutsHaveNoErrors() {
        const QString path = referencePath("crossy101");
        SKIP_WITHOUT_REFERENCE(path);
        const Finished run = runLanesmith({"check", path, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(QJsonDocument::fromJson(run.out)["samples"].toArray().size(), 24);
    }
};

LANESMITH_TEST(CheckTest)

} // namespace lanesmith::testing

#include "check_test.moc"
