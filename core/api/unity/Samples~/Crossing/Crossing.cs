using System.Collections.Generic;
using Lanesmith;
using UnityEngine;
using UnityEngine.InputSystem;

/// <summary>Plays a pack. The arrow keys hop, and Space revives.</summary>
public class Crossing : MonoBehaviour
{
    public TextAsset packFile;
    public string scenario = "endless";
    [Tooltip("0 for another in each game.")]
    public long seed;
    public Transform player;
    public float hopHeight = 0.5f;
    [Tooltip("One for each ObjectKind, in its order, and one tile long. A kind without one is not drawn.")]
    public Transform[] prefabs;

    Run run;
    Dictionary<ulong, Transform> shown = new Dictionary<ulong, Transform>();
    Dictionary<ulong, Transform> before = new Dictionary<ulong, Transform>();

    void Start()
    {
        using (var pack = new Pack(packFile.bytes))
            run = new Run(pack, scenario, (ulong)(seed != 0 ? seed : System.DateTime.Now.Ticks));
    }

    void Update()
    {
        if (Keyboard.current != null)
            Steer(Keyboard.current);
        run.Update(Time.deltaTime);

        while (run.NextEvent(out RunEvent happened))
            if (happened.Kind == EventKind.Death)
                Debug.Log($"{run.EventDetail.Death}, with a score of {run.State.Score}");

        State state = run.State;
        PlayerMotion motion = run.Motion;
        double arc = 4 * motion.HopProgress * (1 - motion.HopProgress);
        player.position = Place(state, motion, motion.X, hopHeight * arc, motion.Row);
        ShowObjects(state, motion);
    }

    void OnDestroy() => run?.Dispose();

    void Steer(Keyboard keys)
    {
        if (keys.upArrowKey.wasPressedThisFrame) run.Hop(Hop.Up);
        if (keys.downArrowKey.wasPressedThisFrame) run.Hop(Hop.Down);
        if (keys.leftArrowKey.wasPressedThisFrame) run.Hop(Hop.Left);
        if (keys.rightArrowKey.wasPressedThisFrame) run.Hop(Hop.Right);
        if (keys.spaceKey.wasPressedThisFrame) run.Revive();
    }

    void ShowObjects(State state, PlayerMotion motion)
    {
        var emptied = before;
        before = shown;
        shown = emptied;
        foreach (WorldObject thing in run.GetObjects(state.View))
        {
            int kind = (int)thing.Kind;
            if (kind >= prefabs.Length || prefabs[kind] == null)
                continue;
            if (!before.Remove(thing.Id, out Transform body))
                body = Instantiate(prefabs[kind]);
            body.position = Place(state, motion, motion.XOf(thing), 0, thing.Row + thing.Ahead);
            body.localScale = new Vector3((float)thing.Length, (float)thing.Scale, (float)thing.Scale);
            shown[thing.Id] = body;
        }
        foreach (Transform gone in before.Values)
            Destroy(gone.gameObject);
        before.Clear();
    }

    // The camera stands still and the world scrolls past it, so that floats stay exact on any row.
    static Vector3 Place(State state, PlayerMotion motion, double x, double height, double row) =>
        new Vector3((float)(x - state.Width / 2.0), (float)height, (float)(row - motion.ScrollLine));
}
