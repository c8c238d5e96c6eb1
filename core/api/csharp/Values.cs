// The structs and enumerations of lanesmith.h, which documents each field. Reading a text makes a new
// string; all else allocates nothing. A struct's texts last only as long as the object that it came from.
#pragma warning disable 649 // The library fills the private fields in.

using System;
using System.Runtime.InteropServices;

namespace Lanesmith
{
    public enum Status { Ok, None, TooSmall, BadArgument, BadContent, Failed }
    public enum Hop { Up, Down, Left, Right }
    public enum LaneKind { Grass, Road, Police, Rail, River, Pond, Belt }
    public enum Holder { Layer, Object, Thing, Spawn, Item, Prop }

    public enum ObjectKind
    {
        Tree, Rock, Pad, Car, Truck, PoliceCar, Train, Log, Coin, Checkpoint, Bonus, Prop, Scenery, Hazard, Barrier,
        Goal
    }

    public enum Ending
    {
        Playing, Finished, HitByCar, HitByPolice, HitByTrain, Drowned, CarriedAway, LeftBehind, Stopped,
        HitByHazard, OutOfTime
    }

    public enum EventKind
    {
        Hop, RefusedHop, Death, Pickup, Checkpoint, Finished, Warning, Train, Siren, ChunkPlaced, ChunkRetired,
        Notice, Goal, Restart
    }

    public struct PackInfo
    {
        IntPtr name, properties;
        public ulong ContentHash;
        public int ScenarioCount;

        public string Name => Marshal.PtrToStringUTF8(name);
        public string Properties => Marshal.PtrToStringUTF8(properties);
    }

    public struct Scenario
    {
        IntPtr id, name, type, variation, properties;
        int finite;

        public string Id => Marshal.PtrToStringUTF8(id);
        public string Name => Marshal.PtrToStringUTF8(name);
        public string Type => Marshal.PtrToStringUTF8(type);
        public string Variation => Marshal.PtrToStringUTF8(variation);
        public string Properties => Marshal.PtrToStringUTF8(properties);
        public bool IsFinite => finite != 0;
    }

    public struct Pose
    {
        public long Row;
        public double X, HopProgress;
        public Hop Facing;
        public Ending Ending;
    }

    public struct View
    {
        public long FirstRow, EndRow;
        public double Left, Right;
    }

    public struct State
    {
        public Pose Player;
        public long Tick, Score, Coins;
        public ulong Hash;
        public double ScrollLine;
        public View View;
        public int Width, Checkpoints, CheckpointCount;
    }

    public struct Chunk
    {
        IntPtr id, properties;
        public long Index, FirstRow, EndRow;

        public string Id => Marshal.PtrToStringUTF8(id);
        public string Properties => Marshal.PtrToStringUTF8(properties);
    }

    public struct Lane
    {
        public Chunk Chunk;
        IntPtr properties;
        public double Velocity;
        public LaneKind Kind;
        int warning;

        public string Properties => Marshal.PtrToStringUTF8(properties);
        public bool IsWarning => warning != 0;
    }

    public struct WorldObject
    {
        IntPtr name;
        public ulong Id;
        public long Row;
        public double X, Ahead, Length, Velocity, Scale;
        public ObjectKind Kind;
        public int Variant, Value;

        public string Name => Marshal.PtrToStringUTF8(name);
    }

    public struct Pulse
    {
        public long TicksSince, TicksLeft;
        int on, warning;
        public bool IsOn => on != 0;
        public bool IsWarning => warning != 0;
    }

    public struct Stage
    {
        IntPtr name, theme, properties;
        public int Index;

        public string Name => Marshal.PtrToStringUTF8(name);
        public string Theme => Marshal.PtrToStringUTF8(theme);
        public string Properties => Marshal.PtrToStringUTF8(properties);
    }

    public struct Level
    {
        public long TimeLimit, ParOneStar, ParTwoStars, ParThreeStars;
        public int Order, Lives, GoalCount;
    }

    public struct Progress
    {
        public long TimeLeft, TripEnded;
        public int Lives, Goals, Stars;
        public Ending Death;
    }

    public struct RunEvent
    {
        public long Tick, Row;
        public WorldObject Pickup;
        public Chunk Chunk;
        public EventKind Kind;
    }

    public struct ReplayInfo
    {
        IntPtr scenario, note;
        public ulong Seed, Hash;
        public long LastTick, Score;
        public Ending Ending;

        public string Scenario => Marshal.PtrToStringUTF8(scenario);
        public string Note => Marshal.PtrToStringUTF8(note);
    }
}
