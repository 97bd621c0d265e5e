using System;
using Sonmat;
using static Program;

internal static class Allocations
{
    private static object kept;

    internal static void Run(Pack arena)
    {
        using var setup = arena.Versus("hero", "boss");
        setup.SetControl(Hero, Control.Host);
        setup.Mark(Hero, Mark.Immortal);
        setup.Mark(Boss, Mark.Immortal);
        using var battle = setup.Start(1);
        var (hits, events) = (0, 0);
        battle.Events.Hit += _ => hits++;
        battle.Events.Any += _ => events++;

        // Buffers grow to their size in the first seconds.
        BytesIn(battle, 1800);
        (hits, events) = (0, 0);
        var bytes = BytesIn(battle, 3600);
        Console.WriteLine($"3600 frames with {events} events allocated {bytes} bytes.");
        Check(bytes == 0 && hits > 0, "frames allocate nothing");

        battle.Events.Hit += hit => kept = hit;
        Check(BytesIn(battle, 600) > 0 && kept != null, "the measurement sees a handler that boxes");
    }

    private static long BytesIn(Battle battle, int frames)
    {
        var (before, vertexCount, ghostCount) = (GC.GetAllocatedBytesForCurrentThread(), 0, 0);
        for (var frame = 0; frame < frames; frame++)
        {
            var options = battle.Options(Hero, Boss);
            battle.Press(Hero, options[frame / 20 % options.Length].Skill);
            battle.Advance(1.0 / 60);
            var (now, own) = (battle.Progress.Now, battle.Units()[0].Placement);
            var at = new Position(own.Drawn.X, 0, own.Drawn.Y);
            battle.Projectiles();
            battle.Feel.TrackBody(Hero, now, at, own.Facing);
            battle.Feel.TrackWeapon(Hero, Hand.Right, now, at, new Position(at.X, 1, at.Z));
            battle.Feel.Shake(now);
            battle.Feel.Ribbons(now, out var vertices);
            vertexCount += vertices.Length;
            ghostCount += battle.Feel.Ghosts(now).Length;
        }
        var bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        Check(vertexCount > 0 && ghostCount > 0, "trails and ghosts were drawn");
        return bytes;
    }
}
