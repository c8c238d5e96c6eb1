// Just enough of Unity's shape to run the package's sample. The old Input class is left out on purpose.

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    // Names that a game which also says `using Lanesmith` must still be able to use.
    public struct Pose { public Vector3 position; }
    public class Motion { }

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public class TextAsset { public byte[] bytes; }
    public class GameObject { }

    public class Transform
    {
        public readonly GameObject gameObject = new GameObject();
        public Vector3 position, localScale;
    }

    public class MonoBehaviour
    {
        public static readonly List<Transform> Scene = new List<Transform>();

        protected static Transform Instantiate(Transform prefab)
        {
            Scene.Add(new Transform());
            return Scene[Scene.Count - 1];
        }

        protected static void Destroy(GameObject gone) => Scene.RemoveAll(body => body.gameObject == gone);
    }

    public static class Time { public static float deltaTime; }

    public static class Debug
    {
        public static string Last;

        public static void Log(object message) => Last = message.ToString();
    }
}

namespace UnityEngine.InputSystem
{
    public class KeyControl { public bool wasPressedThisFrame; }

    public class Keyboard
    {
        public static Keyboard current;

        public readonly KeyControl upArrowKey = new KeyControl(), downArrowKey = new KeyControl(),
            leftArrowKey = new KeyControl(), rightArrowKey = new KeyControl(), spaceKey = new KeyControl();
    }
}
