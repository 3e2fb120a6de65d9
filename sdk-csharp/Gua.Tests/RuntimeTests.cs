using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Runtime;
using Gua.Runtime.Interop;

namespace Gua.Tests
{
    public static class RuntimeTests
    {
        private const string LibraryException = "GuaLibraryException: The native library gua_runtime ";

        [Test]
        public static void SetAdapterVersion_IsReported()
        {
            using var runtime = new GuaRuntime();
            runtime.SetAdapterVersion("unity", "6000.0");
            GuaVersion version = runtime.GetVersion();
            Check.Equal(("6000.0", null), (version.AdapterVersions["unity"], version.GodotPluginVersion));
        }

        [Test]
        public static void Query_FindsNodes_UntilAReset()
        {
            using var runtime = Forms.Shop();
            var byPart = new GuaSelector { Name = "am", NameMatch = (uint)GuaMatchMode.Contains };
            Check.Equal("name", runtime.Query(byPart).Matches.Single().Id);
            Check.Equal(("buy", "buy", null), (runtime.FindNodeById("buy"), runtime.FindNodeByText("buy"), runtime.FindNodeById("sell")));

            Check.Equal(GuaResetResult.StaleEpoch, runtime.Reset(new GuaResetOptions { ExpectedSessionEpoch = 7 }).Result);
            Check.Equal(GuaResetResult.Done, runtime.Reset().Result);
            Check.Equal(null, runtime.FindNodeById("buy"));
        }

        [Test]
        public static void AddLog_KeepsEachLevel()
        {
            using var runtime = new GuaRuntime();
            GuaLogLevel[] levels = { GuaLogLevel.Trace, GuaLogLevel.Debug, GuaLogLevel.Info, GuaLogLevel.Warn, GuaLogLevel.Error };
            Array.ForEach(levels, level => runtime.AddLog(level, "note"));
            var logs = GuaDiagnostics.FromJson(runtime.GetDiagnosticsJson()).Logs;
            Check.True(logs.Select(entry => entry.Level).SequenceEqual(levels), runtime.GetLogsJson());
        }

        [Test]
        public static void StartInspectorBridge_ExplainsATakenPort_AndDisposeFreesItsOwn()
        {
            var (first, second) = (new GuaRuntime(), new GuaRuntime());
            Check.True(first.StartInspectorBridge() && first.InspectorBridgeRunning, "it listens");
            int port = new Uri(first.InspectorBridgeUrl).Port;
            Check.True(!second.StartInspectorBridge(port), "the port is taken");
            Check.Contains($":{port}", second.InspectorBridgeError);

            first.Dispose();
            second.Dispose();
            using var client = new TcpClient();
            Check.Throws<SocketException>(() => client.Connect(IPAddress.Loopback, port));
        }

        [Test]
        public static void Dispose_EndsCallsOnOtherThreadsWithAnException()
        {
            var runtime = Forms.Shop();
            using var isCalling = new CountdownEvent(4);
            Task[] callers =
                Enumerable.Range(0, 4).Select(_ => Task.Factory.StartNew(Call, TaskCreationOptions.LongRunning)).ToArray();
            isCalling.Wait();
            runtime.Dispose();
            runtime.Dispose();
            Task.WaitAll(callers);
            Check.Equal(nameof(GuaRuntime), Check.Throws<ObjectDisposedException>(() => runtime.BeginFrame("late")).ObjectName);

            void Call() => Check.Throws<ObjectDisposedException>(() =>
            {
                for (isCalling.Signal(); ;)
                {
                    Check.Equal(2, runtime.Tree().Nodes.Count);
                }
            });
        }

        [Test]
        public static void AMissingLibrary_IsExplained() =>
            Check.Contains(LibraryException + "could not be loaded", RunATestBeside(library: null));

#if NET
        [Test]
        public static void AnotherLibraryOfTheSameName_IsExplained()
        {
            string other =
                Directory.GetFiles(RuntimeEnvironment.GetRuntimeDirectory(), "*System.IO.Compression.Native.*").Single();
            Check.Contains(LibraryException + "is another implementation's", RunATestBeside(other));
        }
#endif

        [Test]
        public static unsafe void TheStructs_HaveTheLibrarysSizes()
        {
            int[] sizes =
            {
                sizeof(gua_node_t), sizeof(gua_action_request_t), sizeof(gua_action_result_t), sizeof(gua_event_t),
                sizeof(gua_action_request_descriptor_t), sizeof(gua_selector_v1_t), sizeof(gua_screenshot_request_t),
            };
            Check.Equal("248 496 56 132 64 96 32", string.Join(' ', sizes));
        }

        /// <summary>A process loads its library once, so this takes another process. Returns what that prints.</summary>
        private static string RunATestBeside(string? library)
        {
            DirectoryInfo folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), Path.GetRandomFileName()));
            try
            {
                if (library != null)
                {
                    string name = (RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "" : "lib") + "gua_runtime" + Path.GetExtension(library);
                    File.Copy(library, Path.Combine(folder.FullName, name));
                }

                using Process child = Process.Start(new ProcessStartInfo(Process.GetCurrentProcess().MainModule!.FileName!)
                {
                    // Mono ignores ArgumentList.
                    Arguments = $"\"{typeof(RuntimeTests).Assembly.Location}\" {nameof(SetAdapterVersion_IsReported)}",
                    Environment =
                    {
                        ["GUA_RUNTIME_NATIVE_DIR"] = folder.FullName, ["GUA_NATIVE_DIR"] = "", ["LD_LIBRARY_PATH"] = "", ["DYLD_LIBRARY_PATH"] = "",
                    },
                    UseShellExecute = false,
                    RedirectStandardOutput = true,
                })!;
                string printed = child.StandardOutput.ReadToEnd();
                child.WaitForExit();
                return printed;
            }
            finally
            {
                folder.Delete(recursive: true);
            }
        }
    }
}
