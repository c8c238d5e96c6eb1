using System;
using System.Runtime.InteropServices;

namespace Lanesmith
{
    public sealed class LanesmithException : Exception
    {
        public readonly Status Status;

        internal LanesmithException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>Something that the library owns until it is disposed of.</summary>
    public abstract class Handle : SafeHandle
    {
        internal Handle() : base(IntPtr.Zero, true)
        {
            if (Native.ls_api_version() != Native.ApiVersion)
                throw new LanesmithException(Status.Failed, "This binding is for another version of the library.");
        }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    static class Native
    {
        public const int ApiVersion = 1;

#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "lanesmith";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        /// <summary>Whether the status is Ok. Throws if it is a failure.</summary>
        public static bool Check(Status status)
        {
            if (status >= Status.BadArgument)
                throw new LanesmithException(status, Marshal.PtrToStringUTF8(ls_last_error()));
            return status == Status.Ok;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern int ls_api_version();
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ls_last_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_load(byte[] bytes, UIntPtr size, out IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_pack_free(IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_info(Pack pack, out PackInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_declarations(Pack pack, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_scenario(Pack pack, int index, out Scenario scenario);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_level(Pack pack, int index, out Level level);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_start(Pack pack, byte[] scenarioId, ulong seed, out IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_run_free(IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_hop(Run run, Hop hop);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_advance(Run run, int ticks);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_update(Run run, double seconds);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_state(Run run, out State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_lane(Run run, long row, out Lane lane);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_objects(Run run, ref View view, ref WorldObject first,
                                                       UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_pulse(Run run, ref WorldObject worldObject, out Pulse pulse);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_properties(Run run, ref WorldObject worldObject, Holder holder,
                                                          out IntPtr properties);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_tile_edge(Run run, long row, out double x);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_killer(Run run, out IntPtr thing);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_stage(Run run, long row, out Stage stage);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_progress(Run run, out Progress progress);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_next_event(Run run, out RunEvent runEvent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_save_replay(Run run, [Out] byte[] text, UIntPtr capacity,
                                                       out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_load(byte[] bytes, UIntPtr size, out IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_get_info(Replay replay, out ReplayInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_start(Replay replay, out IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_set_ghost(Run run, IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_ghost(Run run, out Pose pose);
    }
}
