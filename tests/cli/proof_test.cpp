#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lanesmith::testing {

class ProofCommandsTest : public QObject {
    Q_OBJECT

    static constexpr const char* rest = R"({"kind": "grass"}, )";

    /// With the chunk "a", and the scenario "s". Gives the chunk's path.
    static QString writeProject(const ScratchFolder& folder, const QByteArray& lanes,
                                const QByteArray& keys = R"("fair": "proven")") {
        folder.write("project.json", R"({"format": 1, "name": "P"})");
        folder.write("s.scenario.json",
                     R"({"format": 2, "pool": [{"tag": "*"}], "fair_rolls": 2, )" + keys + '}');
        return folder.write("a.chunk.json", R"({"format": 2, "lanes": [)" + lanes + "]}");
    }

    static QJsonObject jsonOf(const Finished& run) { return QJsonDocument::fromJson(run.out).object(); }

    static QJsonObject problemIn(const Finished& run, const QString& check) {
        for (const QJsonValueRef problem : jsonOf(run)["problems"].toArray()) {
            if (problem.toObject()["check"] == check) {
                return problem.toObject();
            }
        }
        return {};
    }

    static Finished solveAt(const QString& chunk, const QJsonObject& witness, int ticksLater = 0) {
        return runLanesmith({"solve", chunk, "--scenario", "s", "--json", "--seed",
                             witness["seed"].toString(), "--at",
                             QString::number(witness["tick"].toInteger() + ticksLater), "--column",
                             QString::number(witness["column"].toInt())});
    }

private slots:
    void checkListsTheProofsAndStreamTheLoop() {
        ScratchFolder folder;
        writeProject(folder, rest + QByteArray(R"({"kind": "road"})"),
                     R"("fair": "proven", "min_window_ms": 200)");
        folder.write("t.scenario.json",
                     R"({"format": 1, "pool": [{"tag": "*"}], "fair": true, "fair_rolls": 2})");
        const Finished run = runLanesmith({"check", folder.path(), "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(jsonOf(run)["proofs"].toArray(),
                 QJsonDocument::fromJson(R"([{"scenario": "s", "proven": true, "window_ms": 200}])").array());
        const auto loopOf = [&](const QString& id) {
            return jsonOf(runLanesmith({"stream", folder.path(), "--scenario", id, "--chunks", "1", "--seed",
                                        "1", "--json"}))
                .value("loop");
        };
        QCOMPARE(loopOf("s"), 180'000);
        QVERIFY(loopOf("t").isNull());
    }

    void eachWitnessIsReproduced_data() {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QByteArray>("lanes");
        const auto row = [](const char* name, const char* check, const QByteArray& lanes) {
            QTest::newRow(name) << check << lanes;
        };
        row("no rest row", "rest-row", R"({"kind": "road"})");
        row("a pocket", "unproven-roll",
            R"({"kind": "grass", "blocked": [1]}, {"kind": "grass", "blocked": [0]})");
        row("tight", "unproven-roll",
            rest + QByteArray(R"({"kind": "road", "speed": 3, "length": 8, "cycle": 1, "interval": 920})"));
        row("too slow", "unproven-roll",
            rest +
                QByteArray(R"({"kind": "road", "speed": 0.8, "length": 30, "cycle": 1, "interval": 15000})"));
        row("a long period", "loop", rest + QByteArray(R"({"kind": "road", "cycle": 3, "interval": 90000})"));
        row("a belt", "loop", rest + QByteArray(R"({"kind": "belt", "speed": 1.233})"));
    }

    void eachWitnessIsReproduced() {
        QFETCH(QString, check);
        QFETCH(QByteArray, lanes);
        ScratchFolder folder;
        const QString chunk = writeProject(folder, lanes);
        const Finished checked = runLanesmith({"check", folder.path(), "--json"});
        QCOMPARE(checked.status, 1);
        QCOMPARE(jsonOf(checked)["proofs"].toArray().at(0)["proven"], false);
        const QJsonObject witness = problemIn(checked, check);
        QCOMPARE(witness["chunk"], "a");

        const Finished solved = solveAt(chunk, witness);
        QCOMPARE(solved.status, 1);
        QCOMPARE(jsonOf(solved).value("proven"), false);
        const QString flaw = jsonOf(solved)["flaw"].toString();
        QVERIFY2(!flaw.isEmpty() && witness["message"].toString().contains(flaw), qPrintable(flaw));
        QVERIFY(check != "unproven-roll" || jsonOf(solved)["window_with_line_ms"].toInt() < 150);
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("out.pack.json")}).status, 1);
    }

    void soIsThatOfAnEmptyGate() {
        ScratchFolder folder;
        const QString chunk =
            writeProject(folder, R"({"kind": "grass"})", R"("fair": "proven", "sequence": ["a"])");
        folder.write("b.chunk.json",
                     R"({"format": 1, "lanes": [{"kind": "grass", "blocked": [0, 1, 2, 3]}]})");
        folder.write("c.chunk.json",
                     R"({"format": 1, "lanes": [{"kind": "grass", "blocked": [4, 5, 6, 7, 8]}]})");
        const QJsonObject witness = problemIn(runLanesmith({"check", folder.path(), "--json"}), "gate");
        QCOMPARE(witness["chunk"], "a");
        const Finished solved = solveAt(chunk, witness);
        QCOMPARE(solved.status, 1);
        QVERIFY(jsonOf(solved)["flaw"].toString().startsWith("the gate after it is empty"));
    }

    void aWitnessInTheIdleShowsOnlyWithTheScenario() {
        ScratchFolder folder;
        const QString chunk = writeProject(
            folder,
            rest + QByteArray(R"({"kind": "river", "cycle": 1, "length": 3, "interval": 3530, "offset": 0})"),
            R"("fair": "proven", "rules": [{"kind": "river", "set": [{"field": "speed", "value": 1}]}])");
        const QJsonObject witness =
            problemIn(runLanesmith({"check", folder.path(), "--json"}), "unproven-roll");
        QVERIFY(witness["tick"].toInt() > 150'000);
        QCOMPARE(solveAt(chunk, witness).status, 1);
        QCOMPARE(solveAt(chunk, witness, 180'000).status, 1);
        const Finished before = solveAt(chunk, witness, -1);
        QVERIFY(before.status == 0 && jsonOf(before).value("proven") == true);

        const auto logsOf = [&](const QStringList& more) {
            const QStringList trace{
                "trace", chunk, "--ticks", "180000", "--json", "--seed", witness["seed"].toString()};
            return jsonOf(runLanesmith(trace + more))["lanes"].toArray().at(1)["emits"].toArray();
        };
        const QJsonArray logs = logsOf({"--scenario", "s"});
        QCOMPARE(logs.size(), 50);
        QCOMPARE(logs.last(), 180'000);
        QCOMPARE(logsOf({}).last(), 176'500);
    }

    void aSampledScenarioIsWarnedAndStillExports() {
        ScratchFolder folder;
        const QString chunk = writeProject(folder, R"({"kind": "grass"},
            {"kind": "road", "direction": "left", "speed": 3, "length": 8, "cycle": 1, "interval": 1200, "offset": 120},
            {"kind": "road", "direction": "left", "speed": 3, "length": 8, "cycle": 1, "interval": 1201, "offset": 0})",
                                           R"("fair": true)");
        const Finished checked = runLanesmith({"check", folder.path(), "--json"});
        QCOMPARE(checked.status, 0);
        const QJsonObject warning = problemIn(checked, "only-sampled");
        QCOMPARE(warning["fix"], "Go over to proven");
        QCOMPARE(solveAt(chunk, warning).status, 1);
        QCOMPARE(runLanesmith({"export", folder.path(), "-o", folder.path("out.pack.json")}).status, 0);
    }

    void aScenarioThatIsNotThereIsRefused() {
        ScratchFolder folder;
        const QString chunk = writeProject(folder, R"({"kind": "grass"})");
        const Finished run = runLanesmith({"solve", chunk, "--scenario", "t"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains(R"(has no scenario "t"; it has s)"));
    }
};

LANESMITH_TEST(ProofCommandsTest)

} // namespace lanesmith::testing

#include "proof_test.moc"
