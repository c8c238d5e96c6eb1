#include "tests/core/api/playing.h"
#include "tests/support/allocations.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

/// Saving, cloning, rolling back and rewinding.
class SnapshotsTest : public QObject {
    Q_OBJECT

    const ls::Pack m_pack{fixture("format-1/game.pack.json")};
    const ls::Pack m_lawn = packOfLanes(R"(
        {"kind": "grass", "spawns": [{"column": 4, "table": "coins"}]}, {"kind": "grass"}, {"kind": "pond"})");

    static bool goOnAlike(ls::Run& one, ls::Run& other) {
        std::ignore = std::pair(storyOf(one), storyOf(other));
        for (ls::Run* run : {&one, &other}) {
            run->advance(45);
            run->revive();
            hopAlong({LS_UP, LS_LEFT, LS_UP}, *run);
        }
        return one.save() == other.save() && storyOf(one) == storyOf(other);
    }

private slots:
    void aResumedRunAndACloneGoOnAsTheRunDoes() {
        QVERIFY(holds([&] {
            ls::Run run(m_pack, "endless", anySeed());
            meddleWith(run);
            ls::Run resumed = ls::Run::resume(m_pack, run.save());
            ls::Run clone = run.clone();
            ls::Run witness = run.clone();
            return !clone.nextEvent() && goOnAlike(run, clone) && goOnAlike(witness, resumed);
        }));
    }

    void aSaveHoldsNoPackAndNeedsTheSameOne() {
        ls::Run run(m_lawn, "course", 0);
        hopAlong({LS_UP, LS_UP}, run);
        QVERIFY(run.save().size() < 400);
        QVERIFY_THROWS_EXCEPTION(
            ls::Error, std::ignore = ls::Run::resume(packOfLanes(R"({"kind": "pond"})"), run.save()));
        QVERIFY(QByteArray(ls_last_error()).startsWith("the pack has changed since the run was saved"));
    }

    void aFrozenSaveResumes() {
        const ls::Run run = ls::Run::resume(m_pack, fixture("format-2/helped.save.json"));
        QCOMPARE(run.state().player.ending, LS_PLAYING);
        QCOMPARE(run.usage().revives, 1);
        QCOMPARE(run.save(), fixture("format-2/helped.save.json"));
    }

    void aRollbackTellsNothingTwiceAndLosesNothing() {
        ls::Run run(m_lawn, "course", 0);
        const ls::Run snapshot = run.clone();
        hopAlong({LS_UP}, run);
        QCOMPARE(eventsOf(run, LS_EVENT_PICKUP).size(), 1U);
        hopAlong({LS_UP, LS_UP}, run);

        // The coin was told, and the drowning was not.
        run.restore(snapshot);
        QVERIFY(!run.nextEvent());
        QCOMPARE(run.state().coins, 0);
        hopAlong({LS_UP}, run);
        QVERIFY(!run.nextEvent());
        QCOMPARE(run.state().coins, 1);
        hopAlong({LS_UP, LS_UP}, run);
        QCOMPARE(eventsOf(run, LS_EVENT_DEATH).size(), 1U);
        QCOMPARE(m_lawn.verify(run.save()).objection, LS_VERIFIED);
    }

    void rollingBackInEveryFrameTellsTheSameStory() {
        QVERIFY(holds([&] {
            const Seed seed = anySeed();
            ls::Run plain(m_pack, "endless", seed);
            ls::Run rolled(m_pack, "endless", seed);
            auto story = storyOf(rolled);
            for (int frame = 0; frame < 30; ++frame) {
                const auto hop = static_cast<ls_hop>(std::max<std::int64_t>(anyIn(-3, 3), 0));
                const ls::Run before = rolled.clone();
                for (int pass = 0; pass < 3; ++pass) {
                    rolled.restore(before);
                    hopAlong({hop}, rolled);
                    if (pass == 2 || anyIn(0, 1) == 0) {
                        std::ranges::copy(storyOf(rolled), std::back_inserter(story));
                    }
                }
                hopAlong({hop}, plain);
            }
            return story == storyOf(plain);
        }));
    }

    void aFrameOfACloneAllocatesNothing() {
        ls::Run clone = ls::Run(m_pack, "endless", 1).clone();
        const auto before = allocationsSoFar();
        hopAlong({LS_UP, LS_LEFT, LS_UP, LS_UP, LS_UP, LS_UP}, clone);
        QCOMPARE(allocationsSoFar(), before);
    }

    void aRewoundRunSaysSoWhereverItGoes() {
        ls::Run run(m_lawn, "course", 0);
        hopAlong({LS_UP, LS_UP, LS_UP}, run);
        run.rewind(50);
        QCOMPARE(std::tuple(run.state().tick, run.state().player.row, run.state().player.ending),
                 std::tuple(50, 2, LS_PLAYING));
        QVERIFY(eventsOf(run, LS_EVENT_DEATH).empty());
        QCOMPARE(ls::Run(ls::Replay(run.replayText())).usage().rewound, 1);
        QCOMPARE(ls::Run::resume(m_lawn, run.save()).usage().rewound, 1);
        QCOMPARE(m_lawn.verify(run.save()).objection, LS_REWOUND);
    }
};

LANESMITH_TEST(SnapshotsTest)

} // namespace lanesmith::testing

#include "snapshots_test.moc"
