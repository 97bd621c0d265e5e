using System;

namespace Sonmat
{
    /// <summary>An array that native calls fill again and again. It grows until it is large enough.</summary>
    internal sealed class Buffer<T> where T : unmanaged
    {
        internal T[] Items;
        internal nuint Count;

        internal Buffer(int capacity) => Items = new T[capacity];

        internal nuint Capacity => (nuint)Items.Length;

        internal ReadOnlySpan<T> Filled => new ReadOnlySpan<T>(Items, 0, (int)Count);

        /// <summary>Checks the call that filled it, and says whether that must be made again.</summary>
        internal bool Retries(NativeObject owner, Error error)
        {
            if (error != Error.BufferTooSmall)
            {
                owner.Check(error);
                return false;
            }
            if (Count > Capacity) Items = new T[2 * (int)Count];
            return true;
        }
    }
}
