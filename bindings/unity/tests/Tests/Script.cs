using System.Globalization;
using System.IO;
using System.Linq;
using Sonmat;
using static Program;

/// <summary>The script that every binding plays. Its pack's manifest explains the rows.</summary>
internal static class Script
{
    internal static void Run()
    {
        using var pack = Pack.Open("bindings/script");
        using Setup setup = pack.NewSetup(), spawns = pack.NewSetup();
        setup.Enable(Mode.Endless);
        setup.Enable(Mode.HostDetectsHits);
        Battle battle = null, kept = null;
        foreach (var row in File.ReadAllLines("bindings/script/script.csv").Skip(1))
        {
            var cells = row.Split(',');
            var numbers = cells.Skip(2).Select(cell => double.Parse(cell, CultureInfo.InvariantCulture)).ToArray();
            var (name, unit, other) = (cells[1], (UnitId)numbers[0], (UnitId)numbers[1]);
            var (at, isRefused) = (new Point(numbers[2], numbers[3]), numbers[4] == 1);
            UnitId Add(Setup to)
            {
                var added = to.Add(pack.FindUnit(name), (Side)other);
                to.SetControl(added, Control.Host);
                to.SetPosition(added, at);
                return added;
            }
            Verified Verify() => setup.Verify((ulong)other, battle.Recording(), name.Split(';'));
            switch (cells[0])
            {
                case "fighter": Add(setup); break;
                case "stat": setup.SetStat(unit, pack.FindStat(name), at.X); break;
                case "start": battle = setup.Record((ulong)other); break;
                case "advance": battle.Advance(at.X); break;
                case "spawn": Check(battle.Spawn(spawns, Add(spawns)).Unit == unit, row); break;
                case "keep": kept = battle.Clone(); break;
                case "roll_back": battle.CopyFrom(kept); break;
                case "reset": battle.Reset((ulong)other); break;
                case "restore": Check(pack.Restore(battle.Snapshot()).Checksum() == battle.Checksum(), row); break;
                case "health": Check(battle.Resource(unit, pack.FindResource("hp")).Value == at.X, row); break;
                case "next_due": Check(battle.Progress.NextDue == at.X, row); break;
                case "statuses":
                    var last = battle.Statuses(unit)[^1];
                    Check((last.Source, last.Value, last.TimeLeft) == (other, at.X, at.Y), row);
                    break;
                case "checksum": Check($"{battle.Checksum():x16}" == name, row); break;
                case "verify" when isRefused: Check(Thrown<SonmatException>(() => Verify()).Error == Error.BadData, row); break;
                case "verify": Check(Verify().Checksum == battle.Checksum(), row); break;
                default: Check(Send(pack, battle, cells[0], name, unit, other, at) != Refusal.None == isRefused, row); break;
            }
        }
    }

    private static Refusal Send(Pack pack, Battle battle, string verb, string name, UnitId unit, UnitId other, Point at) => verb switch
    {
        "cast" => battle.Cast(unit, pack.FindSkill(name), other),
        "cast_at" => battle.CastAt(unit, pack.FindSkill(name), at),
        "press" => battle.Press(unit, pack.FindSkill(name)),
        "walk" => battle.Walk(unit, at),
        "face" => battle.Face(unit, at),
        "place" => battle.Place(unit, at),
        "hit" => battle.Hit(battle.Projectiles()[0].Shot, other, at),
        "signal" => battle.Signal(unit, pack.FindSignal(name)),
        "send" => battle.Send(unit, pack.FindSignal(name), new[] { at.X, at.Y }, other),
        "apply" => battle.Apply(unit, pack.FindStatus(name), other, value: at.X, seconds: at.Y),
        "dispel" => battle.Dispel(unit, pack.FindStatus(name)),
        "revive" => battle.Revive(unit, at.X),
        "remove" => battle.Remove(unit),
        "switch" => battle.Switch(unit, other),
        "pass" => battle.Pass(unit),
        "end" => battle.End((Outcome)other),
        _ => throw new InvalidDataException(verb),
    };
}
