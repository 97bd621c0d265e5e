using Sonmat;

public static class Example
{
    // The hero walks at the boss and mashes one button.
    public static double DamageDealt(string folder)
    {
        const UnitId hero = (UnitId)1, boss = (UnitId)2;
        using var pack = Pack.Open(folder);
        using var setup = pack.Versus("hero", "boss");
        setup.SetControl(hero, Control.Host);
        using var battle = setup.Start(seed: 7);

        var slash = pack.FindSkill("slash");
        double dealt = 0;
        battle.Events.Hit += hit => dealt += hit.Source == hero ? hit.Damage : 0;
        while (battle.Progress.Outcome == Outcome.None)
        {
            var way = battle.Placement(boss).Position - battle.Placement(hero).Position;
            battle.Walk(hero, way);
            if (way.Length < 3) battle.Press(hero, slash);
            battle.Advance(1.0 / 60);
        }
        return dealt;
    }
}
