// A text must outlast the object that it came from. These tests rely on freed memory being overwritten.

using System;
using System.IO;
using System.Linq;
using System.Threading;
using Lanesmith;

static partial class BindingTest
{
    delegate Func<string> TakeValues(string fixtures, Action<Handle> letGo);

    static void TextsOutlastTheirOwners(string fixtures)
    {
        Outlast(fixtures, TextsOfAPack, "Every key — 全部 {\"game\":\"ours\"} course/A course// endless//Endless/Plain");
        Outlast(fixtures, TextsOfAReplay, "ruled A run to keep — 記録");
        Outlast(fixtures, TextsOfARun, "town {\"music\":\"busy\"} {\"bell\":true} lamp town");
        Outlast(fixtures, TextsOfAStage, "Ring road {\"music\":\"fast\"}");
        Outlast(fixtures, TextsOfADeath, "eel eel");
        Outlast(fixtures, TextsOfAVerdict, "ruled");
        Outlast(fixtures, TextsOfAWorld, "town {\"bell\":true} lamp Ring road");
    }

    static void Outlast(string fixtures, TakeValues take, string expected)
    {
        Expect(take(fixtures, owner => owner.Dispose())(), expected);

        Func<string> read = null;
        var owners = new System.Collections.Generic.List<WeakReference>();
        Apart(() => read = take(fixtures, owner => owners.Add(new WeakReference(owner))));
        bool anyAlive = true;
        for (int round = 0; round < 100 && anyAlive; ++round)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Apart(() => anyAlive = owners.Any(owner => owner.IsAlive));
        }
        Expect(anyAlive, false);
        Expect(read(), expected);
    }

    // On a thread of its own, since Mono takes a stale pointer on a stack for a reference.
    static void Apart(ThreadStart work)
    {
        var thread = new Thread(work);
        thread.Start();
        thread.Join();
    }

    static Run RunOf(string packFile, string scenario)
    {
        using (var pack = new Pack(File.ReadAllBytes(packFile)))
            return new Run(pack, scenario, 1);
    }

    static LaneWorld WorldOf(string packFile, string scenario)
    {
        using (var pack = new Pack(File.ReadAllBytes(packFile)))
            return new LaneWorld(pack, scenario, 1);
    }

    static Func<string> TextsOfAPack(string fixtures, Action<Handle> letGo)
    {
        var pack = new Pack(File.ReadAllBytes(fixtures + "/format-1/game.pack.json"));
        PackInfo info = pack.Info;
        Scenario[] scenarios = pack.GetScenarios();
        letGo(pack);
        return () => $"{info.Name} {info.Properties} "
            + string.Join(" ", scenarios.Take(2).Select(s => $"{s.Id}/{s.Name}/{s.Type}/{s.Variation}{s.Properties}"));
    }

    static Func<string> TextsOfAReplay(string fixtures, Action<Handle> letGo)
    {
        var replay = new Replay(File.ReadAllBytes(fixtures + "/format-1/ruled.replay.json"));
        ReplayInfo info = replay.Info;
        letGo(replay);
        return () => $"{info.Scenario} {info.Note}";
    }

    static Func<string> TextsOfARun(string fixtures, Action<Handle> letGo)
    {
        Run run = RunOf(fixtures + "/format-1/game.pack.json", "course");
        Lane rail = run.GetLane(9);
        WorldObject prop = run.GetObjects(Rows(2, 3)).First(thing => thing.Kind == ObjectKind.Prop);
        run.NextEvent(out RunEvent placed);
        letGo(run);
        return () => $"{rail.Chunk.Id} {rail.Chunk.Properties} {rail.Properties} {prop.Name} {placed.Chunk.Id}";
    }

    static Func<string> TextsOfAStage(string fixtures, Action<Handle> letGo)
    {
        Run run = RunOf(fixtures + "/format-2/arcade.pack.json", "tour");
        Stage stage = run.GetStage(7);
        letGo(run);
        return () => $"{stage.Name}{stage.Theme} {stage.Properties}";
    }

    static Func<string> TextsOfADeath(string fixtures, Action<Handle> letGo)
    {
        Run run;
        using (var replay = new Replay(File.ReadAllBytes(fixtures + "/format-2/ruled.replay.json")))
        {
            run = new Run(replay);
            run.Advance((int)replay.Info.LastTick + 1);
        }
        RunEvent death = SkipTo(run, EventKind.Death);
        RunEventDetail detail = run.EventDetail;
        letGo(run);
        return () => $"{death.Pickup.Name} {detail.Cause.Value.Name}";
    }

    static Func<string> TextsOfAVerdict(string fixtures, Action<Handle> letGo)
    {
        var pack = new Pack(File.ReadAllBytes(fixtures + "/format-1/game.pack.json"));
        ReplayVerdict verdict = pack.Verify(File.ReadAllBytes(fixtures + "/format-1/ruled.replay.json"));
        letGo(pack);
        return () => verdict.Scenario;
    }

    static Func<string> TextsOfAWorld(string fixtures, Action<Handle> letGo)
    {
        LaneWorld course = WorldOf(fixtures + "/format-1/game.pack.json", "course");
        LaneWorld tour = WorldOf(fixtures + "/format-2/arcade.pack.json", "tour");
        Lane rail = course.GetLane(9, 0);
        WorldObject prop = course.GetObjects(Rows(2, 3), 0).First(thing => thing.Kind == ObjectKind.Prop);
        Stage stage = tour.GetStage(7);
        letGo(course);
        letGo(tour);
        return () => $"{rail.Chunk.Id} {rail.Properties} {prop.Name} {stage.Name}";
    }
}
