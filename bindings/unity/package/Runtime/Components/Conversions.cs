using UnityEngine;

namespace Sonmat.Components
{
    /// <summary>The engine's plane is Unity's ground: its x and y are Unity's x and z.</summary>
    public static class Conversions
    {
        public static Vector3 ToVector(this Point point) => new Vector3((float)point.X, 0, (float)point.Y);

        public static Vector3 ToVector(this Position at) => new Vector3((float)at.X, (float)at.Y, (float)at.Z);

        public static Point ToPoint(this Vector3 vector) => new Point(vector.x, vector.z);

        public static Position ToPosition(this Vector3 vector) => new Position(vector.x, vector.y, vector.z);

        public static Quaternion ToRotation(this Point facing) =>
            facing.Length > 0 ? Quaternion.LookRotation(facing.ToVector()) : Quaternion.identity;
    }
}
