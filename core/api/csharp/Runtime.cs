// Lanesmith for C#: Unity, Godot and any other .NET. lanesmith.h documents each call.
// Failures throw LanesmithException.

using System;
using static Lanesmith.Native;

namespace Lanesmith
{
    public sealed class Pack : Handle
    {
        readonly object keeping = new object(); // Unlike the other handles, a pack may serve many threads.

        /// <summary>Loads the bytes of a .pack.json file.</summary>
        public Pack(byte[] bytes) { Check(ls_pack_load(bytes, (UIntPtr)bytes.Length, out handle)); }

        public PackInfo Info
        {
            get
            {
                Check(ls_pack_get_info(this, out var info));
                lock (keeping)
                    info.KeepTexts(this);
                return info;
            }
        }

        /// <summary>The project's declared properties as a JSON list, each with its default.</summary>
        public string Declarations { get { Check(ls_pack_get_declarations(this, out var json)); return Read(json); } }

        public Scenario[] GetScenarios()
        {
            var scenarios = new Scenario[Info.ScenarioCount];
            for (int index = 0; index < scenarios.Length; ++index)
            {
                Check(ls_pack_get_scenario(this, index, out scenarios[index]));
                lock (keeping)
                    scenarios[index].KeepTexts(this);
            }
            return scenarios;
        }

        /// <summary>False if the scenario at this index is no level.</summary>
        public bool TryGetLevel(int index, out Level level) => Check(ls_pack_get_level(this, index, out level));

        /// <summary>Of the scenario at this index.</summary>
        public ScenarioRules GetRules(int index)
        {
            Check(ls_pack_get_rules(this, index, out var rules));
            return rules;
        }

        /// <summary>Of the scenario at this index, by rising lead.</summary>
        public ScrollGear[] GetGears(int index)
        {
            var gears = new ScrollGear[GetRules(index).GearCount];
            for (int which = 0; which < gears.Length; ++which)
                Check(ls_pack_get_gear(this, index, which, out gears[which]));
            return gears;
        }

        /// <summary>Plays a replay file or a saved run on this pack, whatever content the file carries. One that
        /// does not verify, or cannot be read, is no failure: its verdict has an objection.</summary>
        public ReplayVerdict Verify(byte[] bytes, ReplayTerms terms = default(ReplayTerms)) =>
            Verify(bytes, terms, out _);

        /// <summary>Also gives the objection in words, or an empty text.</summary>
        public ReplayVerdict Verify(byte[] bytes, ReplayTerms terms, out string reason)
        {
            Status status = ls_replay_verify(this, bytes, (UIntPtr)bytes.Length, ref terms, out var verdict);
            if (status != Status.BadContent)
                Check(status);
            reason = status == Status.Ok ? "" : LastError;
            lock (keeping)
                verdict.KeepTexts(this);
            return verdict;
        }

        protected override bool ReleaseHandle() { ls_pack_free(handle); return true; }
    }

    public sealed class Replay : Handle
    {
        /// <summary>Loads the bytes of a .replay.json file.</summary>
        public Replay(byte[] bytes) { Check(ls_replay_load(bytes, (UIntPtr)bytes.Length, out handle)); }

        public ReplayInfo Info
        {
            get
            {
                Check(ls_replay_get_info(this, out var raw));
                return new ReplayInfo
                {
                    Scenario = Read(raw.Scenario), Note = Read(raw.Note), Seed = raw.Seed, Hash = raw.Hash,
                    LastTick = raw.LastTick, Score = raw.Score, Ending = raw.Ending
                };
            }
        }

        public RunUsage Usage { get { Check(ls_replay_get_usage(this, out var usage)); return usage; } }

        protected override bool ReleaseHandle() { ls_replay_free(handle); return true; }
    }

    /// <summary>A frame of calls on a run makes no garbage.</summary>
    public sealed class Run : Handle
    {
        public const int TicksPerSecond = 300;

        WorldObject[] objects = new WorldObject[256];

        public Run(Pack pack, string scenarioId, ulong seed)
        {
            Check(ls_run_start(pack, Terminated(scenarioId), seed, out handle));
        }

        /// <summary>A run that makes the replay's hops by itself.</summary>
        public Run(Replay replay) { Check(ls_replay_start(replay, out handle)); }

        Run() { }

        // Playing

        /// <summary>Hops in the next tick or, during the cooldown, as soon as that is over.</summary>
        public void Hop(Hop hop) => Check(ls_run_hop(this, hop));
        /// <summary>Plays one tick, and holds no hop: within the cooldown, it is refused.</summary>
        public void Step(Hop? hop = null) => Check(ls_run_step(this, (int?)hop ?? NoHop));
        public void Advance(int ticks) => Check(ls_run_advance(this, ticks));
        /// <summary>Plays a frame's time. A stall counts as a tenth of a second.</summary>
        public void Update(double seconds) => Check(ls_run_update(this, seconds));

        // Looking

        public State State { get { Check(ls_run_get_state(this, out var state)); return state; } }
        /// <summary>Where to draw the player, between two ticks.</summary>
        public PlayerMotion Motion { get { Check(ls_run_get_motion(this, out var motion)); return motion; } }
        public ScenarioRules Rules { get { Check(ls_run_get_rules(this, out var rules)); return rules; } }
        /// <summary>The thing that struck the player or sank under them. Empty if there is none.</summary>
        public string Killer { get { Check(ls_run_get_killer(this, out var thing)); return Read(thing); } }

        public Lane GetLane(long row)
        {
            Check(ls_run_get_lane(this, row, out var lane));
            lane.KeepTexts(this);
            return lane;
        }

        public Stage GetStage(long row)
        {
            Check(ls_run_get_stage(this, row, out var stage));
            stage.KeepTexts(this);
            return stage;
        }

        /// <summary>Where one of a belt's tiles begins, from 0 up to 1.</summary>
        public double GetTileEdge(long row) { Check(ls_run_get_tile_edge(this, row, out var x)); return x; }
        /// <summary>False if the run is not of a level.</summary>
        public bool TryGetProgress(out Progress progress) => Check(ls_run_get_progress(this, out progress));

        /// <summary>All that overlaps the view. The next call overwrites it.</summary>
        public ArraySegment<WorldObject> GetObjects(View view)
        {
            UIntPtr count;
            while (!Check(ls_run_get_objects(this, ref view, ref objects[0], (UIntPtr)objects.Length, out count)))
                objects = new WorldObject[2 * (int)count];
            return KeepNames(objects, (int)count);
        }

        /// <summary>False for an object that is always on.</summary>
        public bool TryGetPulse(WorldObject worldObject, out Pulse pulse) =>
            Check(ls_run_get_pulse(this, ref worldObject, out pulse));

        /// <summary>JSON, for an object of this frame or an event's pickup. Empty if it has no such holder.</summary>
        public string GetProperties(WorldObject worldObject, Holder holder)
        {
            Check(ls_run_get_properties(this, ref worldObject, holder, out var json));
            return Read(json);
        }

        // Advice. Each call searches, so do not ask in every frame.

        /// <summary>The hops to a safe row ahead, or none.</summary>
        public HintedHop[] GetHint()
        {
            Found((HintedHop[] room, out UIntPtr count) =>
                ls_run_get_hint(this, room, (UIntPtr)room.Length, out count), out HintedHop[] hops);
            return hops;
        }

        /// <summary>After a death: the last tick after which the next safe row could still be reached, and the hops
        /// that would have done it. False if there is none within 20 seconds.</summary>
        public bool TryGetLastChance(out long tick, out HintedHop[] hops)
        {
            long last = -1;
            bool found = Found((HintedHop[] room, out UIntPtr count) =>
                ls_run_get_last_chance(this, out last, room, (UIntPtr)room.Length, out count), out hops);
            tick = last;
            return found;
        }

        // Events

        public bool NextEvent(out RunEvent runEvent)
        {
            bool taken = Check(ls_run_next_event(this, out runEvent));
            if (taken)
                runEvent.KeepTexts(this);
            return taken;
        }

        /// <summary>Of the event that was last taken.</summary>
        public RunEventDetail EventDetail
        {
            get
            {
                if (!Check(ls_run_get_event_detail(this, out var detail)))
                    throw new InvalidOperationException("No event has been taken yet.");
                detail.KeepTexts(this);
                return detail;
            }
        }

        /// <summary>Turns these events on, and the other optional ones off.</summary>
        public void Listen(OptionalEvents events) => Check(ls_run_listen(this, events));

        // Interventions are recorded. Each gives false, and records nothing, if it cannot be done now.

        /// <summary>After a death: back to the last safe tile, with score and coins kept.</summary>
        public bool Revive() => Check(ls_run_revive(this));
        /// <summary>Replaces what shield there was, so 0 takes that away.</summary>
        public bool Shield(int ticks) => Check(ls_run_shield(this, ticks));
        public bool Move(long row, int column) => Check(ls_run_move(this, row, column));
        public bool End() => Check(ls_run_end(this));
        /// <summary>Takes a pickup of this frame, as if the player stood on it.</summary>
        public bool Collect(WorldObject pickup) => Check(ls_run_collect(this, ref pickup));
        public bool AddScore(int points) => Check(ls_run_add_score(this, points));

        public int ShieldTicksLeft { get { Check(ls_run_get_shield(this, out var ticks)); return ticks; } }
        public RunUsage Usage { get { Check(ls_run_get_usage(this, out var usage)); return usage; } }

        // Copies

        /// <summary>A run of its own from here on, with the same ghost and no unread event.</summary>
        public Run Clone()
        {
            var clone = new Run();
            Check(ls_run_clone(this, out clone.handle));
            return clone;
        }

        /// <summary>Rolls back, or forward, to a clone. No event is told twice.</summary>
        public void Restore(Run snapshot) => Check(ls_run_restore(this, snapshot));
        /// <summary>Goes back to a tick, for practice. From then on the run does not verify.</summary>
        public void Rewind(long tick) => Check(ls_run_rewind(this, tick));

        /// <summary>The run so far, without its pack or its ghost, for <see cref="Resume"/>.</summary>
        public byte[] Save() => Written(ls_run_save);

        public static Run Resume(Pack pack, byte[] saved)
        {
            var run = new Run();
            Check(ls_run_resume(pack, saved, (UIntPtr)saved.Length, out run.handle));
            return run;
        }

        /// <summary>The run so far, as the bytes of a .replay.json file.</summary>
        public byte[] SaveReplay() => Written(ls_run_save_replay);

        // The ghost

        /// <summary>Races a replay of the same scenario and seed; null for none.</summary>
        public void SetGhost(Replay replay)
        {
            if (replay != null && replay.IsClosed)
                throw new ObjectDisposedException(nameof(replay));
            Check(ls_run_set_ghost(this, replay == null ? IntPtr.Zero : replay.DangerousGetHandle()));
            GC.KeepAlive(replay);
        }

        public bool TryGetGhost(out Pose pose) => Check(ls_run_get_ghost(this, out pose));
        public bool TryGetGhostMotion(out PlayerMotion motion) => Check(ls_run_get_ghost_motion(this, out motion));

        protected override bool ReleaseHandle() { ls_run_free(handle); return true; }

        delegate Status Writer(Run run, byte[] text, UIntPtr capacity, out UIntPtr size);

        byte[] Written(Writer write)
        {
            Check(write(this, null, UIntPtr.Zero, out var size));
            var bytes = new byte[(int)size];
            Check(write(this, bytes, size, out size));
            return bytes;
        }

        delegate Status Search(HintedHop[] room, out UIntPtr count);

        // Unlike a text's size, the count is not asked for first, since that would search twice.
        static bool Found(Search search, out HintedHop[] hops)
        {
            hops = new HintedHop[64];
            Status status = search(hops, out UIntPtr count);
            Array.Resize(ref hops, (int)count);
            return Check(status == Status.TooSmall ? search(hops, out count) : status);
        }
    }

    /// <summary>The world of a scenario and seed, for a game that brings its own player. Each call is as that of a
    /// run, for any row and tick, in any order.</summary>
    public sealed class LaneWorld : Handle
    {
        WorldObject[] objects = new WorldObject[256];

        public LaneWorld(Pack pack, string scenarioId, ulong seed)
        {
            Check(ls_world_open(pack, Terminated(scenarioId), seed, out handle));
        }

        public Lane GetLane(long row, long tick)
        {
            Check(ls_world_get_lane(this, row, tick, out var lane));
            lane.KeepTexts(this);
            return lane;
        }

        public Stage GetStage(long row)
        {
            Check(ls_world_get_stage(this, row, out var stage));
            stage.KeepTexts(this);
            return stage;
        }

        public double GetTileEdge(long row, long tick)
        {
            Check(ls_world_get_tile_edge(this, row, tick, out var x));
            return x;
        }

        /// <summary>All that overlaps the view. The next call overwrites it.</summary>
        public ArraySegment<WorldObject> GetObjects(View view, long tick)
        {
            UIntPtr count;
            while (!Check(ls_world_get_objects(this, ref view, tick, ref objects[0], (UIntPtr)objects.Length, out count)))
                objects = new WorldObject[2 * (int)count];
            return KeepNames(objects, (int)count);
        }

        public bool TryGetPulse(WorldObject worldObject, long tick, out Pulse pulse) =>
            Check(ls_world_get_pulse(this, ref worldObject, tick, out pulse));

        public string GetProperties(WorldObject worldObject, long tick, Holder holder)
        {
            Check(ls_world_get_properties(this, ref worldObject, tick, holder, out var json));
            return Read(json);
        }

        /// <summary>What a player would meet at this place and tick.</summary>
        public Footing GetFooting(long row, double x, long tick)
        {
            Check(ls_world_get_footing(this, row, x, tick, out var footing));
            return footing;
        }

        protected override bool ReleaseHandle() { ls_world_free(handle); return true; }
    }
}
