// What a game does beyond hopping and drawing: stepping into a run, copying it, verifying it, and using its world.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Lanesmith;

static partial class BindingTest
{
    static View Rows(long first, long end) => new View { FirstRow = first, EndRow = end, Left = -9, Right = 9 };

    static RunEvent SkipTo(Run run, EventKind kind)
    {
        while (run.NextEvent(out RunEvent happened))
            if (happened.Kind == kind)
                return happened;
        throw new Exception($"There was no {kind}");
    }

    static void ReadsTheRules(Pack pack)
    {
        ScenarioRules rules = pack.GetRules(0);
        Expect((rules.PlayerWidth, rules.ScrollStart, rules.ScrollMaxLead, rules.ViewDepth, rules.ViewSide), (0.5, 3.0, 8.0, 14.0, 3.0));
        Expect((rules.HopCooldown, rules.Width, rules.StartColumn, rules.HasSideHops, rules.HasScrollLine), (36, 7, 3, true, true));
        Expect(pack.GetGears(0).Length, 2);
        Expect(pack.GetGears(0)[1], new ScrollGear { Lead = 4.5, Speed = 1.5 });
        using (var run = new Run(pack, "course", 1))
            Expect(run.Rules, rules);
    }

    static void StepsAndTellsOfHops(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            Throws<InvalidOperationException>(() => run.EventDetail);
            SkipTo(run, EventKind.ChunkPlaced);
            Expect((run.EventDetail.Hop, run.EventDetail.Cause.HasValue), ((Hop?)null, false));

            run.Listen(OptionalEvents.Landings | OptionalEvents.NearMisses);
            run.Step(Hop.Left);
            run.Step(Hop.Right);
            run.Step();
            Expect(SkipTo(run, EventKind.RefusedHop).Tick, 1L);
            Expect((run.EventDetail.Hop.Value, run.EventDetail.Refusal, run.EventDetail.X), (Hop.Right, HopRefusal.TooSoon, 2.5));

            run.Update(1.5 / Run.TicksPerSecond);
            PlayerMotion motion = run.Motion;
            Expect((Math.Round(motion.Fraction, 2), motion.FromX, motion.FromRow), (0.5, 3.5, 0.0));
            Expect(Math.Round(motion.X + motion.HopProgress, 6), 3.5);
            Expect(Math.Round(motion.XOf(new WorldObject { X = 1, Velocity = 60 }), 2), 1.1);

            run.Advance(40);
            SkipTo(run, EventKind.Landed);
            Expect(run.EventDetail.Hop, Hop.Left);
        }
    }

    static void Follow(Run run, HintedHop[] hops)
    {
        foreach (HintedHop hinted in hops)
        {
            run.Advance((int)(hinted.Tick - 1 - run.State.Tick));
            run.Step(hinted.Hop);
        }
    }

    static void FollowsAHint(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            run.Move(2, 3);
            Follow(run, run.GetHint());
            Expect((run.State.Player.Row >= 6, run.State.Player.Ending), (true, Ending.Playing));
            run.End();
            Expect(run.GetHint().Length, 0);
        }
    }

    static void RewindsToTheLastChance(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            Expect((run.TryGetLastChance(out long tick, out HintedHop[] hops), tick, hops.Length), (false, -1L, 0));
            run.Move(2, 1);
            run.Step(Hop.Up);
            run.Advance(9000);
            Expect((run.State.Player.Ending, run.TryGetLastChance(out tick, out hops)), (Ending.HitByCar, true));
            Throws<LanesmithException>(() => { run.Rewind(run.State.Tick + 1); return null; });

            run.Rewind(tick);
            Expect((run.State.Tick, run.Usage.WasRewound), (tick, true));
            Follow(run, hops);
            Expect((run.State.Player.Row >= 6, run.State.Player.Ending), (true, Ending.Playing));
            Expect(pack.Verify(run.Save(), new ReplayTerms { Allowed = Interventions.Move }).Objection, ReplayObjection.Rewound);
        }
    }

    static void IntervenesAndVerifies(Pack pack)
    {
        using (var run = new Run(pack, "course", 1))
        {
            Expect(run.Revive(), false);
            Expect(run.Collect(run.GetObjects(Rows(2, 3)).First(thing => thing.Value > 0)), true);
            Expect((run.Move(2, 0), run.Move(2, 1), run.AddScore(40), run.Shield(50)), (false, true, true, true));
            run.Advance(20);
            Expect((run.ShieldTicksLeft, run.State.Score, run.State.Player.X), (30, 42L, 1.5));

            run.Step(Hop.Up);
            run.Advance(9000);
            SkipTo(run, EventKind.Death);
            Expect((run.EventDetail.Death, run.EventDetail.Cause.Value.Row), (Ending.HitByCar, 3L));
            Expect((run.Revive(), run.End(), run.End()), (true, true, false));

            RunUsage usage = run.Usage;
            Expect(usage.Used.ToString(), "Revive, Shield, Move, End, Collect, AddScore");
            Expect((usage.AddedScore, usage.ShieldTicks, usage.Revives, usage.Moves, usage.Collected), (40L, 50L, 1, 1, 1));
            Expect((usage.WasRewound, usage.HasOtherStart), (false, false));

            byte[] bytes = run.SaveReplay();
            using (var replay = new Replay(bytes))
                Expect(replay.Usage, usage);
            Expect(pack.Verify(bytes).Objection, ReplayObjection.NotAllowed);
            Expect(pack.Verify(bytes, new ReplayTerms { Allowed = usage.Used, MaxTicks = 5 }).Objection, ReplayObjection.TooLong);

            ReplayVerdict verdict = pack.Verify(bytes, new ReplayTerms { Allowed = usage.Used }, out string reason);
            State end = run.State;
            Expect((verdict.IsVerified, reason, verdict.Scenario, verdict.Seed, verdict.Usage), (true, "", "course", 1UL, usage));
            Expect((verdict.Hash, verdict.LastTick, verdict.Score, verdict.Coins, verdict.Ending),
                   (end.Hash, end.Tick, end.Score, end.Coins, Ending.Stopped));

            verdict = pack.Verify(Encoding.UTF8.GetBytes("{"), default(ReplayTerms), out reason);
            Expect((verdict.Objection, verdict.Scenario, reason.Contains("line 1")), (ReplayObjection.OtherOutcome, "", true));
        }
    }

    static void ClonesAndResumes(Pack pack)
    {
        using (var run = new Run(pack, "endless", 5))
        {
            run.Step(Hop.Left);
            run.Advance(50);
            State saved = run.State;
            using (Run snapshot = run.Clone())
            using (Run resumed = Run.Resume(pack, run.Save()))
            {
                run.Step(Hop.Right);
                Expect((snapshot.State, resumed.State, run.State.Tick), (saved, saved, saved.Tick + 1));

                run.Restore(snapshot);
                Expect(run.State, saved);
                snapshot.Dispose();
                Throws<ObjectDisposedException>(() => { run.Restore(snapshot); return null; });
            }
        }
        Throws<LanesmithException>(() => Run.Resume(pack, Encoding.UTF8.GetBytes("{}")));
    }

    static void SeesTheWorldAlone(Pack pack, Pack typed)
    {
        using (var run = new Run(pack, "course", 1))
        using (var world = new LaneWorld(pack, "course", 1))
        {
            run.Advance(721);
            Expect(world.GetObjects(Rows(0, 12), 720).SequenceEqual(run.GetObjects(Rows(0, 12))), true);
            Expect((world.GetLane(5, 720), world.GetTileEdge(5, 720)), (run.GetLane(5), 0.25));
            Expect(world.GetFooting(5, 3.5, 720).Drift, run.GetLane(5).Velocity);

            WorldObject trap = ObjectsOn(run, 3).First(thing => thing.Kind == ObjectKind.Hazard);
            Expect((world.TryGetPulse(trap, 660, out Pulse pulse), pulse.TicksLeft), (true, 140L));
            Expect((world.GetFooting(3, trap.X, 660).Death, world.GetFooting(3, trap.X, 800).Death), (Ending.Playing, Ending.HitByHazard));
            WorldObject tree = run.GetObjects(Rows(0, 12)).First(thing => thing.Kind == ObjectKind.Tree);
            Expect((world.GetFooting(tree.Row, tree.X, 0).IsBlocked, world.GetFooting(0, 3.2, 0).IsBlocked), (true, false));
        }
        using (var world = new LaneWorld(pack, "endless", 1))
        {
            var ids = new HashSet<ulong>(world.GetObjects(Rows(5000, 5900), 0).Select(thing => thing.Id));
            Expect((ids.Count > 256, ids.Count), (true, world.GetObjects(Rows(5000, 5900), 0).Count));
        }
        using (var world = new LaneWorld(typed, "course", 1))
        {
            WorldObject apple = world.GetObjects(Rows(0, 4), 9).First(thing => thing.Name == "apple");
            Expect(world.GetProperties(apple, 9, Holder.Item), "{\"heals\":2.5}");
        }
    }

    static void Throws<T>(Func<object> act) where T : Exception
    {
        try
        {
            act();
        }
        catch (T)
        {
            return;
        }
        throw new Exception($"There was no {typeof(T).Name}");
    }
}
