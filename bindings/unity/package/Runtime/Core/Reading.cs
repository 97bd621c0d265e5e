using System.Text;

namespace Sonmat
{
    /// <summary>A native call that fills a buffer with bytes, or with a text and its terminator.</summary>
    internal unsafe delegate Error Filling(byte* buffer, nuint capacity, out nuint count);

    internal static unsafe class Reading
    {
        /// <summary>A call whose buffer is too small is made twice, so guess generously where it is slow.</summary>
        internal static Buffer<byte> Read(this NativeObject owner, int guess, Filling call)
        {
            var bytes = new Buffer<byte>(guess);
            while (true)
            {
                fixed (byte* start = bytes.Items)
                {
                    if (!bytes.Retries(owner, call(start, bytes.Capacity, out bytes.Count))) return bytes;
                }
            }
        }

        internal static byte[] ReadBytes(this NativeObject owner, Filling call) => owner.Read(1 << 14, call).Filled.ToArray();

        internal static string ReadText(this NativeObject owner, Filling call, int guess = 32)
        {
            var text = owner.Read(guess, call);
            return Encoding.UTF8.GetString(text.Items, 0, (int)text.Count - 1);
        }
    }
}
