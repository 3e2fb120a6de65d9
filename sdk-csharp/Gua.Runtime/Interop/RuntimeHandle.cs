using System;
using System.Runtime.InteropServices;

namespace Gua.Runtime.Interop
{
    /// <summary>Owns one native runtime. It is destroyed once disposed, when the last call on it has returned.</summary>
    internal sealed unsafe class RuntimeHandle : SafeHandle
    {
        public RuntimeHandle()
            : base(IntPtr.Zero, ownsHandle: true)
        {
            Library.EnsureUsable();
            SetHandle((IntPtr)NativeMethods.gua_runtime_create());
            if (IsInvalid)
            {
                throw new GuaLibraryException("The native library gua_runtime could not create a runtime.");
            }
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            NativeMethods.gua_runtime_destroy((gua_runtime_t*)handle);
            return true;
        }
    }
}
