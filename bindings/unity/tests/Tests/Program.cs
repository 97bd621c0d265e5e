using System;
using Sonmat;

/// <summary>Runs from the repository's root.</summary>
internal static class Program
{
    internal const UnitId Hero = (UnitId)1, Boss = (UnitId)2;

    internal static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception($"It is not so that {what}.");
    }

    internal static T Thrown<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new Exception($"No {typeof(T).Name} was thrown.");
    }

    private static void Main()
    {
        using var arena = Pack.Open("examples/arena");
        Check(Example.DamageDealt("examples/arena") > 0, "the example's hero lands a hit");
        Layout.Run();
        Golden.Run();
        Script.Run();
        Rollback.Run(arena);
        Campaigns.Run();
        Hosting.Run(arena);
        Subscriptions.Run(arena);
        Allocations.Run(arena);
        Console.WriteLine("The C# tests passed.");
    }
}
