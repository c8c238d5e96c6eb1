// Where C# meets the library: finding it, calling it, and owning what it hands over.

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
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
#if NETCOREAPP3_0_OR_GREATER
        // Godot loads a game from memory, so .NET knows of no folder in which to look for the library. An assembly
        // can call NativeLibrary.SetDllImportResolver only once, so that is left to the game.
        static Handle()
        {
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(Handle).Assembly);
            context.ResolvingUnmanagedDll += LoadFromBaseDirectory;
            context.Unloading += _ => context.ResolvingUnmanagedDll -= LoadFromBaseDirectory;
        }

        static IntPtr LoadFromBaseDirectory(System.Reflection.Assembly caller, string name)
        {
            string file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "lanesmith.dll"
                : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "liblanesmith.dylib" : "liblanesmith.so";
            return name == Native.Library ? NativeLibrary.Load(System.IO.Path.Combine(AppContext.BaseDirectory, file))
                : IntPtr.Zero;
        }
#endif

        internal Handle() : base(IntPtr.Zero, true)
        {
            if (Native.ls_api_version() != Native.ApiVersion)
                throw new LanesmithException(Status.Failed, "This binding is for another version of the library.");
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        // The library's texts go with their handle, so each is copied before this can be collected.

        internal string Read(Text text)
        {
            string copy = text.ToString();
            GC.KeepAlive(this);
            return copy;
        }

        /// <summary>Points a text of this handle at its lasting copy. For one thread at a time.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Keep(ref Text text)
        {
            ref Kept slot = ref recentlyKept[(long)text.Bytes >> 4 & (RecentCount - 1)];
            if (slot.Original != (long)text.Bytes)
            {
                slot = new Kept { Original = (long)text.Bytes, Copy = text.LastingCopy() };
                GC.KeepAlive(this);
            }
            text.Bytes = slot.Copy.Bytes;
        }

        internal ArraySegment<WorldObject> KeepNames(WorldObject[] objects, int count)
        {
            for (int index = 0; index < count; ++index)
                objects[index].KeepTexts(this);
            return new ArraySegment<WorldObject>(objects, 0, count);
        }

        // Each frame meets the texts of the one before, so most are known by their address.
        const int RecentCount = 256;
        readonly Kept[] recentlyKept = new Kept[RecentCount];

        struct Kept
        {
            public long Original;
            public Text Copy;
        }
    }

    /// <summary>A C string in UTF-8. Texts with the same bytes are equal.</summary>
    struct Text : IEquatable<Text>
    {
        static readonly Dictionary<Text, Text> copies = new Dictionary<Text, Text>(4096);

        public IntPtr Bytes;

        /// <summary>It is never freed. As with string.Intern, equal texts share one, but it is unmanaged: so a frame
        /// makes no garbage, and its values can still go into native arrays.</summary>
        public Text LastingCopy()
        {
            lock (copies)
            {
                if (copies.TryGetValue(this, out Text copy))
                    return copy;
                int length = 0;
                while (this[length] != 0)
                    ++length;
                copy.Bytes = Marshal.AllocHGlobal(length + 1);
                for (int index = 0; index <= length; ++index)
                    Marshal.WriteByte(copy.Bytes, index, this[index]);
                return copies[copy] = copy;
            }
        }

        public override string ToString() => Marshal.PtrToStringUTF8(Bytes);

        public bool Equals(Text other)
        {
            for (int index = 0; this[index] == other[index]; ++index)
                if (this[index] == 0)
                    return true;
            return false;
        }

        public override int GetHashCode()
        {
            int hash = 0;
            for (int index = 0; this[index] != 0; ++index)
                hash = unchecked(31 * hash + this[index]);
            return hash;
        }

        byte this[int index] => Bytes == IntPtr.Zero ? (byte)0 : Marshal.ReadByte(Bytes, index);
    }

    static class Native
    {
        public const int ApiVersion = 1;
        public const int NoHop = -1;

#if UNITY_IOS && !UNITY_EDITOR
        public const string Library = "__Internal";
#else
        public const string Library = "lanesmith";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        /// <summary>Whether the status is Ok. Throws if it is a failure.</summary>
        public static bool Check(Status status)
        {
            if (status >= Status.BadArgument)
                throw new LanesmithException(status, LastError);
            return status == Status.Ok;
        }

        public static string LastError => Marshal.PtrToStringUTF8(ls_last_error());
        public static byte[] Terminated(string text) => System.Text.Encoding.UTF8.GetBytes(text + '\0');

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
        public static extern Status ls_pack_get_scenario(Pack pack, int index, out Scenario scenario);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_declarations(Pack pack, out Text json);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_level(Pack pack, int index, out Level level);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_rules(Pack pack, int index, out ScenarioRules rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_pack_get_gear(Pack pack, int index, int which, out ScrollGear gear);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_start(Pack pack, byte[] scenarioId, ulong seed, out IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_run_free(IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_hop(Run run, Hop hop);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_step(Run run, int hop);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_advance(Run run, int ticks);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_update(Run run, double seconds);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_state(Run run, out State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_motion(Run run, out PlayerMotion motion);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_rules(Run run, out ScenarioRules rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_lane(Run run, long row, out Lane lane);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_objects(Run run, ref View view, ref WorldObject first,
                                                       UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_pulse(Run run, ref WorldObject worldObject, out Pulse pulse);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_properties(Run run, ref WorldObject worldObject, Holder holder,
                                                          out Text properties);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_tile_edge(Run run, long row, out double x);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_killer(Run run, out Text thing);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_stage(Run run, long row, out Stage stage);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_progress(Run run, out Progress progress);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_next_event(Run run, out RunEvent runEvent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_event_detail(Run run, out RunEventDetail detail);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_listen(Run run, OptionalEvents events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_hint(Run run, [Out] HintedHop[] hops, UIntPtr capacity,
                                                    out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_last_chance(Run run, out long tick, [Out] HintedHop[] hops,
                                                           UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_revive(Run run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_shield(Run run, int ticks);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_move(Run run, long row, int column);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_end(Run run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_collect(Run run, ref WorldObject pickup);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_add_score(Run run, int points);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_shield(Run run, out int ticks);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_usage(Run run, out RunUsage usage);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_clone(Run run, out IntPtr clone);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_restore(Run run, Run snapshot);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_rewind(Run run, long tick);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_save(Run run, [Out] byte[] text, UIntPtr capacity, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_resume(Pack pack, byte[] bytes, UIntPtr size, out IntPtr run);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_save_replay(Run run, [Out] byte[] text, UIntPtr capacity, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_load(byte[] bytes, UIntPtr size, out IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_get_info(Replay replay, out ReplayInfo.Raw info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_get_usage(Replay replay, out RunUsage usage);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_verify(Pack pack, byte[] bytes, UIntPtr size, ref ReplayTerms terms,
                                                     out ReplayVerdict verdict);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_replay_start(Replay replay, out IntPtr run);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_set_ghost(Run run, IntPtr replay);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_ghost(Run run, out Pose pose);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_run_get_ghost_motion(Run run, out PlayerMotion motion);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_open(Pack pack, byte[] scenarioId, ulong seed, out IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern void ls_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_lane(LaneWorld world, long row, long tick, out Lane lane);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_objects(LaneWorld world, ref View view, long tick,
                                                         ref WorldObject first, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_pulse(LaneWorld world, ref WorldObject worldObject, long tick,
                                                       out Pulse pulse);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_properties(LaneWorld world, ref WorldObject worldObject, long tick,
                                                            Holder holder, out Text properties);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_tile_edge(LaneWorld world, long row, long tick, out double x);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_stage(LaneWorld world, long row, out Stage stage);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status ls_world_get_footing(LaneWorld world, long row, double x, long tick,
                                                         out Footing footing);
    }
}
