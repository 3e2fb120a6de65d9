using System;
#if NET
using System.IO;
using System.Runtime.InteropServices;
#endif

namespace Gua.Runtime.Interop
{
    /// <summary>Finds the native library, and makes sure that it has every call before any is needed.</summary>
    internal static class Library
    {
        private const string Advice =
            "Build it with `cargo build --release -p gua-ffi`, then put it beside the program, "
#if NET
            + "or name its folder in GUA_RUNTIME_NATIVE_DIR.";
#else
            + "or where the engine keeps its native plugins.";
#endif

#if NET
        static Library()
        {
            NativeLibrary.SetDllImportResolver(typeof(Library).Assembly, (name, _, _) => LoadFromNamedFolder(name));
        }
#endif

        public static void EnsureUsable()
        {
            try
            {
                int revision = NativeMethods.gua_runtime_abi_revision();
                if (revision < NativeMethods.GUA_ABI_REVISION)
                {
                    throw new GuaLibraryException(
                        $"The native library gua_runtime has revision {revision}, "
                        + $"and Gua.Runtime needs {NativeMethods.GUA_ABI_REVISION} or later. {Advice}");
                }
            }
            catch (DllNotFoundException cause)
            {
                throw new GuaLibraryException($"The native library gua_runtime could not be loaded. {Advice}", cause);
            }
            catch (BadImageFormatException cause)
            {
                throw new GuaLibraryException($"The native library gua_runtime is for another system. {Advice}", cause);
            }
            catch (EntryPointNotFoundException cause)
            {
                throw new GuaLibraryException(
                    $"The native library gua_runtime is another implementation's, without our calls. {Advice}", cause);
            }
        }

#if NET
        /// <summary>Zero leaves the search to .NET.</summary>
        private static IntPtr LoadFromNamedFolder(string name)
        {
            string file = OperatingSystem.IsWindows() ? $"{name}.dll"
                : OperatingSystem.IsMacOS() ? $"lib{name}.dylib"
                : $"lib{name}.so";
            return LoadFrom("GUA_RUNTIME_NATIVE_DIR", file) ?? LoadFrom("GUA_NATIVE_DIR", file) ?? IntPtr.Zero;
        }

        private static IntPtr? LoadFrom(string variable, string file)
        {
            string? folder = Environment.GetEnvironmentVariable(variable);
            string? path = string.IsNullOrEmpty(folder) ? null : Path.GetFullPath(Path.Combine(folder, file));
            return File.Exists(path) ? NativeLibrary.Load(path) : null;
        }
#endif
    }
}
