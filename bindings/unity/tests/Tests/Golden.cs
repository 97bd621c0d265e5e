using System.IO;
using System.Linq;
using Sonmat;
using static Program;

internal static class Golden
{
    internal static void Run()
    {
        var rows = File.ReadAllLines("bindings/golden.csv").Skip(1).ToList();
        Check(rows.Count > 0, "there are golden fights");
        foreach (var row in rows)
        {
            var cells = row.Split(',');
            using var pack = FromMemory($"examples/{cells[0]}");
            using var setup = pack.Versus(cells[1], cells[2]);
            if (cells[4] != "0") setup.SetSearch((UnitId)2, uint.Parse(cells[4]));
            using var battle = setup.Start(ulong.Parse(cells[3]));
            var outcome = Outcome.None;
            battle.Events.Ended += ended => outcome = ended.Outcome;
            battle.StartDigest();
            while (battle.Progress.Outcome == Outcome.None) battle.Advance(1.0 / 60);
            Check($"{battle.Digest():x16}" == cells[5] && outcome == battle.Progress.Outcome, $"{row} is played the same");
        }
    }

    private static Pack FromMemory(string folder)
    {
        using var loader = new Loader();
        foreach (var path in Directory.GetFiles(folder, "*", SearchOption.AllDirectories))
        {
            loader.AddFile(path.Substring(folder.Length + 1).Replace('\\', '/'), File.ReadAllBytes(path));
        }
        return loader.Read();
    }
}
