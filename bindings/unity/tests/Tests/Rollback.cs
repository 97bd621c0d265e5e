using System;
using Sonmat;
using static Program;

internal static class Rollback
{
    internal static void Run(Pack arena)
    {
        using var setup = arena.Versus("hero", "boss");
        using var battle = setup.Record(1);
        using var test = new SyncTest(8);
        while (test.NextFrame(battle) < 50) battle.Advance(0.1);
        using var playback = arena.Play(battle.Recording());
        while (!playback.Progress.IsOver) playback.Advance(1);
        Check(playback.Progress.Now == 5 && playback.Checksum() == battle.Checksum(), "a rollback leaves no trace in a recording");

        var failure = Thrown<SonmatException>(() =>
        {
            do battle.Advance(0.2); while (test.NextFrame(battle) < 60);
        });
        Check(failure.Message.StartsWith("frame 43 "), "the first frame that is played otherwise is named");

        playback.Dispose();
        Thrown<ObjectDisposedException>(() => battle.CopyFrom(playback));
        Thrown<ArgumentNullException>(() => battle.Spawn(null, Hero));
    }
}
