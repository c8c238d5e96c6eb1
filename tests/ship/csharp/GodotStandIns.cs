// Just enough of Godot's shape to compile the script in docs/csharp.md.

using System;

namespace Godot
{
    public class ExportAttribute : Attribute { }

    public struct Vector3
    {
        public Vector3(float x, float y, float z) { }
    }

    public class Node3D
    {
        public Vector3 Position { get; set; }
        public Vector3 Scale { get; set; }

        public virtual void _Ready() { }
        public virtual void _Process(double delta) { }
        public virtual void _ExitTree() { }
        public void AddChild(Node3D child) { }
        public void QueueFree() { }
    }

    public abstract class PackedScene
    {
        public abstract T Instantiate<T>() where T : class;
    }

    public static class FileAccess
    {
        public static byte[] GetFileAsBytes(string path) => throw new NotSupportedException();
    }

    public static class GD
    {
        public static uint Randi() => throw new NotSupportedException();
    }

    public static class Input
    {
        public static bool IsActionJustPressed(string action) => throw new NotSupportedException();
    }
}
