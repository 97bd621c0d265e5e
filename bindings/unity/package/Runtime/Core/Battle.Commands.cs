using static Sonmat.Native;

namespace Sonmat
{
    // Each gives Refusal.None if it was carried out, and raises its events before it returns.
    public sealed partial class Battle
    {
        /// <summary>Starts a skill now, or its follow-up if that is on offer.</summary>
        public Refusal Cast(UnitId unit, SkillId skill, UnitId target) =>
            Sent(sonmat_battle_cast(Handle, unit, skill, target, out var refusal), refusal);

        /// <summary>Casts for a button: it is kept if a little early, and aims at the nearest enemy by default.</summary>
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

        private Refusal Sent(Error error, Refusal refusal)
        {
            Stepped(error);
            return refusal;
        }
    }
}
