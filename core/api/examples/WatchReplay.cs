// Plays a recorded run frame by frame, as a game would, with a dictionary in place of a scene.
//
//     mono WatchReplay.exe REPLAY

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Lanesmith;

static class WatchReplay
{
    static int Main(string[] arguments)
    {
        if (arguments.Length != 1)
        {
            Console.Error.WriteLine("Usage: WatchReplay REPLAY");
            return 2;
        }
        try
        {
            using (var replay = new Replay(File.ReadAllBytes(arguments[0])))
            using (var run = new Run(replay))
            {
                Watch(run);
                State end = run.State;
                Console.WriteLine($"Score {end.Score} at tick {end.Tick}, state hash {end.Hash:x16}");
                return end.Hash == replay.Info.Hash ? 0 : 1;
            }
        }
        catch (Exception error) when (error is LanesmithException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }

    static void Watch(Run run)
    {
        var seen = new Dictionary<ulong, ObjectKind>();
        while (run.State.Player.Ending == Ending.Playing)
        {
            run.Update(1.0 / 60);
            foreach (WorldObject thing in run.GetObjects(run.State.View))
                seen[thing.Id] = thing.Kind;
            while (run.NextEvent(out RunEvent happened))
            {
                if (happened.Kind == EventKind.ChunkPlaced)
                    Console.WriteLine($"{happened.Tick,7}  {happened.Chunk.Id} is placed at row {happened.Row}");
                else if (happened.Kind == EventKind.Pickup)
                    Console.WriteLine($"{happened.Tick,7}  picked up a {happened.Pickup.Name}");
            }
        }
        var counts = seen.Values.GroupBy(kind => kind).Select(kind => $"{kind.Count()} {kind.Key}");
        Console.WriteLine($"{run.State.Player.Ending}, having seen {string.Join(", ", counts)}");
    }
}
