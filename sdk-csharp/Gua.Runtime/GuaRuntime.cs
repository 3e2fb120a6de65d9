using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>
    /// The runtime inside a game. In each frame an adapter publishes the tree, performs the requests, and then
    /// answers screenshots. Any thread may call, but only one frame is built at a time.
    /// </summary>
    public unsafe partial class GuaRuntime : IGuaContext, IDisposable
    {
        private readonly RuntimeHandle _handle;
        private volatile bool _isDisposed;

        /// <summary>Creates a runtime. It does not listen until <see cref="StartInspectorBridge"/>.</summary>
        /// <exception cref="GuaLibraryException">The native library is missing or does not match.</exception>
        public GuaRuntime()
        {
            _handle = new RuntimeHandle();
            Clock = new GuaRuntimeClock(this);
        }

        /// <summary>The virtual clock.</summary>
        public GuaRuntimeClock Clock { get; }

        /// <summary>Whether the bridge is listening.</summary>
        public bool InspectorBridgeRunning => InspectorBridgeUrl.Length > 0;

        /// <summary>Where clients connect, or empty. It may end in a token, so keep it out of logs.</summary>
        public string InspectorBridgeUrl =>
            Copy(static (runtime, _, buffer, size) => gua_runtime_copy_bridge_url(runtime, buffer, size)) ?? "";

        /// <summary>Why the last <see cref="StartInspectorBridge"/> failed, or null.</summary>
        public string? InspectorBridgeError =>
            Copy(static (runtime, _, buffer, size) => gua_runtime_copy_bridge_error(runtime, buffer, size));

        /// <summary>Starts listening on loopback. If that fails, <see cref="InspectorBridgeError"/> says why.</summary>
        /// <param name="port">0 takes <c>GUA_BRIDGE_PORT</c>, or else a free port with a random token.</param>
        public bool StartInspectorBridge(int port = 0)
        {
            using var call = Call();
            return gua_runtime_start_inspector_bridge(call.Runtime, port) != 0;
        }

        /// <summary>Stops listening and disconnects every client. It does nothing if the bridge is not running.</summary>
        public void StopInspectorBridge()
        {
            using var call = Call();
            gua_runtime_stop_inspector_bridge(call.Runtime);
        }

        /// <summary>Lists an adapter in <c>adapterVersions</c>. An empty version removes it.</summary>
        /// <param name="adapter">Lower-case letters, digits and underscores. Any other name is ignored.</param>
        /// <param name="version">The adapter's version.</param>
        public void SetAdapterVersion(string adapter, string version)
        {
            using var call = Call();
            gua_runtime_set_adapter_version(call.Runtime, call.CString(adapter), call.CString(version));
        }

        /// <summary>Sets <c>godotPluginVersion</c>, and the adapter <c>godot</c> with it.</summary>
        public void SetGodotPluginVersion(string version)
        {
            using var call = Call();
            gua_runtime_set_godot_plugin_version(call.Runtime, call.CString(version));
        }

        /// <summary>Declares what the adapter does beyond the seven actions.</summary>
        public void SetAdapterHooks(params GuaAdapterHook[] hooks)
        {
            using var call = Call();
            string names = string.Join(",", Array.ConvertAll(hooks, hook => GuaWire.Name(hook)));
            if (gua_runtime_set_adapter_hooks(call.Runtime, call.CString(names)) == 0)
            {
                throw new ArgumentException($"The native library does not know one of: {names}.", nameof(hooks));
            }
        }

        /// <summary>Adds an entry to the log that clients read.</summary>
        public void AddLog(GuaLogLevel level, string message) => AddLog((int)level, message);

        /// <summary>Adds an entry to the log, by its <see cref="GuaLogLevelCode"/>. An unknown level is info.</summary>
        public void AddLog(int level, string message)
        {
            using var call = Call();
            gua_runtime_add_log(call.Runtime, level, call.CString(message));
        }

        /// <summary>The last accepted frame, as <see cref="GuaUiTree"/> reads it.</summary>
        public string GetUiTreeJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_ui_tree_json(runtime, buffer, size));

        /// <summary>The versions and capabilities, as <see cref="GuaVersion"/> reads them.</summary>
        public string GetVersionJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_version_json(runtime, buffer, size));

        /// <summary>The log, as an array of <see cref="GuaLogEntry"/>.</summary>
        public string GetLogsJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_logs_json(runtime, buffer, size));

        /// <summary>Everything that the runtime holds, as <see cref="GuaDiagnostics"/> reads it.</summary>
        public string GetDiagnosticsJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_diagnostics_json(runtime, buffer, size));

        /// <summary>Stops the bridge and frees the runtime. Later calls throw <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose()
        {
            GC.SuppressFinalize(this);
            _isDisposed = true;
            _handle.Dispose();
        }

        internal NativeCall Call() =>
            _isDisposed ? throw new ObjectDisposedException(nameof(GuaRuntime)) : new NativeCall(_handle);

        private string? Copy(NativeText.Copier copy, ulong id = 0)
        {
            using var call = Call();
            return NativeText.Copy(call.Runtime, copy, id);
        }

        private string Document(NativeText.Copier copy)
        {
            using var call = Call();
            return NativeText.Document(call.Runtime, copy);
        }
    }
}
