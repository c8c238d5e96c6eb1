#include "core/format/pack_file.h"
#include "core/run/run.h"
#include "core/solve/solver.h"
#include "tests/support/allocations.h"
#include "tests/support/scenarios.h"
#include "tests/support/test.h"

namespace lanesmith::testing {

class RunTest : public QObject {
    Q_OBJECT

    using Kind = RunEvent::Kind;

    static constexpr const char* endless = R"("pool": [{"tag": "t"}])";
    static constexpr const char* grass = R"({"kind": "grass"})";

    static const Project& samples() { return vettedSamples().project; }

    static Route routeThrough(const SharedPlan& plan, Seed seed, int chunks) {
        const Terrain terrain = streamOf(plan, seed, chunks + 1).terrain();
        const Row goal = streamOf(plan, seed, chunks).terrain().rows().end;
        return routeFrom(Run(plan, seed).player(), goal, terrain, plan->rules()).value();
    }

    /// Makes each hop as soon as it is allowed, and gives the events of one kind.
    static std::vector<RunEvent> hop(Run& run, std::initializer_list<Hop> hops, Kind wanted = Kind::Pickup) {
        std::vector<RunEvent> events;
        for (const Hop each : hops) {
            while (!run.player().mayHopNextTick() && !run.isOver()) {
                run.step();
            }
            std::ranges::copy_if(run.step(each), std::back_inserter(events),
                                 [&](const RunEvent& event) { return event.kind == wanted; });
        }
        return events;
    }

    static std::vector<WorldObject> objectsOn(const Stream& stream, RowSpan rows) {
        std::vector<WorldObject> objects;
        stream.collect(rows, {oneTile * -20, oneTile * 30}, Tick(777), objects);
        return objects;
    }

private slots:
    void sixChunksAreActiveOrAsManyAsCoverTheView() {
        QCOMPARE(Run(planRun(samples(), "endless"), 0).stream().chunks().size(), 6U);

        Run run(planRun(projectOf(endless, {{"a", grass}}), "s"), 0);
        int turnovers = 0;
        while (run.score() < 200) {
            for (const RunEvent& event : run.step(Hop::Up)) {
                const bool turnover = event.kind == Kind::ChunkPlaced || event.kind == Kind::ChunkRetired;
                QVERIFY(!turnover || !event.chunk.rows.overlaps(run.view().withMargin().rows()));
                turnovers += static_cast<int>(turnover);
            }
            QVERIFY(run.terrain().rows().end >= run.view().withMargin().rows().end);
        }
        QVERIFY(turnovers > 350);
    }

    void aRecycledChunkEqualsAFreshOne() {
        const SharedPlan plan = planRun(samples(), "endless");
        const Stream fresh = streamOf(plan, 7, 40);
        const Route route = routeThrough(plan, 7, 30);
        Run run(plan, 7);
        run.playUntil(route.back().tick, route);
        QVERIFY(!run.isOver() && run.stream().chunks().front().index > 20);
        const RowSpan rows = run.terrain().rows();
        for (Row row = rows.begin; row < rows.end; ++row) {
            QVERIFY(run.terrain()[row] == fresh.terrain()[row]);
        }
        QVERIFY(objectsOn(run.stream(), rows) == objectsOn(fresh, rows));
    }

    void theSameChunkTwiceGivesIndependentCopies() {
        Project project =
            projectOf(R"("sequence": ["a", "a"], "fair": true)", {{"a", R"({"kind": "road"})"}});
        for (const std::vector<Seed>& rolls : {std::vector<Seed>(), {11, 12, 13}}) {
            project.fairRolls["s"]["a"] = rolls;
            for (Seed seed = 0; seed < 20; ++seed) {
                const Terrain terrain = streamOf(planRun(project, "s"), seed, 2).terrain();
                QVERIFY(terrain[3].own.values != terrain[4].own.values);
            }
        }
    }

    void aPackStreamsAsItsProjectDoes() {
        const Project pack = readPack(writePack(samples()), "pack").value.value();
        for (const auto& [id, scenario] : samples().scenarios) {
            const Stream own = streamOf(planRun(samples(), id), 42, 50);
            const Stream packed = streamOf(planRun(pack, id), 42, 50);
            QCOMPARE(packed.hash(), own.hash());
            QVERIFY(objectsOn(packed, own.terrain().rows()) == objectsOn(own, own.terrain().rows()));
        }
    }

    void aTickAllocatesNothing() {
        for (const auto& [id, scenario] : samples().scenarios) {
            const SharedPlan plan = planRun(samples(), id);
            const Route route = routeThrough(plan, 3, 25);
            const Run original(plan, 3);
            Run run = original;
            run.step();
            run = original;
            const std::int64_t before = allocationsSoFar();
            run.playUntil(route.back().tick, route);
            QCOMPARE(allocationsSoFar(), before);
            QVERIFY2(!run.player().death, id.c_str());
        }
    }

    void aMillionRowsTakeNoMoreMemoryAndPlayLikeTheFirst() {
        // A hop in every tick makes it quick.
        Project project = projectOf(
            R"("safe_rows": 1, "pool": [{"tag": "t"}])",
            {{"a",
              R"({"kind": "grass", "spawns": [{"column": 4, "table": "coins"}]}, {"kind": "pond", "pads": [4]})"}});
        project.settings.rules.hopCooldown = oneTick;
        Run run(planRun(project, "s"), 0);
        const std::int64_t before = allocationsSoFar();
        const auto leadAt = [&](Row row) {
            while (run.score() < row && !run.isOver()) {
                run.step(Hop::Up);
            }
            return run.player().line.leadOf(row);
        };
        const Distance early = leadAt(100);
        QCOMPARE(leadAt(1'000'000), early);
        QCOMPARE(allocationsSoFar(), before);
        QCOMPARE(run.coins(), 500'000);
    }

    void trafficOnRowAMillionIsThatOfRowOne() {
        const std::string road =
            R"({"kind": "road", "direction": "left", "speed": 3, "cycle": 2, "offset": 0})";
        const SharedPlan plan =
            planRun(projectOf(R"("safe_rows": 1, "pool": [{"tag": "t"}])", {{"a", road}}), "s");
        const auto deathTickOn = [&](Row row) {
            Run run(plan, 0, Start{.row = row});
            run.playUntil(Tick(5000), {});
            return run.player().death == Death::Car ? run.player().tick : Tick(-1);
        };
        QVERIFY(deathTickOn(1) >= Tick(0));
        QCOMPARE(deathTickOn(1'000'000), deathTickOn(1));
    }

    void aPickupCountsOnceAndHoppingBackDoesNotScore() {
        const std::string coin =
            R"({"kind": "grass", "spawns": [{"column": 4, "table": "coins"}]}, {"kind": "grass"})";
        Run run(planRun(projectOf(R"("safe_rows": 1, "sequence": ["a"])", {{"a", coin}}), "s"), 0);
        QCOMPARE(hop(run, {Hop::Up, Hop::Down, Hop::Up, Hop::Left, Hop::Right}).size(), 1U);
        QCOMPARE(run.coins(), 1);
        QCOMPARE(run.score(), 1);
        std::vector<WorldObject> left;
        run.collect({0, 3}, {Distance(0), oneTile * 9}, run.player().tick, left);
        QVERIFY(left.empty());
    }

    void aPickupOnALogRidesWithItAndCountsOnce() {
        const std::string river =
            R"({"kind": "river", "direction": "right", "speed": 1, "cycle": 1, "length": 3,
            "interval": 900, "offset": 0, "spawns": [{"log_tile": 0, "table": "coins"}]})";
        Run run(planRun(projectOf(R"("safe_rows": 1, "sequence": ["a"])", {{"a", river}}), "s"), 0);
        // Logs lie end to end, and at tick 0 the left end of one is on the player's column.
        QCOMPARE(hop(run, {Hop::Up, Hop::Right, Hop::Left}).size(), 1U);
        QCOMPARE(hop(run, {Hop::Left, Hop::Left, Hop::Left}).size(), 1U);
        QVERIFY(!run.isOver());
    }

    void aCourseEndsOnItsLastCheckpointOrElsePastItsLastRow() {
        const std::string flag = R"({"kind": "grass", "spawns": [{"column": 3, "table": "checkpoint"}]})";
        Run timed(planRun(projectOf(R"("safe_rows": 1, "sequence": ["a", "a"])", {{"a", flag}}), "s"), 0);
        QCOMPARE(timed.checkpointCount(), 2);
        QVERIFY(hop(timed, {Hop::Up, Hop::Left, Hop::Right, Hop::Up, Hop::Up}, Kind::Finished).empty());
        QCOMPARE(hop(timed, {Hop::Left, Hop::Down}, Kind::Finished).size(), 1U);

        Run plain(planRun(projectOf(R"("safe_rows": 1, "sequence": ["a"])", {{"a", grass}}), "s"), 0);
        QVERIFY(hop(plain, {Hop::Up}, Kind::Finished).empty());
        QCOMPARE(hop(plain, {Hop::Up}, Kind::Finished).size(), 1U);
        QCOMPARE(Run(planRun(samples(), "time-attack"), 5).checkpointCount(), 3);
    }

    void aCheckpointThatIsPassedByIsMissedUntilItIsCollectedOrLost() {
        const std::string flag = R"({"kind": "grass", "spawns": [{"column": 3, "table": "checkpoint"}]})";
        const SharedPlan plan =
            planRun(projectOf(R"("safe_rows": 1, "sequence": ["a", "a"])", {{"a", flag}}), "s");
        Run run(plan, 0);
        QVERIFY(!run.finishRow());
        hop(run, {Hop::Up});
        QVERIFY(!run.missedCheckpoint());
        hop(run, {Hop::Up, Hop::Left});
        QVERIFY(run.missedCheckpoint() == MissedCheckpoint{.rowsBack = 1});
        Run onward = run;
        hop(run, {Hop::Down});
        QVERIFY(run.isFinished() && !run.missedCheckpoint());
        for (int row = 0; row < 10; ++row) {
            hop(onward, {Hop::Up});
        }
        QVERIFY((onward.missedCheckpoint() == MissedCheckpoint{.rowsBack = 11, .lost = true}));
    }

    void aFarStartFindsTheWorldThatWasPlacedInFull() {
        const SharedPlan plan = planRun(samples(), "endless");
        const Stream whole = streamOf(plan, 3, 60);
        for (Row row = 100; row < 130; ++row) {
            const Run run(plan, 3, Start{.row = row});
            const RowSpan rows = run.terrain().rows();
            QVERIFY(rows.contains(row) && objectsOn(run.stream(), rows) == objectsOn(whole, rows));
            const auto placed = std::ranges::count(run.events(), Kind::ChunkPlaced, &RunEvent::kind);
            QCOMPARE(run.stream().hash(), streamOf(plan, 3, static_cast<int>(placed)).hash());
        }
    }

    void cuesComeAtTheirTicks() {
        const std::string lanes =
            R"({"kind": "rail", "counter": 1400}, {"kind": "police", "interval": 2000, "offset": 1000})";
        Run run(planRun(projectOf(R"("sequence": ["a"])", {{"a", lanes}}), "s"), 0);
        std::vector<std::pair<std::int64_t, Kind>> cues;
        while (run.player().tick < Tick(2400)) {
            for (const RunEvent& event : run.step()) {
                cues.emplace_back(run.player().tick.count(), event.kind);
            }
        }
        QVERIFY(cues ==
                decltype(cues)(
                    {{300, Kind::Warning}, {600, Kind::Train}, {700, Kind::Siren}, {2300, Kind::Warning}}));
    }

    void aFrozenCopyGivesItsRollWithAnySeed() {
        const SharedPlan plan = planRun(samples(), "cycles-car-wall");
        const Stream stream = streamOf(plan, 8, 1);
        const PlacedChunk& placed = stream.chunks().front();
        const Terrain again = rollChunk(frozenCopy(*plan, placed), 999);
        for (Row row = placed.rows.begin; row < placed.rows.end; ++row) {
            QVERIFY(again[row - placed.rows.begin].own.values == stream.terrain()[row].own.values);
        }
    }
};

LANESMITH_TEST(RunTest)

} // namespace lanesmith::testing

#include "run_test.moc"
