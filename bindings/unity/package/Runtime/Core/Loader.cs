using System;
using static Sonmat.Native;

namespace Sonmat
{
    /// <summary>Loads packs from memory, or with overrides.</summary>
    public sealed class Loader : NativeObject
    {
        private readonly LoaderHandle handle;
        private readonly bool exists;

        public Loader()
        {
            CheckVersion();
            Check(sonmat_loader_new(out handle));
            exists = true;
        }

        /// <summary>Copies a file in. Its name is its path within the pack, with <c>/</c> between folders.</summary>
        public unsafe void AddFile(string name, ReadOnlySpan<byte> bytes)
        {
            fixed (byte* start = bytes) Check(sonmat_loader_add_file(handle, Utf8(name), start, (nuint)bytes.Length));
        }

        /// <summary>Overrides the value at an address such as <c>units.ogre.atk</c>.</summary>
        public void Set(string address, string value) => Check(sonmat_loader_set(handle, Utf8(address), Utf8(value)));

        /// <summary>Loads the files that were added.</summary>
        public Pack Read()
        {
            Check(sonmat_loader_read(handle, out var pack));
            return new Pack(pack);
        }

        /// <summary>Loads a folder.</summary>
        public Pack Open(string folder)
        {
            Check(sonmat_loader_open(handle, Utf8(folder), out var pack));
            return new Pack(pack);
        }

        private protected override void Free()
        {
            // Where the library is missing, the constructor throws, and the finalizer must not.
            if (exists) sonmat_loader_free(handle);
        }
    }
}
