#include "core/analysis/vetting.h"
#include "core/api/lanesmith.hpp"
#include "core/format/pack_file.h"
#include "core/format/project_folder.h"
#include "core/run/recorder.h"
#include "core/run/replay.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// A frozen pack of a proven scenario, and a run of it that outlasts the loop. Never change them to pass a
/// test.
class ProvenPackTest : public QObject {
    Q_OBJECT

    static std::string fixture(const QString& name) {
        return sourcePath("tests/fixtures/format-2/" + name).toStdString();
    }

    const std::string m_pack = contentsOf(fixture("proven.pack.json").c_str()).toStdString();
    Project m_project;
    Replay m_replay;

    [[nodiscard]] Outcome outcomeOn(const Project& project) const {
        return outcomeOf(playAttempt(planRun(project, "forever"), m_replay.attempt));
    }

private slots:
    void initTestCase() {
        m_project = vetted(loadProject(fixture("proven")).value.value().project);
        m_replay = loadReplay(fixture("proven.replay.json")).value.value();
    }

    void thePackIsWhatTheProjectExports() {
        QCOMPARE(writePack(m_project), m_pack);
        QVERIFY(readPack(m_pack, "pack").value == m_project);
    }

    void theRunEndsAsItDid() {
        const Outcome& outcome = m_replay.attempt.outcome;
        QVERIFY(outcome.tick > worldLoop && !outcome.death);
        QVERIFY(outcomeOf(m_replay) == outcome);
        QVERIFY(outcomeOn(m_project) == outcome);
        QVERIFY(outcomeOn(readPack(m_pack, "pack").value.value()) == outcome);
    }

    void withoutTheLoopItWouldEndAtTheIdle() {
        Project sampled = m_project;
        sampled.scenarios.at("forever").fair = FairMode::Sampled;
        const Outcome outcome = outcomeOn(sampled);
        QVERIFY(outcome.death && outcome.tick > Tick(155'000));
    }

    void aGamePlaysItAlike() {
        const ls::Pack pack(m_pack);
        ls::Run run(pack, "forever", m_replay.attempt.seed);
        const auto playThrough = [&](Tick tick) {
            run.advance(static_cast<int>(tick.count() - run.state().tick));
        };
        for (const auto& [tick, hop] : m_replay.attempt.hops) {
            playThrough(tick - oneTick);
            run.hop(static_cast<ls_hop>(hop));
        }
        playThrough(m_replay.attempt.outcome.tick);
        QCOMPARE(run.state().hash, m_replay.attempt.outcome.stateHash);
    }
};

LANESMITH_TEST(ProvenPackTest)

} // namespace lanesmith::testing

#include "proven_pack_test.moc"
