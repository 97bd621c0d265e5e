using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>Who fights. Any number of battles can start from one.</summary>
    public sealed class Setup : NativeObject
    {
        private readonly SetupHandle handle;

        internal Setup(SetupHandle handle) => this.handle = handle;

        /// <summary>The same pack, setup, seed and commands give the same events on any platform.</summary>
        public Battle Start(ulong seed)
        {
            Check(sonmat_battle_new(handle, seed, out var battle));
            return new Battle(battle);
        }

        /// <summary>Adds a fighter, and gives the id that it will have in battle.</summary>
        public UnitId Add(UnitKind kind, Side side)
        {
            Check(sonmat_setup_add(handle, kind, side, out var unit));
            return unit;
        }

        public void Enable(Mode mode) => Check(sonmat_setup_enable(handle, mode));

        public void SetTimeLimit(double seconds) => Check(sonmat_setup_set_time_limit(handle, seconds));

        public void SetControl(UnitId unit, Control control) => Check(sonmat_setup_set_control(handle, unit, control));

        /// <summary>Has a search play it, with this many rollouts for each decision. With 0, as many as the pack says.</summary>
        public void SetSearch(UnitId unit, uint rollouts) => Check(sonmat_setup_set_search(handle, unit, rollouts));

        public void SetPosition(UnitId unit, Point position) => Check(sonmat_setup_set_position(handle, unit, position));

        /// <summary>From 0. A wave enters once all earlier ones of its side have fallen.</summary>
        public void SetWave(UnitId unit, ushort wave) => Check(sonmat_setup_set_wave(handle, unit, wave));

        /// <summary>Replaces a base value.</summary>
        public void SetStat(UnitId unit, StatId stat, double value) =>
            Check(sonmat_setup_set_stat(handle, unit, stat, value));

        /// <summary>How much it enters with, such as the health left from its last battle.</summary>
        public void SetResource(UnitId unit, ResourceId resource, double value) =>
            Check(sonmat_setup_set_resource(handle, unit, resource, value));

        /// <summary>The statuses that it enters with, in place of its own.</summary>
        public unsafe void SetStatuses(UnitId unit, ReadOnlySpan<StatusId> statuses)
        {
            fixed (StatusId* start = statuses) Check(sonmat_setup_set_statuses(handle, unit, start, (nuint)statuses.Length));
        }

        /// <summary>A skill besides its own, which only you can use, such as an item.</summary>
        public void Grant(UnitId unit, SkillId skill) => Check(sonmat_setup_grant(handle, unit, skill));

        public void Mark(UnitId unit, Mark mark) => Check(sonmat_setup_mark(handle, unit, mark));

        private protected override void Free() => sonmat_setup_free(handle);
    }
}
