using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>One fight.</summary>
    public sealed partial class Battle : NativeObject
    {
        internal readonly BattleHandle Handle;

        internal Battle(BattleHandle handle)
        {
            Handle = handle;
            Events = new BattleEvents(this);
            Feel = new Feel(this);
        }

        public BattleEvents Events { get; }

        public Feel Feel { get; }

        /// <summary>Its time, round and outcome.</summary>
        public Progress Progress
        {
            get
            {
                Check(sonmat_battle_progress(Handle, out var progress));
                return progress;
            }
        }

        /// <summary>Lets time pass, and raises its events. How time is cut into calls changes nothing.</summary>
        public void Advance(double seconds) => Stepped(sonmat_battle_advance(Handle, seconds));

        /// <summary>Goes back to the first instant, with another seed. Subscriptions stay.</summary>
        public void Reset(ulong seed)
        {
            Events.Forget();
            Check(sonmat_battle_reset(Handle, seed));
        }

        /// <summary>A copy with the same future and no subscriptions, as for a rollback.</summary>
        public Battle Clone()
        {
            Check(sonmat_battle_clone(Handle, out var copy));
            return new Battle(copy);
        }

        /// <summary>The battle as bytes, for <see cref="Pack.Restore"/>.</summary>
        public unsafe byte[] Snapshot() =>
            this.ReadBytes((byte* to, nuint room, out nuint count) => sonmat_battle_snapshot(Handle, to, room, out count));

        /// <summary>The fight so far, if it was started by <see cref="Setup.Record"/>.</summary>
        public unsafe byte[] Recording() =>
            this.ReadBytes((byte* to, nuint room, out nuint count) => sonmat_battle_recording(Handle, to, room, out count));

        /// <summary>Becomes a copy of another battle, as for a rollback. Subscriptions stay.</summary>
        public void CopyFrom(Battle other)
        {
            if (other == null) throw new System.ArgumentNullException(nameof(other));
            var error = sonmat_battle_copy_from(Handle, other.Handle);
            other.Check(Error.None);
            Check(error);
            if (other != this) Events.Forget();
        }

        /// <summary>Goes on from here with other rolls, so that a copy tells nothing of what its original will roll.</summary>
        public void Reseed(ulong seed) => Check(sonmat_battle_reseed(Handle, seed));

        /// <summary>A hash of the whole state, by which two machines tell whether they still agree.</summary>
        public ulong Checksum()
        {
            Check(sonmat_battle_checksum(Handle, out var checksum));
            return checksum;
        }

        /// <summary>Goes on under an edited pack. Ids of units and shots stay: look the others up again.</summary>
        public void Reload(Pack edited)
        {
            if (edited == null) throw new System.ArgumentNullException(nameof(edited));
            edited.Check(sonmat_battle_reload(Handle, edited.Handle));
            Events.Raise();
        }

        /// <summary>Hashes every event from here on, to compare fights. It is slow, so it is off at first.</summary>
        public void StartDigest() => Check(sonmat_battle_start_digest(Handle));

        /// <summary>For a whole fight, what <c>sonmat fight --digest</c> prints in hexadecimal.</summary>
        public ulong Digest()
        {
            Check(sonmat_battle_digest(Handle, out var digest));
            return digest;
        }

        private void Stepped(Error error)
        {
            // The events from before a fault are still raised.
            try
            {
                Check(error);
            }
            finally
            {
                Events.Raise();
            }
        }

        private protected override void Free() => sonmat_battle_free(Handle);
    }
}
