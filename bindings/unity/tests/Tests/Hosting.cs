using System;
using Sonmat;
using static Program;

internal static class Hosting
{
    internal static void Run(Pack arena)
    {
        var whirl = arena.FindSkill("whirl");
        Check(arena.Label(whirl, Language.Korean) == "회오리", "labels are in Korean");
        Check(arena.Description(whirl, Language.English).EndsWith("Sky Splitter."), "a long text is whole");
        var typo = Thrown<SonmatException>(() => arena.FindSkill("slsh"));
        Check(typo.Error == Error.NotFound && typo.Message.Contains("`slash`"), "a typo gets a suggestion");

        using var setup = arena.Versus("hero", "boss");
        setup.SetControl(Hero, Control.Host);
        setup.SetPosition(Hero, new Point(3, -4));
        setup.SetStatuses(Hero, new[] { arena.FindStatus("slowed") });
        var battle = setup.Start(1);
        Check(battle.Cast(Hero, whirl, Boss) == Refusal.None, "a cast is taken");
        Check(battle.Cast(Hero, whirl, Boss) == Refusal.Busy, "a second is refused");
        var hero = battle.Units()[0];
        Check(hero.Casting == whirl && hero.Placement.Position.Y == -4 && hero.MaxHealth == 1000, "a unit is read");
        Check(battle.Options(Hero, Boss).Length == 6, "a list grows past its first size");
        Check(battle.Modifiers(Hero, arena.FindStat("move_speed"))[0].Value == -0.4, "a modifier is read");

        using var restored = arena.Restore(battle.Snapshot());
        Check(restored.Units()[0].Casting == whirl, "a snapshot keeps a running skill");
        using var loader = new Loader();
        loader.Set("units.blade.atk", "99");
        using var edited = loader.Open("examples/arena");
        battle.Reload(edited);
        Check(battle.Stat(Hero, edited.FindStat("atk")) == 99, "a reload takes an override");

        battle.Dispose();
        battle.Dispose();
        Thrown<ObjectDisposedException>(() => battle.Advance(1));
    }
}
