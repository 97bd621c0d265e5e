using System;
using static Sonmat.Native;

namespace Sonmat
{
    // Each gives Refusal.None if it was carried out, and raises its events before it returns.
    public sealed unsafe partial class Battle
    {
        /// <summary>Starts a skill now, or its follow-up if that is on offer.</summary>
        public Refusal Cast(UnitId unit, SkillId skill, UnitId target) =>
            Sent(sonmat_battle_cast(Handle, unit, skill, target, out var refusal), refusal);

        /// <summary>Casts for a button: it is buffered if a little early. By default it aims at a legal target, or else the nearest enemy.</summary>
        public Refusal Press(UnitId unit, SkillId skill, UnitId target = UnitId.None) =>
            Sent(sonmat_battle_press(Handle, unit, skill, target, out var refusal), refusal);

        /// <summary>Walks whenever the unit is free. A length of 1 is full speed, and zero stops.</summary>
        public Refusal Walk(UnitId unit, Point direction) =>
            Sent(sonmat_battle_walk(Handle, unit, direction, out var refusal), refusal);

        /// <summary>Turns a unit at once.</summary>
        public Refusal Face(UnitId unit, Point direction) =>
            Sent(sonmat_battle_face(Handle, unit, direction, out var refusal), refusal);

        /// <summary>Tells a unit's triggers of something that the engine cannot see.</summary>
        public Refusal Signal(UnitId unit, SignalId signal) =>
            Sent(sonmat_battle_signal(Handle, unit, signal, out var refusal), refusal);

        /// <summary>Says where your own physics has a unit.</summary>
        public Refusal Place(UnitId unit, Point position) =>
            Sent(sonmat_battle_place(Handle, unit, position, out var refusal), refusal);

        /// <summary>Says that a projectile or a swept shape has met a unit there, or with no target a wall.</summary>
        public Refusal Hit(ShotId shot, UnitId target, Point position) =>
            Sent(sonmat_battle_hit(Handle, shot, target, position, out var refusal), refusal);

        /// <summary>With turns, sends in a fighter from the bench.</summary>
        public Refusal Switch(UnitId unit, UnitId to) =>
            Sent(sonmat_battle_switch(Handle, unit, to, out var refusal), refusal);

        /// <summary>With turns, does nothing this round.</summary>
        public Refusal Pass(UnitId unit) =>
            Sent(sonmat_battle_pass(Handle, unit, out var refusal), refusal);

        /// <summary>In real time, starts a skill that is aimed at a point.</summary>
        public Refusal CastAt(UnitId unit, SkillId skill, Point point) =>
            Sent(sonmat_battle_cast_at(Handle, unit, skill, point, out var refusal), refusal);

        /// <summary>Signals with up to four numbers, a target and a point for the triggers to use.</summary>
        public Refusal Send(UnitId unit, SignalId signal, ReadOnlySpan<double> numbers, UnitId target = UnitId.None, Point? point = null)
        {
            var at = point.GetValueOrDefault();
            fixed (double* start = numbers)
            {
                var error = sonmat_battle_send(
                    Handle, unit, signal, start, (nuint)numbers.Length, target, point.HasValue ? &at : null, out var refusal);
                return Sent(error, refusal);
            }
        }

        /// <summary>Puts a status on a unit, whatever its tags say. A value or seconds replace the status's own.</summary>
        public Refusal Apply(
            UnitId unit, StatusId status, UnitId source = UnitId.None, ushort stacks = 1, double? value = null, double? seconds = null)
        {
            double own = value.GetValueOrDefault(), length = seconds.GetValueOrDefault();
            var error = sonmat_battle_apply(
                Handle, unit, status, source, stacks, value.HasValue ? &own : null, seconds.HasValue ? &length : null, out var refusal);
            return Sent(error, refusal);
        }

        /// <summary>Takes one instance of a status off a unit, or by default all.</summary>
        public Refusal Dispel(UnitId unit, StatusId status, InstanceId instance = InstanceId.None) =>
            Sent(sonmat_battle_dispel(Handle, unit, status, instance, out var refusal), refusal);

        /// <summary>Brings a fallen fighter back.</summary>
        public Refusal Revive(UnitId unit, double health) =>
            Sent(sonmat_battle_revive(Handle, unit, health, out var refusal), refusal);

        /// <summary>Takes a unit out of the battle, or frees a fallen one's place.</summary>
        public Refusal Remove(UnitId unit) =>
            Sent(sonmat_battle_remove(Handle, unit, out var refusal), refusal);

        /// <summary>Ends the battle.</summary>
        public Refusal End(Outcome outcome) =>
            Sent(sonmat_battle_end(Handle, outcome, out var refusal), refusal);

        /// <summary>Brings a copy of one fighter of a setup in now. The setup can serve any number of times.</summary>
        public Spawned Spawn(Setup setup, UnitId fighter)
        {
            if (setup == null) throw new ArgumentNullException(nameof(setup));
            var error = sonmat_battle_spawn(Handle, setup.Handle, fighter, out var spawned);
            // Throws if the setup was disposed, and keeps it alive during the call.
            setup.Check(Error.None);
            Stepped(error);
            return spawned;
        }

        private Refusal Sent(Error error, Refusal refusal)
        {
            Stepped(error);
            return refusal;
        }
    }
}
