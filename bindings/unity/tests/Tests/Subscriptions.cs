using System;
using System.Collections.Generic;
using System.Linq;
using Sonmat;
using static Program;

internal static class Subscriptions
{
    internal static void Run(Pack arena)
    {
        using var setup = arena.Versus("hero", "boss");
        AHandlerThatThrowsLosesNoEvent(setup);
        AHandlerMayDisposeOfItsBattle(setup);
        setup.SetControl(Hero, Control.Host);
        setup.SetControl(Boss, Control.Host);
        AHandlersCommandComesAfterTheEventsThatWait(setup);
    }

    private static List<EventKind> Record(Battle battle)
    {
        var kinds = new List<EventKind>();
        battle.Events.Any += any => kinds.Add(any.Kind);
        return kinds;
    }

    private static void AHandlerThatThrowsLosesNoEvent(Setup setup)
    {
        using Battle calm = setup.Start(1), troubled = setup.Start(1);
        var (expected, seen) = (Record(calm), Record(troubled));
        troubled.Events.Entered += entered => Check(entered.Unit != Hero, "this handler succeeds");
        calm.Advance(5);
        Thrown<Exception>(() => troubled.Advance(5));
        troubled.Advance(0);
        Check(expected.Count > 50 && seen.SequenceEqual(expected), "the later events come with the next step");
    }

    private static void AHandlerMayDisposeOfItsBattle(Setup setup)
    {
        var battle = setup.Start(1);
        var seen = Record(battle);
        battle.Events.Entered += _ => battle.Dispose();
        battle.Advance(5);
        Check(seen.Count == 1, "a disposed battle raises no more");
    }

    private static void AHandlersCommandComesAfterTheEventsThatWait(Setup setup)
    {
        using var battle = setup.Start(1);
        var seen = Record(battle);
        battle.Events.Entered += entered => battle.Face(entered.Unit, new Point(0, 1));
        battle.Advance(0);
        var last = seen.LastIndexOf(EventKind.Entered);
        Check(seen.IndexOf(EventKind.Turned) > last && seen.Count(kind => kind == EventKind.Turned) == 2, "events keep their order");
    }
}
