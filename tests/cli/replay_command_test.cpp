#include "core/format/attempt_json.h"
#include "core/format/pack_file.h"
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

    void aTrustedPackIsPlayedInPlaceOfItsOwn() {
        const QString pack = sourcePath("tests/fixtures/format-1/game.pack.json");
        const QString honest = sourcePath("tests/fixtures/format-1/course.replay.json");
        QCOMPARE(runLanesmith({"replay", honest, "--pack", pack}).status, 0);

        const SharedPlan lawn = planRun(courseOfLanes(R"({"kind": "grass"})"), "course");
        const QString forged = m_folder.write(
            "lawn.replay.json", QByteArray::fromStdString(writeReplay(
                                    replayOf(lawn, "course", attemptWith(lawn, {{Tick(150)}}, Tick(200))))));
        const QString pond = m_folder.write(
            "pond.pack.json", QByteArray::fromStdString(writePack(courseOfLanes(R"({"kind": "pond"})"))));
        QCOMPARE(runLanesmith({"replay", forged}).status, 0);
        const Finished run = runLanesmith({"replay", forged, "--pack", pond, "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(QJsonDocument::fromJson(run.out)["objection"], "other_outcome");
        QCOMPARE(QJsonDocument::fromJson(run.out)["ending"], "water");
        QCOMPARE(runLanesmith({"replay", forged, "--pack", m_folder.write("torn.pack.json", "{")}).status, 2);
    }

    void interventionsAreToldAndMustBeAllowed() {
        const QString pack = sourcePath("tests/fixtures/format-1/game.pack.json");
        const QString helped = sourcePath("tests/fixtures/format-2/helped.replay.json");
        QVERIFY(runLanesmith({"replay", helped}).out.contains("Interventions: revive 1, shield 1, move 1"));
        const Finished refused =
            runLanesmith({"replay", "--pack", pack, "--allow", "revive,move,end", helped});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("these are not allowed: shield 1, collect 1, add_score 1"));
        const Finished allowed = runLanesmith({"replay", helped, "--pack", pack, "--allow",
                                               "revive,shield,move,end,collect,add_score", "--json"});
        QCOMPARE(allowed.status, 0);
        QCOMPARE(QJsonDocument::fromJson(allowed.out)["interventions"]["revive"], 1);
        QCOMPARE(runLanesmith({"replay", helped, "--pack", pack, "--allow", "fly"}).status, 2);
        QCOMPARE(runLanesmith({"replay", helped, "--allow", "revive"}).status, 2);
    }

    void verifiesEveryRunOfAPlaytest() {
        const QString file = sourcePath("tests/fixtures/format-2/game.playtest.json");
        const Finished text = runLanesmith({"replay", file});
        QCOMPARE(text.status, 0);
        QVERIFY(text.out.startsWith(R"("script 1" on "ruled")") &&
                text.out.endsWith("Verified 2 of 2 runs.\n"));
        QCOMPARE(
            runLanesmith({"replay", file, "--pack", sourcePath("tests/fixtures/format-2/game.pack.json")})
                .status,
            0);
        QCOMPARE(
            runLanesmith({"replay", file, "--pack", sourcePath("tests/fixtures/format-1/game.pack.json")})
                .status,
            1);

        QByteArray changed = contentsOf(file);
        changed.insert(changed.lastIndexOf(R"("score":)") + 8, '1');
        const Finished run =
            runLanesmith({"replay", m_folder.write("a.playtest (1).json", changed), "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("a.playtest (1).json: export 1: run 2: outcome: the run was recorded as"));
        const QJsonDocument json = QJsonDocument::fromJson(run.out);
        QCOMPARE(json["verified"], false);
        QCOMPARE(json["runs"][0]["verified"], true);
        QCOMPARE(json["runs"][0]["rating"], 4);
        QCOMPARE(json["runs"][1]["objection"], "other_outcome");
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
