#include "core/format/attempt_json.h"
#include "core/run/replay.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace lanesmith::testing {

class ReplayCommandTest : public QObject {
    Q_OBJECT

    SharedPlan m_plan = planRun(courseOfLanes(R"({"kind": "pond"})"), "course");
    Attempt m_attempt = attemptWith(m_plan, {{Tick(150)}}, Tick(200));
    QByteArray m_text =
        QByteArray::fromStdString(writeReplay(replayOf(m_plan, "course", m_attempt, "No pads!")));
    ScratchFolder m_folder;

private slots:
    void saysHowAndWhenItEnded() {
        const QString file = m_folder.write("a.replay.json", m_text);
        const Finished text = runLanesmith({"replay", file});
        QCOMPARE(text.status, 0);
        QVERIFY(text.out.contains("Fell in the water at tick 150, after 0.5 s."));
        QVERIFY(text.out.contains("No pads!"));

        const QJsonDocument json = QJsonDocument::fromJson(runLanesmith({"replay", file, "--json"}).out);
        QCOMPARE(json["verified"], true);
        QCOMPARE(json["ending"], "water");
        QCOMPARE(json["tick"], 150);
        QCOMPARE(json["state_hash"].toString().toStdString(), hashText(m_attempt.outcome.stateHash));
    }

    void oneThatEndsOtherwiseFails() {
        const Finished run = runLanesmith(
            {"replay", m_folder.write("b.replay.json", QByteArray(m_text).replace("[150, ", "[140, "))});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("b.replay.json: outcome: the run was recorded as"));
    }

    void aTornOneCannotBeRead() {
        const Finished run = runLanesmith({"replay", m_folder.write("c.replay.json", m_text.left(99))});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("c.replay.json: line "));
    }
};

LANESMITH_TEST(ReplayCommandTest)

} // namespace lanesmith::testing

#include "replay_command_test.moc"
