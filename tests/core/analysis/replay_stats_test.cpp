#include "core/analysis/replay_stats.h"
#include "core/run/replay.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class ReplayStatsTest : public QObject {
    Q_OBJECT

    Project m_project = courseOfLanes(R"({"kind": "grass"}, {"kind": "pond", "pads": [4]})");
    ScratchFolder m_folder;

    QByteArray replayWith(const Route& hops) const {
        const SharedPlan plan = planRun(m_project, "course");
        return QByteArray::fromStdString(
            writeReplay(replayOf(plan, "course", attemptWith(plan, hops, Tick(200)))));
    }

private slots:
    void initTestCase() {
        const QByteArray crossed = replayWith({{Tick(0)}, {Tick(40)}, {Tick(80)}});
        m_folder.write("crossed.replay.json", crossed);
        m_folder.write("deep/drowned.replay.json",
                       replayWith({{Tick(0)}, {Tick(40), Hop::Left}, {Tick(80)}}));
        m_folder.write("gave-up.replay.json", replayWith({{Tick(0)}}));
        m_folder.write("never-began.replay.json", replayWith({}));
        m_folder.write("torn.replay.json", crossed.left(200));
        m_folder.write("untrue.replay.json", QByteArray(crossed).replace("[80, ", "[79, "));
        m_folder.write("notes.txt", "not a replay");
    }

    void countsAttemptsCompletionsAndDeathsByTile() {
        const ChunkStats stats = statsOfFolder(m_folder.stdPath()).chunksOf(m_project).at("a");
        QCOMPARE(stats.attempts, 3);
        QCOMPARE(stats.completions, 1);
        QCOMPARE(stats.deathCount(), 1);
        QCOMPARE(stats.lanes[0].attempts, 3);
        QCOMPARE(stats.lanes[1].attempts, 2);
        QCOMPARE(stats.lanes[1].deaths[3], 1);
        QCOMPARE(stats.lanes[1].causes[static_cast<int>(Death::Water)], 1);
    }

    void aDamagedReplayIsNamedAndCostsNoOther() {
        const ReplayStats stats = statsOfFolder(m_folder.stdPath());
        QCOMPARE(stats.replays.size(), 4U);
        QCOMPARE(stats.diagnostics.size(), 2U);
        QVERIFY(stats.diagnostics[0].file.ends_with("torn.replay.json"));
        QVERIFY(stats.diagnostics[1].file.ends_with("untrue.replay.json"));
    }

    void attemptsOnLanesThatHaveChangedAreSetAside() {
        Project edited = m_project;
        edited.chunks["a"].name = "Only a name";
        QCOMPARE(statsOfFolder(m_folder.stdPath()).chunksOf(edited).at("a").attempts, 3);
        edited.chunks["a"].lanes[1].columns.set(3);
        const ChunkStats stats = statsOfFolder(m_folder.stdPath()).chunksOf(edited).at("a");
        QCOMPARE(stats.attempts, 0);
        QCOMPARE(stats.olderAttempts, 3);
    }

    void aMissingFolderIsReported() {
        QVERIFY(
            statsOfFolder(m_folder.stdPath("none")).diagnostics.at(0).cause.starts_with("cannot be read"));
    }
};

LANESMITH_TEST(ReplayStatsTest)

} // namespace lanesmith::testing

#include "replay_stats_test.moc"
