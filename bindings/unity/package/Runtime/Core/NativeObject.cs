using System;

namespace Sonmat
{
    /// <summary>Owns a handle. Objects can be disposed in any order, and each is for one thread at a time.</summary>
    public abstract class NativeObject : IDisposable
    {
        private protected NativeObject() { }

        ~NativeObject() => Free();

        public bool IsDisposed { get; private set; }

        public void Dispose()
        {
            if (IsDisposed) return;
            IsDisposed = true;
            Free();
            GC.SuppressFinalize(this);
        }

        private protected abstract void Free();

        /// <summary>Call it after every native call. It uses this object, so the finalizer cannot run during that call.</summary>
        internal void Check(Error error)
        {
            if (IsDisposed) throw new ObjectDisposedException(GetType().Name);
            GC.KeepAlive(this);
            SonmatException.ThrowIf(error);
        }
    }
}
