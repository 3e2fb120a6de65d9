using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Gua.Runtime.Interop
{
    /// <summary>
    /// What one call into the library needs: the runtime kept alive, and its strings as UTF-8.
    /// Strings go on the stack, and in native memory when that is full, so the garbage collector sees none.
    /// </summary>
    internal unsafe ref struct NativeCall
    {
        private const int RoomSize = 384;

        private readonly RuntimeHandle _handle;
        private int _roomUsed;

        /// <summary>The newest block of native memory. Each begins with the address of the one before.</summary>
        private IntPtr _overflow;
        private fixed byte _room[RoomSize];

        public NativeCall(RuntimeHandle handle)
        {
            bool isHeld = false;
            handle.DangerousAddRef(ref isHeld);
            _handle = handle;
            _roomUsed = 0;
            _overflow = IntPtr.Zero;
        }

        public readonly gua_runtime_t* Runtime => (gua_runtime_t*)_handle.DangerousGetHandle();

        /// <summary>The text as a C string, which lasts until <see cref="Dispose"/>. Null stays null.</summary>
        public byte* CString(string? text) => Text(text).data;

        /// <summary>The text with its size, which lasts until <see cref="Dispose"/>. Null is absent.</summary>
        public gua_text_t Text(string? text)
        {
            if (text == null)
            {
                return default;
            }

            // A UTF-16 unit takes at most three bytes, so most texts need no counting.
            int free = RoomSize - _roomUsed;
            int limit = text.Length < free / 3 ? text.Length * 3 : Encoding.UTF8.GetByteCount(text);
            bool isOnStack = limit < free;

            // A ref struct lives on the stack, so its address outlasts the `fixed`.
            fixed (byte* room = _room)
            {
                byte* data = isOnStack ? room + _roomUsed : Allocate(limit + 1);
                int size = Encoding.UTF8.GetBytes(text, new Span<byte>(data, limit));
                data[size] = 0;
                _roomUsed += isOnStack ? size + 1 : 0;
                return new gua_text_t { data = data, size = (UIntPtr)size };
            }
        }

        /// <summary>Room for some structs, which lasts until <see cref="Dispose"/>. Null for none.</summary>
        public T* Array<T>(int count)
            where T : unmanaged => count == 0 ? null : (T*)Allocate(checked(count * sizeof(T)));

        public void Dispose()
        {
            while (_overflow != IntPtr.Zero)
            {
                IntPtr block = _overflow;
                _overflow = *(IntPtr*)block;
                Marshal.FreeHGlobal(block);
            }

            _handle.DangerousRelease();
        }

        private byte* Allocate(int size)
        {
            IntPtr block = Marshal.AllocHGlobal(checked(sizeof(IntPtr) + size));
            *(IntPtr*)block = _overflow;
            _overflow = block;
            return (byte*)block + sizeof(IntPtr);
        }
    }
}
