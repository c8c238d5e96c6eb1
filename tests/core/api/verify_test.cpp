#include "core/run/replay.h"
#include "tests/core/api/playing.h"
#include "tests/support/attempts.h"
#include "tests/support/test.h"

#include <nlohmann/json.hpp>

namespace lanesmith::testing {

/// A server that trusts its own pack, and nothing that a player sends.
class VerifyTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view lanes = R"({"kind": "grass"}, {"kind": "pond"})";
    const ls::Pack m_pack = packOfLanes(lanes);

    static ls::Run drownedOn(const ls::Pack& pack) {
        ls::Run run(pack, "course", 0);
        hopAlong({LS_UP, LS_UP, LS_UP}, run);
        return run;
    }

    [[nodiscard]] std::string changed(const Json& patch) const {
        Json replay = Json::parse(drownedOn(m_pack).replayText());
        replay.merge_patch(patch);
        return replay.dump();
    }

private slots:
    void anHonestReplayOrSaveVerifies() {
        const ls::Run run = drownedOn(m_pack);
        for (const std::string& text : {run.replayText(), run.save()}) {
            const ls_verdict verdict = m_pack.verify(text);
            QCOMPARE(std::tuple(verdict.objection, verdict.ending, verdict.score),
                     std::tuple(LS_VERIFIED, LS_DROWNED, 2));
            QCOMPARE(verdict.hash, run.state().hash);
            QCOMPARE(verdict.scenario, "course");
        }
    }

    void oneMadeOnGrassGetsTheScoreThatItEarnsHere() {
        const ls::Run run = drownedOn(packOfLanes(R"({"kind": "grass"}, {"kind": "grass"})"));
        QCOMPARE(run.state().score, 3);
        const ls_verdict verdict = m_pack.verify(run.replayText());
        QCOMPARE(std::pair(verdict.objection, verdict.score),
                 std::pair(int{LS_OTHER_OUTCOME}, std::int64_t{2}));
    }

    void oneWithoutItsScrollLineIsNoScoreAndNoGhost() {
        const SharedPlan plan = planRun(courseOfLanes(lanes), "course");
        const Recorder recorder(plan, 0, Start{.scroll = ScrollLine::State::Removed});
        const std::string text = writeReplay(replayOf(plan, "course", recorder.attempt()));
        QCOMPARE(m_pack.verify(text).objection, LS_OTHER_START);
        QCOMPARE(ls_run_set_ghost(ls::Run(m_pack, "course", 0).get(), ls::Replay(text).get()),
                 LS_BAD_ARGUMENT);
    }

    void interventionsMustBeAllowedAndCannotBeHidden() {
        ls::Run run = drownedOn(m_pack);
        run.revive();
        run.addScore(50);
        QCOMPARE(m_pack.verify(run.save(), {.allowed = LS_REVIVE}).objection, LS_NOT_ALLOWED);
        QCOMPARE(ls_last_error(), "replay: interventions: these are not allowed: add_score 1");
        const ls_verdict verdict = m_pack.verify(run.save(), {.allowed = LS_REVIVE | LS_ADD_SCORE});
        QCOMPARE(std::tuple(verdict.objection, verdict.usage.revives, verdict.usage.added_score),
                 std::tuple(LS_VERIFIED, 1, 50));

        Json hidden = Json::parse(run.save());
        hidden["interventions"].erase(1);
        QCOMPARE(m_pack.verify(hidden.dump(), {.allowed = LS_REVIVE}).objection, LS_OTHER_OUTCOME);
    }

    void everyOtherLieHasItsObjection() {
        QCOMPARE(m_pack.verify(changed({{"outcome", {{"score", 5000}}}})).objection, LS_OTHER_OUTCOME);
        QCOMPARE(m_pack.verify(changed({{"scenario", "easy"}})).objection, LS_OTHER_SCENARIO);
        QCOMPARE(m_pack.verify(changed({{"chunk", "a"}})).objection, LS_OTHER_SCENARIO);
        QCOMPARE(m_pack.verify(changed({{"rewound", true}})).objection, LS_REWOUND);
        QCOMPARE(m_pack.verify("").objection, LS_OTHER_OUTCOME);
    }

    void aLongOneIsTurnedDownUnplayed() {
        const ls_verdict verdict =
            m_pack.verify(changed({{"outcome", {{"tick", 9001}}}}), {.max_ticks = 9000});
        QCOMPARE(std::pair(verdict.objection, verdict.score), std::pair(int{LS_TOO_LONG}, std::int64_t{0}));
        QCOMPARE(m_pack.verify(changed({{"outcome", {{"tick", 1'000'000'000}}}})).objection,
                 LS_OTHER_OUTCOME);
        QVERIFY(QByteArray(ls_last_error()).contains("25920000"));
    }
};

LANESMITH_TEST(VerifyTest)

} // namespace lanesmith::testing

#include "verify_test.moc"
