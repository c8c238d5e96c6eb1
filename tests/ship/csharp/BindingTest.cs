// Calls every function of the binding on the frozen fixtures, whose folder is the one argument.

using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Lanesmith;

static partial class BindingTest
{
    static void Expect<T>(T actual, T expected)
    {
        if (!Equals(actual, expected))
            throw new Exception($"Got {actual}, and expected {expected}");
    }

    static void Main(string[] arguments)
    {
        using (var pack = new Pack(File.ReadAllBytes(arguments[0] + "/format-1/game.pack.json")))
        using (var replay = new Replay(File.ReadAllBytes(arguments[0] + "/format-1/ruled.replay.json")))
        {
            ReadsAPack(pack);
            PlaysAndRecords(pack);
            RacesAGhostWithoutGarbage(pack, replay);
            ReadsTheRules(pack);
            StepsAndTellsOfHops(pack);
            FollowsAHint(pack);
            RewindsToTheLastChance(pack);
            IntervenesAndVerifies(pack);
            ClonesAndResumes(pack);
            Refuses(Status.BadArgument, "the pack has no scenario \"é\"", () => new Run(pack, "é", 0));
            Refuses(Status.BadContent, "pack: line 1, column 1: the file is empty", () => new Pack(new byte[0]));
        }
        using (var pack = new Pack(File.ReadAllBytes(arguments[0] + "/format-2/game.pack.json")))
        using (var replay = new Replay(File.ReadAllBytes(arguments[0] + "/format-2/ruled.replay.json")))
        using (var typed = new Pack(File.ReadAllBytes(arguments[0] + "/format-2/typed.pack.json")))
        {
            MeetsNewTextsWithoutGarbage(pack);
            SeesPulsesAndBelts(pack);
            WatchesADeathByAThing(replay);
            ReadsDeclaredProperties(typed);
            SeesTheWorldAlone(pack, typed);
        }
        using (var pack = new Pack(File.ReadAllBytes(arguments[0] + "/format-2/arcade.pack.json")))
            SeesStagesAndLevels(pack);
        TextsOutlastTheirOwners(arguments[0]);

        Type[] structs =
        {
            typeof(PackInfo), typeof(Scenario), typeof(Pose), typeof(View), typeof(State), typeof(Chunk),
            typeof(Lane), typeof(WorldObject), typeof(Pulse), typeof(RunEvent), typeof(ReplayInfo.Raw),
            typeof(Stage), typeof(Level), typeof(Progress), typeof(PlayerMotion), typeof(RunEventDetail),
            typeof(ScenarioRules), typeof(ScrollGear), typeof(Footing), typeof(HintedHop), typeof(RunUsage),
            typeof(ReplayTerms), typeof(ReplayVerdict)
        };
        Console.WriteLine($"sizes {string.Join(" ", structs.Select(type => Marshal.SizeOf(type)))}.");
    }

    static void ReadsAPack(Pack pack)
    {
        Expect(pack.Info.Name, "Every key — 全部");
        Expect(pack.Info.Properties, "{\"game\":\"ours\"}");
        Expect(string.Join(", ", pack.GetScenarios().Select(s => $"{s.Id} {s.Name}/{s.Type}/{s.Variation} {s.IsFinite}")),
               "course A course// True, endless /Endless/Plain False, ruled /Endless/Ruled False");
    }

    static void PlaysAndRecords(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            Expect(run.NextEvent(out RunEvent placed), true);
            Expect($"{placed.Kind} {placed.Chunk.Id} {placed.Chunk.FirstRow} {placed.Chunk.EndRow}", "ChunkPlaced town 2 10");

            run.Hop(Hop.Left);
            run.Advance(10);
            State state = run.State;
            Expect(state.Player, new Pose { Row = 0, X = 2.5, HopProgress = 0.25, Facing = Hop.Left });
            Expect($"{state.Tick} {state.Width} {state.CheckpointCount}", "9 7 2");

            Lane rail = run.GetLane(9);
            Expect($"{rail.Kind} {Math.Abs(rail.Velocity)} {rail.Properties}", "Rail 30 {\"bell\":true}");
            var things = run.GetObjects(new View { FirstRow = 2, EndRow = 3, Left = -9, Right = 9 });
            Expect(string.Join(", ", things.Where(thing => thing.Value == 0).Select(thing => $"{thing.Kind} {thing.Name} {thing.Length}")),
                   "Tree  1, Rock  1, Prop lamp 1, Prop bench 2");
            Expect(things.First(thing => thing.Kind == ObjectKind.Rock).X, 5.5);

            using (var saved = new Replay(run.SaveReplay()))
                Expect($"{saved.Info.Scenario} {saved.Info.Hash} {saved.Info.Ending}", $"course {state.Hash} Stopped");
        }
    }

    static void ReadsDeclaredProperties(Pack pack)
    {
        Expect(pack.Declarations.StartsWith("[{\"name\":\"surface\""), true);
        using (var run = new Run(pack, "course", 1))
        {
            WorldObject apple = run.GetObjects(run.State.View).First(thing => thing.Name == "apple");
            Expect(run.GetProperties(apple, Holder.Item), "{\"heals\":2.5}");
            Expect(run.GetProperties(apple, Holder.Prop), "");
        }
    }

    static void SeesPulsesAndBelts(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            run.Advance(661);
            WorldObject trap = ObjectsOn(run, 3).First(thing => thing.Kind == ObjectKind.Hazard);
            Expect(run.TryGetPulse(trap, out Pulse pulse), true);
            Expect($"{trap.Name} {pulse.IsOn} {pulse.IsWarning} {pulse.TicksSince} {pulse.TicksLeft}", "piège False True 360 140");
            Expect(run.TryGetPulse(ObjectsOn(run, 2)[0], out pulse), false);
            Expect(ObjectsOn(run, 4)[0].Kind, ObjectKind.Barrier);

            string notices = "";
            while (run.NextEvent(out RunEvent happened))
                if (happened.Kind == EventKind.Notice && happened.Row == 3)
                    notices += $"{happened.Pickup.Name} {happened.Tick}";
            Expect(notices, "piège 600");

            run.Advance(60);
            Expect(run.GetLane(5).Kind, LaneKind.Belt);
            Expect(run.GetTileEdge(5), 0.25);
        }
    }

    static void SeesStagesAndLevels(Pack pack)
    {
        Expect(pack.TryGetLevel(0, out Level level), true);
        Expect($"{level.Lives} {level.GoalCount} {level.TimeLimit} {level.ParThreeStars}", "2 2 900 600");
        using (var run = new Run(pack, "homes", 0))
        {
            run.Advance(901);
            Expect(run.TryGetProgress(out Progress progress), true);
            Expect($"{progress.Lives} {progress.Death} {progress.TripEnded}", "1 OutOfTime 900");
        }
        using (var run = new Run(pack, "tour", 0))
            Expect($"{run.GetStage(7).Index} {run.GetStage(7).Name}", "1 Ring road");
    }

    static WorldObject[] ObjectsOn(Run run, long row) =>
        run.GetObjects(new View { FirstRow = row, EndRow = row + 1, Left = 0, Right = 7 }).Where(thing => thing.Value == 0).ToArray();

    static void WatchesADeathByAThing(Replay replay)
    {
        using (var run = new Run(replay))
        {
            Expect(run.Killer, "");
            run.Advance((int)replay.Info.LastTick + 1);
            Expect($"{run.State.Player.Ending} {run.Killer} {run.State.Hash}", $"HitByHazard eel {replay.Info.Hash}");
        }
    }

    static void RacesAGhostWithoutGarbage(Pack pack, Replay replay)
    {
        Expect(replay.Info.Seed, ulong.MaxValue);
        using (var run = new Run(pack, replay.Info.Scenario, replay.Info.Seed))
        {
            run.SetGhost(replay);
            Pose ghost = PlayFrame(run);
            long before = GC.GetAllocatedBytesForCurrentThread();
            while (ghost.Ending == Ending.Playing)
                ghost = PlayFrame(run);
            Expect(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
            Expect($"{ghost.Row} {ghost.Ending}", $"{replay.Info.Score} {replay.Info.Ending}");
            Expect((run.TryGetGhostMotion(out PlayerMotion motion), Math.Ceiling(motion.Row)), (true, (double)ghost.Row));
            run.SetGhost(null);
            Expect((run.TryGetGhost(out ghost), run.TryGetGhostMotion(out motion)), (false, false));
        }
    }

    // No test has read this pack's names before.
    static void MeetsNewTextsWithoutGarbage(Pack pack)
    {
        using (var world = new LaneWorld(pack, "endless", 1))
        {
            long before = 0;
            for (long row = 0; row < 200; ++row)
            {
                world.GetObjects(Rows(row, row + 1), row);
                world.GetLane(row, row);
                world.GetStage(row);
                world.GetFooting(row, 3.5, row);
                if (row == 0)
                    before = GC.GetAllocatedBytesForCurrentThread();
            }
            Expect(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
        }
    }

    static Pose PlayFrame(Run run)
    {
        run.Update(1.0 / 60);
        run.GetObjects(run.State.View);
        run.GetLane(3);
        run.GetStage(run.State.Player.Row);
        run.TryGetGhostMotion(out _);
        _ = run.Motion;
        while (run.NextEvent(out _))
            _ = run.EventDetail.Cause;
        run.TryGetGhost(out Pose ghost);
        return ghost;
    }

    static void Refuses(Status status, string message, Func<object> make)
    {
        try
        {
            Expect(make(), null);
        }
        catch (LanesmithException error)
        {
            Expect($"{error.Status} {error.Message}", $"{status} {message}");
        }
    }
}
