using System;
using static Sonmat.Native;

namespace Sonmat
{
    // A span lasts until the next call of the method that gave it.
    public sealed unsafe partial class Battle
    {
        private readonly Buffer<UnitState> units = new Buffer<UnitState>(8);
        private readonly Buffer<Projectile> projectiles = new Buffer<Projectile>(16);
        private readonly Buffer<UnitId> awaited = new Buffer<UnitId>(2);
        private readonly Buffer<UnitId> fallen = new Buffer<UnitId>(2);
        private readonly Buffer<HeldStatus> statuses = new Buffer<HeldStatus>(4);
        private readonly Buffer<SkillOption> options = new Buffer<SkillOption>(4);
        private readonly Buffer<Modifier> modifiers = new Buffer<Modifier>(4);

        /// <summary>The units that stand, and then those on the bench.</summary>
        public ReadOnlySpan<UnitState> Units()
        {
            Error error;
            do
            {
                fixed (UnitState* start = units.Items)
                {
                    error = sonmat_battle_units(Handle, start, units.Capacity, out units.Count);
                }
            } while (units.Retries(this, error));
            return units.Filled;
        }

        /// <summary>The projectiles in flight, oldest first.</summary>
        public ReadOnlySpan<Projectile> Projectiles()
        {
            Error error;
            do
            {
                fixed (Projectile* start = projectiles.Items)
                {
                    error = sonmat_battle_projectiles(Handle, start, projectiles.Capacity, out projectiles.Count);
                }
            } while (projectiles.Retries(this, error));
            return projectiles.Filled;
        }

        /// <summary>With turns, the units that you have to choose for.</summary>
        public ReadOnlySpan<UnitId> Awaited()
        {
            Error error;
            do
            {
                fixed (UnitId* start = awaited.Items)
                {
                    error = sonmat_battle_awaited(Handle, start, awaited.Capacity, out awaited.Count);
                }
            } while (awaited.Retries(this, error));
            return awaited.Filled;
        }

        /// <summary>The fighters that have fallen, and can be revived or removed.</summary>
        public ReadOnlySpan<UnitId> Fallen()
        {
            Error error;
            do
            {
                fixed (UnitId* start = fallen.Items)
                {
                    error = sonmat_battle_fallen(Handle, start, fallen.Capacity, out fallen.Count);
                }
            } while (fallen.Retries(this, error));
            return fallen.Filled;
        }

        /// <summary>Each instance of a status on a unit, the oldest first.</summary>
        public ReadOnlySpan<HeldStatus> Statuses(UnitId unit)
        {
            Error error;
            do
            {
                fixed (HeldStatus* start = statuses.Items)
                {
                    error = sonmat_battle_statuses(Handle, unit, start, statuses.Capacity, out statuses.Count);
                }
            } while (statuses.Retries(this, error));
            return statuses.Filled;
        }

        /// <summary>Each of a unit's skills, and whether it could be cast at a target now.</summary>
        public ReadOnlySpan<SkillOption> Options(UnitId unit, UnitId target)
        {
            Error error;
            do
            {
                fixed (SkillOption* start = options.Items)
                {
                    error = sonmat_battle_options(Handle, unit, target, start, options.Capacity, out options.Count);
                }
            } while (options.Retries(this, error));
            return options.Filled;
        }

        /// <summary>Each modifier on a stat, for a character sheet.</summary>
        public ReadOnlySpan<Modifier> Modifiers(UnitId unit, StatId stat)
        {
            Error error;
            do
            {
                fixed (Modifier* start = modifiers.Items)
                {
                    error = sonmat_battle_modifiers(Handle, unit, stat, start, modifiers.Capacity, out modifiers.Count);
                }
            } while (modifiers.Retries(this, error));
            return modifiers.Filled;
        }

        /// <summary>Whether one skill could be cast at a target now.</summary>
        public SkillOption Option(UnitId unit, SkillId skill, UnitId target)
        {
            Check(sonmat_battle_option(Handle, unit, skill, target, out var result));
            return result;
        }

        /// <summary>Where a unit is, also after it has fallen.</summary>
        public Placement Placement(UnitId unit)
        {
            Check(sonmat_battle_placement(Handle, unit, out var result));
            return result;
        }

        /// <summary>A resource's value and its maximum.</summary>
        public Gauge Resource(UnitId unit, ResourceId resource)
        {
            Check(sonmat_battle_resource(Handle, unit, resource, out var result));
            return result;
        }

        /// <summary>A stat's final value.</summary>
        public double Stat(UnitId unit, StatId stat)
        {
            Check(sonmat_battle_stat(Handle, unit, stat, out var result));
            return result;
        }

        /// <summary>The stacks of a status that a unit holds; 0 without it.</summary>
        public uint Stacks(UnitId unit, StatusId status)
        {
            Check(sonmat_battle_stacks(Handle, unit, status, out var result));
            return result;
        }
    }
}
