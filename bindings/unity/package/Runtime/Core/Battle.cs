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
        public unsafe byte[] Snapshot()
        {
            var bytes = new Buffer<byte>(1 << 14);
            Error error;
            do
            {
                fixed (byte* start = bytes.Items)
                {
                    error = sonmat_battle_snapshot(Handle, start, bytes.Capacity, out bytes.Count);
                }
            } while (bytes.Retries(this, error));
            return bytes.Filled.ToArray();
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
            // What happened before a fault is still told.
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
