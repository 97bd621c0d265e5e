using System;
using System.Text;

namespace Sonmat
{
    internal static unsafe partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "sonmat_c";
#endif

        /// <summary>The editor keeps a plugin loaded until it restarts, so an update can leave an old one behind.</summary>
        internal static void CheckVersion()
        {
            if (sonmat_version() < Version)
            {
                throw new NotSupportedException("Sonmat's native library is older than its scripts. Restart Unity.");
            }
        }

        internal static byte[] Utf8(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has a NUL character.", nameof(text));
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}
