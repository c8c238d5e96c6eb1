// Calls the package's sample as Unity would, on the pack that is the one argument.

using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Lanesmith;
using UnityEngine;
using UnityEngine.InputSystem;

static class UnitySampleTest
{
    const BindingFlags Private = BindingFlags.Instance | BindingFlags.NonPublic;
    static readonly Crossing game = new Crossing { scenario = "course", seed = 1, player = new Transform() };

    static void Expect<T>(T actual, T expected)
    {
        if (!Equals(actual, expected))
            throw new Exception($"Got {actual}, and expected {expected}");
    }

    static void Send(string message) => typeof(Crossing).GetMethod(message, Private).Invoke(game, null);

    static void Press(KeyControl key)
    {
        key.wasPressedThisFrame = true;
        Send("Update");
        key.wasPressedThisFrame = false;
    }

    static void Main(string[] arguments)
    {
        Expect(typeof(Pose).Namespace + typeof(Motion).Namespace, "UnityEngineUnityEngine");

        game.packFile = new TextAsset { bytes = File.ReadAllBytes(arguments[0]) };
        game.prefabs = new Transform[(int)ObjectKind.Car + 1];
        game.prefabs[(int)ObjectKind.Car] = new Transform();
        Time.deltaTime = 1 / 64f;
        Send("Start");
        Send("Update");
        var run = (Run)typeof(Crossing).GetField("run", Private).GetValue(game);

        Keyboard keys = Keyboard.current = new Keyboard();
        Press(keys.leftArrowKey);
        Expect(game.player.position.x < 0 && game.player.position.x > -1 && game.player.position.y > 0, true);
        for (int frame = 0; frame < 10; ++frame)
            Send("Update");
        Expect($"{game.player.position.x} {game.player.position.y}", "-1 0");

        for (int frame = 0; frame < 10000 && Debug.Last == null; ++frame)
            Send("Update");
        Expect(Debug.Last, "LeftBehind, with a score of 0");
        int cars = run.GetObjects(run.State.View).Count(thing => thing.Kind == ObjectKind.Car);
        Expect(cars > 0 && cars == MonoBehaviour.Scene.Count, true);

        Press(keys.spaceKey);
        PlayerPose pose = run.State.Player;
        Expect(pose.Ending, Ending.Playing);

        Send("OnDestroy");
        Expect(run.IsClosed, true);
        Console.WriteLine("The sample plays.");
    }
}
