#include "core/api/lanesmith.hpp"
#include "core/format/pack_file.h"
#include "core/run/replay.h"
#include "tests/core/api/playing.h"
#include "tests/support/allocations.h"
#include "tests/support/attempts.h"
#include "tests/support/test.h"

#include <cmath>

namespace lanesmith::testing {

class ApiTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view someLanes = R"(
        {"kind": "grass", "blocked": [0], "spawns": [{"column": 4, "table": "gems"}], "properties": {"a": 1}},
        {"kind": "road", "direction": "left", "speed": 3, "cycle": 1, "interval": 3000, "offset": 300},
        {"kind": "rail", "counter": 1690})";

    static Project smallProject() {
        Project project = courseOfLanes(someLanes);
        project.settings.name = "Étang";
        project.settings.itemTables = {{"gems", {{.name = "gem", .value = 7}}}};
        return project;
    }

    const ls::Pack m_small{writePack(smallProject())};
    const ls::Pack m_samples{writePack(sampleForPlay())};

private slots:
    void aPackListsWhatItHolds() {
        QCOMPARE(ls_api_version(), LS_API_VERSION);
        QCOMPARE(m_small.info().name, "Étang");
        QCOMPARE(m_small.info().content_hash, contentHash(smallProject()));
        QCOMPARE(m_small.info().scenario_count, 1);
        QCOMPARE(m_small.scenario(0).id, "course");
        QCOMPARE(m_small.scenario(0).finite, 1);
    }

    void everyScenarioPlaysAsInTheEditor() {
        for (const auto& [id, scenario] : sampleForPlay().scenarios) {
            const SharedPlan plan = planRun(sampleForPlay(), id);
            const Attempt attempt = wanderThrough(plan, 7);
            ls::Run run(m_samples, id, attempt.seed);
            playThrough(attempt.outcome.tick, attempt.hops, run);
            QCOMPARE(run.state().hash, attempt.outcome.stateHash);
            QCOMPARE(run.replayText(), writeReplay(replayOf(plan, id, attempt)));
        }
    }

    void lanesAndObjectsAreInTiles() {
        ls::Run run(m_small, "course", 0);
        run.advance(1);
        QCOMPARE(run.state().player.x, 4.5);
        QCOMPARE(run.lane(1).properties, R"({"a":1})");
        QCOMPARE(run.lane(2).chunk.id, "a");
        QCOMPARE(run.lane(2).velocity, -3.0);
        QCOMPARE(run.lane(INT64_MIN).chunk.index, -1);

        std::vector<ls_object> objects;
        const ls_view road{2, 3, 0, 9};
        run.collect(objects, &road);
        QCOMPARE(objects.size(), 1U);
        QCOMPARE(objects[0].kind, LS_CAR);
        QCOMPARE(objects[0].x, 8.75);
        QCOMPARE(objects[0].length, 1.5);

        const ls_object before = objects[0];
        run.advance(100);
        run.collect(objects, &road);
        QCOMPARE(objects.at(0).id, before.id);
        QCOMPARE(objects.at(0).x, 7.75);
        QCOMPARE(run.lane(3).warning, 1);
    }

    void eventsWaitUntilTheyAreTaken() {
        ls::Run run(m_small, "course", 0);
        run.advance(20);
        QCOMPARE(eventsOf(run, LS_EVENT_CHUNK_PLACED).at(0).chunk.end_row, 4);
        run.hop(LS_UP);
        run.advance(1);
        const Told pickup = eventsOf(run, LS_EVENT_PICKUP).at(0);
        QCOMPARE(pickup.tick, 20);
        QCOMPARE(pickup.pickup.name, "gem");
        QCOMPARE(pickup.pickup.value, 7);
        run.advance(INT32_MAX);
        QCOMPARE(eventsOf(run, LS_EVENT_DEATH).size(), 1U);
        QCOMPARE(run.state().player.ending, LS_LEFT_BEHIND);
    }

    void aHopInTheCooldownIsHeld() {
        ls::Run run(m_small, "course", 0);
        run.hop(LS_LEFT);
        run.advance(11);
        QCOMPARE(run.state().player.hop_progress, 0.25);
        run.hop(LS_RIGHT);
        run.advance(100);
        QCOMPARE(eventsOf(run, LS_EVENT_HOP).at(1).tick, 40);
    }

    void anyFrameRateKeepsTimeAndAStallDoesNot() {
        for (const int rate : {30, 60, 144, 240}) {
            ls::Run run(m_small, "course", 0);
            for (int frame = 0; frame < 10 * rate; ++frame) {
                run.update(1.0 / rate);
            }
            const std::int64_t tick = run.state().tick;
            QVERIFY(tick == 2998 || tick == 2999);
            run.update(INFINITY);
            QVERIFY(run.state().tick - tick <= 31);
        }
    }

    void aReplayPlaysItselfAndRacesAsAGhost() {
        ls::Run first(m_small, "course", 5);
        playThrough(Tick(90), {{Tick(10), Hop::Up}, {Tick(60), Hop::Left}}, first);
        const ls::Replay replay(first.replayText());
        QCOMPARE(replay.info().ending, LS_STOPPED);

        ls::Run again(replay);
        again.advance(1000);
        QCOMPARE(again.state().hash, replay.info().hash);
        QCOMPARE(ls_run_hop(again.get(), LS_UP), LS_BAD_ARGUMENT);

        ls::Run race(m_small, "course", 5);
        QVERIFY(!race.ghost());
        race.setGhost(&replay);
        race.advance(60);
        QCOMPARE(race.ghost()->x, 4.5);
        race.advance(1);
        QCOMPARE(race.ghost()->x, 3.5);
        QCOMPARE(race.ghost()->row, 1);

        const ls::Pack changed(writePack(courseOfLanes(R"({"kind": "pond"})")));
        QCOMPARE(ls_run_set_ghost(ls::Run(changed, "course", 5).get(), replay.get()), LS_BAD_CONTENT);
        QCOMPARE(ls_run_set_ghost(ls::Run(m_small, "course", 6).get(), replay.get()), LS_BAD_ARGUMENT);
    }

    void aFrameAllocatesNothing() {
        const SharedPlan plan = planRun(sampleForPlay(), "endless");
        const Attempt attempt = wanderThrough(plan, 3);
        const ls::Replay replay(writeReplay(replayOf(plan, "endless", attempt)));
        ls::Run run(replay);
        run.setGhost(&replay);
        std::vector<ls_object> objects(2000);
        std::size_t seen = 0;
        run.listen(LS_LANDINGS | LS_NEAR_MISSES);

        const auto before = allocationsSoFar();
        while (run.state().player.ending == LS_PLAYING) {
            run.update(1.0 / 60);
            run.collect(objects);
            seen += objects.size();
            std::ignore = run.lane(run.ghost()->row);
            std::ignore = std::pair(run.motion(), run.ghostMotion());
            while (run.nextEvent()) {
                std::ignore = run.eventDetail();
            }
        }
        QCOMPARE(allocationsSoFar(), before);
        QVERIFY(seen > 1000);
    }

    void badContentIsExplained() {
        ls_pack* pack = m_small.get();
        QCOMPARE(ls_pack_load("{,", 2, &pack), LS_BAD_CONTENT);
        QVERIFY(pack == nullptr && QByteArray(ls_last_error()).startsWith("pack: line 1, column 2: "));

        const ls::Pack forced(writePack(courseOfLanes(R"({"kind": "road", "speed": 0})")));
        QVERIFY_THROWS_EXCEPTION(ls::Error, ls::Run(forced, "course", 0));
        QCOMPARE(ls_last_error(), R"(chunk "a": lane 0: speed is 0, and must be from 0.05 to 200)");
    }

    void badArgumentsChangeNothing() {
        ls::Run owner(m_small, "course", 0);
        ls_run* const run = owner.get();
        const ls_pack* const pack = m_small.get();
        const std::uint64_t hash = owner.state().hash;
        ls_pack* noPack = nullptr;
        ls_run* noRun = nullptr;
        ls_scenario scenario;
        ls_state state;
        std::size_t count = 0;
        std::int64_t tick = 0;
        ls_world* noWorld = nullptr;
        const ls_view notANumber{0, 9, NAN, 9};
        const std::array statuses{ls_pack_load(nullptr, 1, &noPack),
                                  ls_pack_load("{}", 2, nullptr),
                                  ls_pack_get_info(pack, nullptr),
                                  ls_pack_get_scenario(pack, 1, &scenario),
                                  ls_pack_get_scenario(pack, -1, &scenario),
                                  ls_run_start(nullptr, "course", 0, &noRun),
                                  ls_run_start(pack, nullptr, 0, &noRun),
                                  ls_run_start(pack, "none", 0, &noRun),
                                  ls_run_hop(run, 4),
                                  ls_run_hop(nullptr, LS_UP),
                                  ls_run_advance(run, -1),
                                  ls_run_update(run, NAN),
                                  ls_run_get_state(nullptr, &state),
                                  ls_run_get_lane(run, 0, nullptr),
                                  ls_run_get_objects(run, nullptr, nullptr, 5, &count),
                                  ls_run_get_objects(run, &notANumber, nullptr, 0, &count),
                                  ls_run_next_event(run, nullptr),
                                  ls_run_save_replay(run, nullptr, 5, &count),
                                  ls_replay_load(nullptr, 0, nullptr),
                                  ls_replay_get_info(nullptr, nullptr),
                                  ls_replay_start(nullptr, &noRun),
                                  ls_run_set_ghost(nullptr, nullptr),
                                  ls_run_get_ghost(run, nullptr),
                                  ls_run_step(run, 4),
                                  ls_run_shield(run, -1),
                                  ls_run_shield(run, 180'001),
                                  ls_run_add_score(run, INT32_MIN),
                                  ls_run_collect(run, nullptr),
                                  ls_run_revive(nullptr),
                                  ls_run_clone(run, nullptr),
                                  ls_run_restore(run, ls::Run(m_small, "course", 0).get()),
                                  ls_run_rewind(run, 0),
                                  ls_run_rewind(run, -2),
                                  ls_run_resume(pack, nullptr, 1, &noRun),
                                  ls_run_get_hint(run, nullptr, 1, &count),
                                  ls_run_get_last_chance(run, &tick, nullptr, 0, nullptr),
                                  ls_world_open(pack, "none", 0, &noWorld),
                                  ls_replay_verify(pack, "{}", 2, nullptr, nullptr)};
        QCOMPARE(std::ranges::count(statuses, LS_BAD_ARGUMENT), std::ssize(statuses));
        QCOMPARE(owner.state().hash, hash);
        QCOMPARE(ls_run_get_objects(run, nullptr, nullptr, 0, &count), LS_TOO_SMALL);
        QVERIFY(count >= 3 && owner.nextEvent());
    }
};

LANESMITH_TEST(ApiTest)

} // namespace lanesmith::testing

#include "api_test.moc"
