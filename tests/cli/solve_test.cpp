#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace lanesmith::testing {

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void printsRoutesInAbsoluteTicksUnderTheProjectsRules() {
        ScratchFolder folder;
        folder.write("project.json", R"({"format": 1, "name": "P", "rules": {"hop_cooldown": 25}})");
        const QString chunk = folder.write("a.chunk.json", R"({"format": 1, "lanes": [{"kind": "grass"}]})");
        const Finished run = runLanesmith({"solve", chunk, "--at", "-10", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(QJsonDocument::fromJson(run.out), QJsonDocument::fromJson(R"({
            "verdict": "crossable", "ticks": 25, "slack": 150, "window_ms": 1003, "tightest_hop": 0,
            "window_with_line_ms": 1003, "true_window_ms": 1003, "true_route": [[-10, "up"], [15, "up"]],
            "route": [[-10, "up"], [15, "up"]], "safe_route": [[-10, "up"], [15, "up"]]})"));
        QVERIFY(runLanesmith({"solve", chunk}).out.startsWith("Crossable in 25 ticks"));
    }

    void theScrollLineCanBeLeftOut() {
        ScratchFolder folder;
        const QString chunk = folder.write("a.chunk.json", R"({"format": 1, "lanes": [
            {"kind": "river", "speed": 2, "cycle": 1, "interval": 90000, "offset": -9000}]})");
        const Finished chased = runLanesmith({"solve", chunk, "--json"});
        QCOMPARE(chased.status, 1);
        QCOMPARE(QJsonDocument::fromJson(chased.out),
                 QJsonDocument::fromJson(R"({"verdict": "impossible"})"));
        QVERIFY(chased.err.contains("scroll line"));
        QCOMPARE(runLanesmith({"solve", chunk, "--no-scroll"}).status, 0);
    }
};

LANESMITH_TEST(SolveTest)

} // namespace lanesmith::testing

#include "solve_test.moc"
