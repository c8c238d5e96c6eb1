// Runs a game as Godot does: from memory, in a context that can be unloaded, with its folder as the base directory.
//
//     dotnet Host.dll GAME.dll ARGUMENT...

using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Loader;

static class GodotLikeHost
{
    static void Main(string[] arguments)
    {
        AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(arguments[0]));
        WeakReference context = RunAndUnload(arguments[0], arguments[1..]);
        for (int round = 0; round < 20 && context.IsAlive; ++round)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Console.WriteLine(context.IsAlive ? "The game cannot be unloaded." : "The game ran, and was unloaded.");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference RunAndUnload(string path, string[] arguments)
    {
        var context = new AssemblyLoadContext("game", isCollectible: true);
        Assembly game = context.LoadFromStream(new MemoryStream(File.ReadAllBytes(path)));
        game.EntryPoint.Invoke(null, new object[] { arguments });

        // This would throw if the binding had taken the game's one resolver.
        NativeLibrary.SetDllImportResolver(game, (name, caller, paths) => IntPtr.Zero);
        context.Unload();
        return new WeakReference(context, trackResurrection: true);
    }
}
