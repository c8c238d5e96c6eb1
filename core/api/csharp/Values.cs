// The structs and enumerations of lanesmith.h, which documents each field. Reading a text makes a new
// string; all else allocates nothing. A value, with its texts, outlasts the object that it came from.
#pragma warning disable 649 // The library fills the private fields in.

using System;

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
        Notice, Goal, Restart, Revived, Moved, Shielded, Landed, NearMiss
    }

    public enum HopRefusal { None, TooSoon, Blocked, OutOfReach }
    public enum ReplayObjection { None, OtherScenario, OtherStart, Rewound, NotAllowed, TooLong, OtherOutcome }

    [Flags]
    public enum OptionalEvents { None = 0, Landings = 1, NearMisses = 2 }

    [Flags]
    public enum Interventions { None = 0, Revive = 1, Shield = 2, Move = 4, End = 8, Collect = 16, AddScore = 32 }

    public struct PackInfo
    {
        Text name, properties;
        public ulong ContentHash;
        public int ScenarioCount;

        public string Name => name.ToString();
        public string Properties => properties.ToString();
        internal void KeepTexts(Handle owner) { owner.Keep(ref name); owner.Keep(ref properties); }
    }

    public struct Scenario
    {
        Text id, name, type, variation, properties;
        int finite;

        public string Id => id.ToString();
        public string Name => name.ToString();
        public string Type => type.ToString();
        public string Variation => variation.ToString();
        public string Properties => properties.ToString();
        public bool IsFinite => finite != 0;

        internal void KeepTexts(Handle owner)
        {
            owner.Keep(ref id);
            owner.Keep(ref name);
            owner.Keep(ref type);
            owner.Keep(ref variation);
            owner.Keep(ref properties);
        }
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
        Text id, properties;
        public long Index, FirstRow, EndRow;

        public string Id => id.ToString();
        public string Properties => properties.ToString();
        internal void KeepTexts(Handle owner) { owner.Keep(ref id); owner.Keep(ref properties); }
    }

    public struct Lane
    {
        public Chunk Chunk;
        Text properties;
        public double Velocity;
        public LaneKind Kind;
        int warning;

        public string Properties => properties.ToString();
        public bool IsWarning => warning != 0;
        internal void KeepTexts(Handle owner) { Chunk.KeepTexts(owner); owner.Keep(ref properties); }
    }

    public struct WorldObject
    {
        Text name;
        public ulong Id;
        public long Row;
        public double X, Ahead, Length, Velocity, Scale;
        public ObjectKind Kind;
        public int Variant, Value;

        public string Name => name.ToString();
        internal void KeepTexts(Handle owner) => owner.Keep(ref name);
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
        Text name, theme, properties;
        public int Index;

        public string Name => name.ToString();
        public string Theme => theme.ToString();
        public string Properties => properties.ToString();

        internal void KeepTexts(Handle owner)
        {
            owner.Keep(ref name);
            owner.Keep(ref theme);
            owner.Keep(ref properties);
        }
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

        internal void KeepTexts(Handle owner) { Pickup.KeepTexts(owner); Chunk.KeepTexts(owner); }
    }

    public struct RunEventDetail
    {
        WorldObject cause;
        public double X;
        int hasCause, hop;
        public HopRefusal Refusal;
        public Ending Death;
        public int Margin;

        public WorldObject? Cause => hasCause != 0 ? cause : (WorldObject?)null;
        public Hop? Hop => hop != Native.NoHop ? (Hop)hop : (Hop?)null;
        internal void KeepTexts(Handle owner) => cause.KeepTexts(owner);
    }

    public struct PlayerMotion
    {
        public double Fraction, Row, X, FromRow, FromX, HopProgress, ScrollLine;

        /// <summary>Where to draw an object in the same frame.</summary>
        public double XOf(WorldObject worldObject) =>
            worldObject.X + worldObject.Velocity * Fraction / Run.TicksPerSecond;
    }

    public struct ScenarioRules
    {
        public double PlayerWidth, ScrollStart, ScrollMaxLead, ViewDepth, ViewSide;
        public int HopCooldown, Width, StartColumn;
        int sideHops, scrollLine;
        public int GearCount;

        public bool HasSideHops => sideHops != 0;
        public bool HasScrollLine => scrollLine != 0;
    }

    public struct ScrollGear
    {
        public double Lead, Speed;
    }

    public struct Footing
    {
        public double X, Drift;
        int blocked;
        public Ending Death;

        public bool IsBlocked => blocked != 0;
    }

    public struct HintedHop
    {
        public long Tick;
        public Hop Hop;
    }

    public struct RunUsage
    {
        public long AddedScore, ShieldTicks;
        public Interventions Used;
        public int Revives, Moves, Collected;
        int rewound, otherStart;

        public bool WasRewound => rewound != 0;
        public bool HasOtherStart => otherStart != 0;
    }

    public struct ReplayTerms
    {
        public long MaxTicks;
        public Interventions Allowed;
    }

    public struct ReplayVerdict
    {
        public RunUsage Usage;
        Text scenario;
        public ulong Seed, Hash;
        public long LastTick, Score, Coins;
        public Ending Ending;
        public ReplayObjection Objection;

        public string Scenario => scenario.ToString();
        public bool IsVerified => Objection == ReplayObjection.None;
        internal void KeepTexts(Handle owner) => owner.Keep(ref scenario);
    }

    /// <summary>Its texts are ordinary strings, since a server reads ever new ones and must not keep them.</summary>
    public struct ReplayInfo
    {
        public ulong Seed, Hash;
        public long LastTick, Score;
        public Ending Ending;

        public string Scenario { get; internal set; }
        public string Note { get; internal set; }

        internal struct Raw
        {
            public Text Scenario, Note;
            public ulong Seed, Hash;
            public long LastTick, Score;
            public Ending Ending;
        }
    }
}
