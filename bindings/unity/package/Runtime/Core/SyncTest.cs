using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>Rolls a battle back after every frame and has the game play those frames again, to find the first that differs.</summary>
    public sealed class SyncTest : NativeObject
    {
        private readonly SyncTestHandle handle;

        /// <summary>It goes back this many frames, from 1 to 255.</summary>
        public SyncTest(uint depth)
        {
            CheckVersion();
            Check(sonmat_sync_test_new(depth, out handle));
        }

        /// <summary>Checks the frame that was just played, and gives the one to play now, from 0. It throws if a frame differs.</summary>
        public uint NextFrame(Battle battle)
        {
            if (battle == null) throw new ArgumentNullException(nameof(battle));
            var error = sonmat_sync_test_next_frame(handle, battle.Handle, out var frame);
            battle.Check(Error.None);
            Check(error);
            return frame;
        }

        private protected override void Free() => sonmat_sync_test_free(handle);
    }
}
