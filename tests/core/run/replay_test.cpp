#include "core/format/pack_file.h"
#include "core/run/replay.h"
#include "tests/support/attempts.h"
#include "tests/support/property.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ReplayTest : public QObject {
    Q_OBJECT

    static QString smallReplay() {
        const SharedPlan plan =
            planRun(courseOfLanes(R"({"kind": "grass"}, {"kind": "road", "speed": 2})"), "course");
        Recorder recorder(plan, 7, Start{.tick = Tick(10), .column = 2});
        for (int tick = 10; tick <= 100; ++tick) {
            recorder.step(tick == 20 || tick == 70 ? std::optional(Hop::Left) : std::nullopt);
        }
        return QString::fromStdString(writeReplay(replayOf(plan, "course", recorder.attempt(), "Grüße <b>")));
    }

private slots:
    void anyRunOfAnyScenarioPlaysAgainFromItsFileAlone() {
        Project project = sampleForPlay();
        project.fairRolls["endless"] = {{"first-steps", {4, 5, 6}}, {"the-gauntlet", {1, 2}}};
        QVERIFY(holds([&] {
            const std::string id =
                std::next(project.scenarios.begin(), anyIndex(project.scenarios.size()))->first;
            const SharedPlan plan = planRun(project, id);
            const Attempt attempt = wanderThrough(plan, anySeed());
            const std::string text = writeReplay(replayOf(plan, id, attempt));
            const Parsed<Replay> read = readReplay(text, "r");
            return read.value && read.diagnostics.empty() && outcomeOf(*read.value) == attempt.outcome &&
                   writeReplay(*read.value) == text;
        }));
    }

    void sceneryThatDecidesWherePickupsLieIsPlayedAgainToo() {
        const Project project =
            projectOf(R"("pool": [{"tag": "t"}], "scatter": [
            {"scenery": "a", "count": 3}, {"table": "coins", "count": 3},
            {"scenery": "b", "count": 3, "companion": {"table": "coins", "one_in": 1}}, {"scenery": "c"}])",
                      {{"a", R"({"kind": "grass"}, {"kind": "grass"}, {"kind": "grass"})"}});
        const SharedPlan plan = planRun(project, "s");
        Route hops;
        while (hops.size() < 200) {
            hops.push_back({Tick(40 * std::ssize(hops)), Hop::Up});
        }
        const Attempt attempt = attemptWith(plan, hops, hops.back().tick);
        QVERIFY(attempt.outcome.coins > 0);
        QVERIFY(outcomeOf(replayOf(plan, "s", attempt)) == attempt.outcome);
    }

    void aChunkAlonePlaysAgain() {
        const SharedPlan plan = planChunkAlone({}, sampleForPlay().chunks.at("towpath"));
        const Attempt attempt = wanderThrough(plan, 3);
        const Replay read = readReplay(writeReplay(replayOf(plan, "towpath", attempt)), "r").value.value();
        QVERIFY(read.chunkAlone);
        QVERIFY(outcomeOf(read) == attempt.outcome);
    }

    void holdsOnlyWhatTheRunMet() {
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        const Replay replay = replayOf(plan, "endless", attemptWith(plan, {}, Tick(10)));
        QCOMPARE(replay.content.scenarios.size(), 1U);
        QVERIFY(!replay.content.chunks.contains("course-ford"));
        QVERIFY(replay.content.chunks.at("first-steps") == sampleForPlay().chunks.at("first-steps"));
        QCOMPARE(replay.content.chunks.at("the-gauntlet").laneCount(), 1);
        QVERIFY(writeReplay(replay).size() < writePack(sampleForPlay()).size() / 2);
    }

    void keepsItsNoteAndStart() {
        const Replay replay = readReplay(smallReplay().toStdString(), "r").value.value();
        QCOMPARE(replay.note, "Grüße <b>");
        QCOMPARE(replay.attempt.start->column, 2);
        QCOMPARE(replay.attempt.elapsed(), Tick(90));
        QVERIFY(!mismatchOf(replay, outcomeOf(replay), "r"));
    }

    void aChangedHopIsExplained() {
        const Replay replay =
            readReplay(smallReplay().replace(R"([70, "left"])", R"([70, "right"])").toStdString(), "r")
                .value.value();
        QVERIFY(mismatchOf(replay, outcomeOf(replay), "r")
                    .value()
                    .text()
                    .starts_with("r: outcome: the run was recorded as"));
    }

    void damageIsLocated_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        QTest::newRow("order") << "[70, " << "[20, " << "r: hop 1: value 0 is 20, and must be from 21 to 100";
        QTest::newRow("direction") << R"([70, "left"])" << R"([70, "in"])" << R"(r: hop 1: value 1 is "in")";
        QTest::newRow("pair") << R"([70, "left"])" << "[70]"
                              << "r: hop 1 is a list, and must be a list of a tick";
        QTest::newRow("endless") << R"("tick": 100)" << R"("tick": 9999999999)"
                                 << "r: outcome: tick is 9999999999";
        QTest::newRow("far") << R"("row": 0)" << R"("row": 9999999999)" << "r: start: row is 9999999999";
        QTest::newRow("column") << R"("column": 2)" << R"("column": 9)" << "r: start: column is 9";
        QTest::newRow("seed") << R"("seed": "7")" << R"("seed": "-7")" << R"(r: seed is "-7")";
        QTest::newRow("scenario") << R"("scenario": "course")" << R"("scenario": "x")"
                                  << R"(r: scenario is "x")";
        QTest::newRow("lane") << R"("road", "speed": 2)" << R"("road", "speed": 0)"
                              << R"(r: pack: chunk "a": lane 1: )";
        QTest::newRow("type") << "lanesmith-replay" << "lanesmith-pack" << "r: type is";
    }

    void damageIsLocated() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        const Parsed<Replay> read = readReplay(smallReplay().replace(before, after).toStdString(), "r");
        QVERIFY(!read.value);
        QCOMPARE(QString::fromStdString(read.diagnostics.back().text()).left(message.size()), message);
    }

    void aRewoundRunEqualsOneThatWentNoFurther() {
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        const Attempt whole = wanderThrough(plan, 5);
        const Tick half = whole.outcome.tick / 2;
        Recorder recorder(plan, 5);
        for (const auto& [tick, hop] : whole.hops) {
            while (recorder.run().player().tick + oneTick < tick) {
                recorder.step();
            }
            recorder.step(hop);
        }
        QVERIFY(!recorder.isPractice());
        recorder.rewindTo(half);
        const Attempt shorter = attemptWith(plan, whole.hops, half, 5);
        QVERIFY(recorder.attempt().outcome == shorter.outcome);
        QVERIFY(recorder.hops() == shorter.hops);
        QVERIFY(recorder.isPractice());
    }
};

LANESMITH_TEST(ReplayTest)

} // namespace lanesmith::testing

#include "replay_test.moc"
