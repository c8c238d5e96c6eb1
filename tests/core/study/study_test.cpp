#include "core/run/replay.h"
#include "core/study/gathering.h"
#include "core/study/study.h"
#include "core/study/survival.h"
#include "tests/support/attempts.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class StudyTest : public QObject {
    Q_OBJECT

    Project m_project = courseOfLanes(R"({"kind": "grass"}, {"kind": "pond", "pads": [4]})");
    ScratchFolder m_folder;

    QByteArray replayWith(const Route& hops) const {
        const SharedPlan plan = planRun(m_project, "course");
        return QByteArray::fromStdString(
            writeReplay(replayOf(plan, "course", attemptWith(plan, hops, Tick(200)))));
    }

    GatheredRuns gather(std::vector<std::filesystem::path> paths) const { return gatherRuns(paths); }

    TesterRun runWith(const std::string& key, const Route& hops, const std::string& note = {}) const {
        return {{.id = "course",
                 .attempt = attemptWith(planRun(m_project, "course"), hops, Tick(200)),
                 .note = note},
                key,
                "script"};
    }

    static QByteArray playtestOf(const Project& pack, const std::vector<TesterRun>& runs) {
        return QByteArray::fromStdString(writePlaytest({{{pack, runs}}}));
    }

    const Route m_drowning{{Tick(0)}, {Tick(40), Hop::Left}, {Tick(80)}};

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

    void countsAttemptsCrossingsAndDeathsByTile() {
        const Study study(gather({m_folder.stdPath()}).runs);
        const ChunkVersion& chunk = study.versions().at(0);
        QCOMPARE(chunk.visits.size(), 3U);
        QCOMPARE(chunk.dying.part, 1);
        QCOMPARE(chunk.dying.whole, 2);
        QCOMPARE(chunk.lanes[0].dying.whole, 3);
        QCOMPARE(chunk.lanes[1].dying.whole, 2);
        QCOMPARE(chunk.lanes[1].deaths[3], 1);
    }

    void aRunThatWasBrokenOffCountsAsFarAsItWent() {
        const Study study(gather({m_folder.stdPath()}).runs);
        std::vector<const PlayedRun*> runs;
        for (const PlayedRun& run : study.runs()) {
            runs.push_back(&run);
        }
        const Survival survival = survivalOf(runs);
        QCOMPARE(survival.lives, 4);
        QCOMPARE(survival.steps.size(), 1U);
        QCOMPARE(survival.steps[0].row, 2);
        QCOMPARE(survival.steps[0].reached, 2);
        QCOMPARE(survival.steps[0].surviving, 0.5);
        QVERIFY((causesOf(runs) == std::vector<std::pair<std::string, int>>{{"Fell in the water", 1}}));
    }

    void aDamagedReplayIsNamedAndCostsNoOther() {
        const GatheredRuns gathered = gather({m_folder.stdPath()});
        QCOMPARE(gathered.runs.size(), 4U);
        QCOMPARE(gathered.leftOut.size(), 2U);
        QVERIFY(gathered.leftOut[0].file.ends_with("torn.replay.json"));
        QVERIFY(gathered.leftOut[1].file.ends_with("untrue.replay.json"));
    }

    void aRunCountsOnceHoweverOftenItIsSent() {
        ScratchFolder folder;
        TesterRun untrue = runWith("3", m_drowning);
        untrue.attempt.outcome.score += 1;
        folder.write("a.playtest.json", playtestOf(m_project, {runWith("1", m_drowning)}));
        folder.write("b.playtest.json", playtestOf(m_project, {runWith("1", m_drowning, "Said later"),
                                                               runWith("2", m_drowning), untrue}));
        folder.write("c.playtest (1).json", folder.read("a.playtest.json"));
        const GatheredRuns gathered = gather({folder.stdPath(), folder.stdPath("a.playtest.json")});
        QCOMPARE(gathered.runs.size(), 2U);
        QCOMPARE(gathered.runs[0].note, "Said later");
        QCOMPARE(gathered.leftOut.size(), 2U);
        QCOMPARE(gathered.leftOut[0].place, "export 1: run 3: outcome");
        QVERIFY(gathered.leftOut[1].file.ends_with("c.playtest (1).json") &&
                gathered.leftOut[1].cause.ends_with("a.playtest.json"));
    }

    void aRewoundRunIsListedAndNotCounted() {
        ScratchFolder folder;
        TesterRun run = runWith("1", m_drowning);
        run.attempt.rewound = true;
        folder.write("a.playtest.json", playtestOf(m_project, {run}));
        const Study study(gather({folder.stdPath()}).runs);
        QCOMPARE(study.runs().size(), 1U);
        QVERIFY(study.versions().empty());
    }

    void attemptsOnLanesThatHaveChangedAreSetAside() {
        const Study study(gather({m_folder.stdPath()}).runs);
        Project edited = m_project;
        edited.chunks["a"].name = "Only a name";
        QVERIFY(!standingOf(study, edited).chunks.at("a").isOlder);
        edited.chunks["a"].lanes[1].columns.set(3);
        const StudyStanding standing = standingOf(study, edited);
        QVERIFY(standing.chunks.at("a").isOlder);
        QCOMPARE(std::ranges::count(standing.olderRuns, true), 3);
    }

    void eachRunIsMatchedToTheExportThatItWasPlayedOn() {
        Project mended = m_project;
        mended.chunks["a"].lanes[1].columns.set(3);
        const TesterRun dry{
            {.id = "course", .attempt = attemptWith(planRun(mended, "course"), m_drowning, Tick(200))}, "3"};
        ScratchFolder folder;
        folder.write("a.playtest.json",
                     QByteArray::fromStdString(writePlaytest(
                         {{{m_project, {runWith("1", m_drowning), runWith("2", {})}}, {mended, {dry}}}})));
        const Study study(gather({folder.stdPath()}).runs);
        const StudyStanding standing = standingOf(study, mended);
        QVERIFY(standing.olderRuns == std::vector({true, true, false}));
        QCOMPARE(standing.chunks.at("a").otherVisits, 1);
        QCOMPARE(study.versions().at(standing.chunks.at("a").version).dying.part, 0);
        QVERIFY(standingOf(study, m_project).olderRuns == std::vector({false, false, true}));
    }

    void aMissingFolderIsReported() {
        QVERIFY(gather({m_folder.stdPath("none")}).leftOut.at(0).cause.starts_with("cannot be read"));
    }
};

LANESMITH_TEST(StudyTest)

} // namespace lanesmith::testing

#include "study_test.moc"
