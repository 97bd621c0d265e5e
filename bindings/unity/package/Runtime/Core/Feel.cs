using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>
    /// A battle's camera shake, trails and afterimages. <c>now</c> is the battle's time: keep it running after the end,
    /// so that what is left can fade. A span lasts until the next call of the method that gave it.
    /// </summary>
    public sealed unsafe class Feel
    {
        private readonly Battle battle;
        private readonly Buffer<Ribbon> ribbons = new Buffer<Ribbon>(4);
        private readonly Buffer<Vertex> corners = new Buffer<Vertex>(200);
        private readonly Buffer<Ghost> ghosts = new Buffer<Ghost>(8);

        internal Feel(Battle battle) => this.battle = battle;

        /// <summary>The player's setting: 1 is as designed, and 0 turns shake off.</summary>
        public void SetShakeScale(double scale) => battle.Check(sonmat_feel_set_shake_scale(battle.Handle, scale));

        /// <summary>Says where a unit is drawn. Call it each frame.</summary>
        public void TrackBody(UnitId unit, double now, Position position, Point facing) =>
            battle.Check(sonmat_feel_track_body(battle.Handle, unit, now, position, facing));

        /// <summary>Says where a weapon is drawn. Call it each frame, also while there is no trail.</summary>
        public void TrackWeapon(UnitId unit, Hand hand, double now, Position hilt, Position tip) =>
            battle.Check(sonmat_feel_track_weapon(battle.Handle, unit, hand, now, hilt, tip));

        /// <summary>How far to move the camera. It is exactly zero once every shake has died away.</summary>
        public Point Shake(double now)
        {
            battle.Check(sonmat_feel_shake(battle.Handle, now, out var offset));
            return offset;
        }

        /// <summary>The trails that can be seen, and the vertices of all of them.</summary>
        public ReadOnlySpan<Ribbon> Ribbons(double now, out ReadOnlySpan<Vertex> vertices)
        {
            Error error;
            do
            {
                fixed (Ribbon* firstRibbon = ribbons.Items)
                fixed (Vertex* firstCorner = corners.Items)
                {
                    error = sonmat_feel_ribbons(battle.Handle, now, firstRibbon, ribbons.Capacity, out ribbons.Count,
                        firstCorner, corners.Capacity, out corners.Count);
                }
            } while (ribbons.Retries(battle, error) | corners.Retries(battle, error));
            vertices = corners.Filled;
            return ribbons.Filled;
        }

        /// <summary>The ghosts that can be seen, oldest first for each afterimage.</summary>
        public ReadOnlySpan<Ghost> Ghosts(double now)
        {
            Error error;
            do
            {
                fixed (Ghost* start = ghosts.Items)
                {
                    error = sonmat_feel_ghosts(battle.Handle, now, start, ghosts.Capacity, out ghosts.Count);
                }
            } while (ghosts.Retries(battle, error));
            return ghosts.Filled;
        }
    }
}
