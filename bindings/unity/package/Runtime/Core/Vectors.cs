using System;

namespace Sonmat
{
    public readonly partial struct Point
    {
        public Point(double x, double y) => (X, Y) = (x, y);

        public double Length => Math.Sqrt(X * X + Y * Y);

        public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);

        public static Point operator -(Point a, Point b) => new Point(a.X - b.X, a.Y - b.Y);

        public static Point operator *(Point a, double scale) => new Point(a.X * scale, a.Y * scale);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public readonly partial struct Position
    {
        public Position(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }
}
