using System;
using System.Buffers;
using System.Runtime.InteropServices;
using System.Text;

namespace Gua.Runtime.Interop
{
    /// <summary>Reads the text that the library returns.</summary>
    internal static unsafe class NativeText
    {
        /// <summary>A call that fills a buffer and returns the bytes needed, or 0 if there is nothing.</summary>
        public delegate int Copier(gua_runtime_t* runtime, ulong id, byte* buffer, int size);

        /// <summary>All of the text, or null if there is none. Only text that exists costs an allocation.</summary>
        public static string? Copy(gua_runtime_t* runtime, Copier copy, ulong id = 0)
        {
            // Another thread may make the text longer between two tries.
            for (int needed = copy(runtime, id, null, 0); needed > 0;)
            {
                byte[] buffer = ArrayPool<byte>.Shared.Rent(needed);
                try
                {
                    fixed (byte* start = buffer)
                    {
                        needed = copy(runtime, id, start, buffer.Length);
                    }

                    if (needed > 0 && needed <= buffer.Length)
                    {
                        return Encoding.UTF8.GetString(buffer, 0, needed - 1);
                    }
                }
                finally
                {
                    // The pool is shared with the game, and a request may hold a secret.
                    ArrayPool<byte>.Shared.Return(buffer, clearArray: true);
                }
            }

            return null;
        }

        /// <summary>Text that always exists.</summary>
        public static string Document(gua_runtime_t* runtime, Copier copy, ulong id = 0) =>
            Copy(runtime, copy, id) ?? throw new InvalidOperationException("The runtime could not write the document.");

        public static string Read(byte* cString) => Marshal.PtrToStringUTF8((IntPtr)cString) ?? "";

        public static string? ReadUnlessEmpty(byte* cString) => *cString == 0 ? null : Read(cString);
    }
}
