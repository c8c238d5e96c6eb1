// Lanesmith for C#: Unity, Godot and any other .NET. Failures throw LanesmithException.

using System;
using System.Runtime.InteropServices;
using System.Text;
using static Lanesmith.Native;

namespace Lanesmith
{
    public sealed class Pack : Handle
    {
        /// <summary>Loads the bytes of a .pack.json file.</summary>
        public Pack(byte[] bytes) { Check(ls_pack_load(bytes, (UIntPtr)bytes.Length, out handle)); }

        public PackInfo Info { get { Check(ls_pack_get_info(this, out var info)); return info; } }

        /// <summary>The project's declared properties as a JSON list, each with its default.</summary>
        public string Declarations
        {
            get { Check(ls_pack_get_declarations(this, out var json)); return Marshal.PtrToStringUTF8(json); }
        }

        public Scenario[] GetScenarios()
        {
            var scenarios = new Scenario[Info.ScenarioCount];
            for (int index = 0; index < scenarios.Length; ++index)
                Check(ls_pack_get_scenario(this, index, out scenarios[index]));
            return scenarios;
        }

        /// <summary>False if the scenario at this index is no level.</summary>
        public bool TryGetLevel(int index, out Level level) => Check(ls_pack_get_level(this, index, out level));

        protected override bool ReleaseHandle() { ls_pack_free(handle); return true; }
    }

    public sealed class Replay : Handle
    {
        /// <summary>Loads the bytes of a .replay.json file.</summary>
        public Replay(byte[] bytes) { Check(ls_replay_load(bytes, (UIntPtr)bytes.Length, out handle)); }

        public ReplayInfo Info { get { Check(ls_replay_get_info(this, out var info)); return info; } }

        protected override bool ReleaseHandle() { ls_replay_free(handle); return true; }
    }

    /// <summary>A frame of calls on a run makes no garbage.</summary>
    public sealed class Run : Handle
    {
        public const int TicksPerSecond = 300;

        WorldObject[] objects = new WorldObject[256];

        public Run(Pack pack, string scenarioId, ulong seed)
        {
            Check(ls_run_start(pack, Encoding.UTF8.GetBytes(scenarioId + '\0'), seed, out handle));
        }

        /// <summary>A run that makes the replay's hops by itself.</summary>
        public Run(Replay replay) { Check(ls_replay_start(replay, out handle)); }

        /// <summary>Hops in the next tick or, during the cooldown, as soon as that is over.</summary>
        public void Hop(Hop hop) => Check(ls_run_hop(this, hop));
        public void Advance(int ticks) => Check(ls_run_advance(this, ticks));
        /// <summary>Plays a frame's time. A stall counts as a tenth of a second.</summary>
        public void Update(double seconds) => Check(ls_run_update(this, seconds));

        public State State { get { Check(ls_run_get_state(this, out var state)); return state; } }
        public Lane GetLane(long row) { Check(ls_run_get_lane(this, row, out var lane)); return lane; }
        public bool NextEvent(out RunEvent runEvent) => Check(ls_run_next_event(this, out runEvent));
        public bool TryGetGhost(out Pose pose) => Check(ls_run_get_ghost(this, out pose));

        /// <summary>False for an object that is always on.</summary>
        public bool TryGetPulse(WorldObject worldObject, out Pulse pulse) =>
            Check(ls_run_get_pulse(this, ref worldObject, out pulse));

        /// <summary>JSON, for an object of this frame or an event's pickup. Empty if it has no such holder.</summary>
        public string GetProperties(WorldObject worldObject, Holder holder)
        {
            Check(ls_run_get_properties(this, ref worldObject, holder, out var json));
            return Marshal.PtrToStringUTF8(json);
        }
        public Stage GetStage(long row) { Check(ls_run_get_stage(this, row, out var stage)); return stage; }

        /// <summary>False if the run is not of a level.</summary>
        public bool TryGetProgress(out Progress progress) => Check(ls_run_get_progress(this, out progress));

        /// <summary>Where one of a belt's tiles begins, from 0 up to 1.</summary>
        public double GetTileEdge(long row) { Check(ls_run_get_tile_edge(this, row, out var x)); return x; }

        /// <summary>The thing that struck the player or sank under them. Empty if there is none.</summary>
        public string Killer
        {
            get { Check(ls_run_get_killer(this, out var thing)); return Marshal.PtrToStringUTF8(thing); }
        }

        /// <summary>All that overlaps the view. The next call overwrites it.</summary>
        public ArraySegment<WorldObject> GetObjects(View view)
        {
            UIntPtr count;
            while (!Check(ls_run_get_objects(this, ref view, ref objects[0], (UIntPtr)objects.Length, out count)))
                objects = new WorldObject[2 * (int)count];
            return new ArraySegment<WorldObject>(objects, 0, (int)count);
        }

        /// <summary>Races a replay of the same scenario and seed; null for none.</summary>
        public void SetGhost(Replay replay)
        {
            if (replay != null && replay.IsClosed)
                throw new ObjectDisposedException(nameof(replay));
            Check(ls_run_set_ghost(this, replay == null ? IntPtr.Zero : replay.DangerousGetHandle()));
            GC.KeepAlive(replay);
        }

        /// <summary>The run so far, as the bytes of a .replay.json file.</summary>
        public byte[] SaveReplay()
        {
            Check(ls_run_save_replay(this, null, UIntPtr.Zero, out var size));
            var bytes = new byte[(int)size];
            Check(ls_run_save_replay(this, bytes, size, out size));
            return bytes;
        }

        protected override bool ReleaseHandle() { ls_run_free(handle); return true; }
    }
}
