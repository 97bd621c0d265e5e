using System;
using System.Runtime.InteropServices;

namespace Sonmat
{
    /// <summary>A call failed. A refused command is a <see cref="Refusal"/>, and does not throw.</summary>
    public sealed class SonmatException : Exception
    {
        public Error Error { get; }

        private SonmatException(Error error, string message) : base(message) => Error = error;

        internal static unsafe void ThrowIf(Error error)
        {
            if (error == Error.None) return;
            throw new SonmatException(error, Marshal.PtrToStringUTF8((IntPtr)Native.sonmat_last_error()));
        }
    }
}
