using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>Who fights. Any number of battles can start from one.</summary>
    public sealed class Setup : NativeObject
    {
        internal readonly SetupHandle Handle;

        internal Setup(SetupHandle handle) => Handle = handle;

        /// <summary>The same pack, setup, seed and commands give the same events on any platform.</summary>
        public Battle Start(ulong seed)
        {
            Check(sonmat_battle_new(Handle, seed, out var battle));
            return new Battle(battle);
        }

        /// <summary>Starts a battle that keeps all that happens, for <see cref="Battle.Recording"/>.</summary>
        public Battle Record(ulong seed)
        {
            Check(sonmat_battle_record(Handle, seed, out var battle));
            return new Battle(battle);
        }

        /// <summary>
        /// Plays a client's recording of this battle, or throws why it is refused.
        /// <c>allow</c> has the kinds of command that it may send besides a player's.
        /// </summary>
        public unsafe Verified Verify(ulong seed, ReadOnlySpan<byte> recording, params string[] allow)
        {
            fixed (byte* start = recording)
            {
                Check(sonmat_setup_verify(Handle, seed, start, (nuint)recording.Length, Utf8(string.Join(",", allow)), out var verified));
                return verified;
            }
        }

        /// <summary>Adds a fighter, and gives the id that it will have in battle.</summary>
        public UnitId Add(UnitKind kind, Side side)
        {
            Check(sonmat_setup_add(Handle, kind, side, out var unit));
            return unit;
        }

        public void Enable(Mode mode) => Check(sonmat_setup_enable(Handle, mode));

        public void SetTimeLimit(double seconds) => Check(sonmat_setup_set_time_limit(Handle, seconds));

        public void SetControl(UnitId unit, Control control) => Check(sonmat_setup_set_control(Handle, unit, control));

        /// <summary>Has a search play it, with this many rollouts for each decision. With 0, as many as the pack says.</summary>
        public void SetSearch(UnitId unit, uint rollouts) => Check(sonmat_setup_set_search(Handle, unit, rollouts));

        /// <summary>A policy of the pack, in place of its own. A battle with one has no snapshots.</summary>
        public void SetPolicy(UnitId unit, string policy) => Check(sonmat_setup_set_policy(Handle, unit, Utf8(policy)));

        /// <summary>From 0 to 15. Side A is 0 and side B is 1 by default.</summary>
        public void SetFaction(UnitId unit, uint faction) => Check(sonmat_setup_set_faction(Handle, unit, faction));

        /// <summary>Has two factions leave each other alone.</summary>
        public void AddTruce(uint first, uint second) => Check(sonmat_setup_add_truce(Handle, first, second));

        /// <summary>How many spawned units there can be at once before the battle allocates.</summary>
        public void SetRoom(ushort units) => Check(sonmat_setup_set_room(Handle, units));

        public void SetPosition(UnitId unit, Point position) => Check(sonmat_setup_set_position(Handle, unit, position));

        /// <summary>From 0. A wave enters once all earlier ones of its side have fallen.</summary>
        public void SetWave(UnitId unit, ushort wave) => Check(sonmat_setup_set_wave(Handle, unit, wave));

        /// <summary>Replaces a base value.</summary>
        public void SetStat(UnitId unit, StatId stat, double value) =>
            Check(sonmat_setup_set_stat(Handle, unit, stat, value));

        /// <summary>How much it enters with, such as the health left from its last battle.</summary>
        public void SetResource(UnitId unit, ResourceId resource, double value) =>
            Check(sonmat_setup_set_resource(Handle, unit, resource, value));

        /// <summary>The statuses that it enters with, in place of its own.</summary>
        public unsafe void SetStatuses(UnitId unit, ReadOnlySpan<StatusId> statuses)
        {
            fixed (StatusId* start = statuses) Check(sonmat_setup_set_statuses(Handle, unit, start, (nuint)statuses.Length));
        }

        /// <summary>A skill besides its own, which only you can use, such as an item.</summary>
        public void Grant(UnitId unit, SkillId skill) => Check(sonmat_setup_grant(Handle, unit, skill));

        public void Mark(UnitId unit, Mark mark) => Check(sonmat_setup_mark(Handle, unit, mark));

        private protected override void Free() => sonmat_setup_free(Handle);
    }
}
