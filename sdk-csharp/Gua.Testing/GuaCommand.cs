using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Gua.Testing
{
    /// <summary>Finds and starts <c>gua</c>, which does for this package what is written once in Rust.</summary>
    internal static class GuaCommand
    {
        private const string ExecutableVariable = "GUA_EXECUTABLE";

        /// <summary>All three streams are redirected, as UTF-8. A variable whose value is null is removed.</summary>
        public static Process Start(string? executable, IEnumerable<string> arguments, IDictionary<string, string?>? environment = null)
        {
            var utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
            var start = new ProcessStartInfo(executable ?? Find())
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardInputEncoding = utf8,
                StandardOutputEncoding = utf8,
                StandardErrorEncoding = utf8,
            };
            foreach (string argument in arguments)
            {
                start.ArgumentList.Add(argument);
            }

            foreach ((string name, string? value) in environment ?? new Dictionary<string, string?>())
            {
                start.Environment.Remove(name);
                if (value != null)
                {
                    start.Environment[name] = value;
                }
            }

            try
            {
                return Process.Start(start);
            }
            catch (Win32Exception cause)
            {
                throw new GuaConnectionException(
                    $"The command {start.FileName} could not be started. Put gua on the PATH, or name it in {ExecutableVariable}.", cause);
            }
        }

        /// <summary>Runs a command that ends by itself. Cancelling gives up the wait.</summary>
        public static async Task<(int Status, string Output, string Errors)> RunAsync(
            string? executable, IEnumerable<string> arguments, byte[] input, IDictionary<string, string?>? environment, CancellationToken cancellation)
        {
            cancellation.ThrowIfCancellationRequested();
            using Process gua = Start(executable, arguments, environment);
            Task<string> output = gua.StandardOutput.ReadToEndAsync(), errors = gua.StandardError.ReadToEndAsync();
            try
            {
                using Stream stream = gua.StandardInput.BaseStream;
                await stream.WriteAsync(input, cancellation).ConfigureAwait(false);
            }
            catch (IOException)
            {
                // It has ended without reading everything, and its errors say why.
            }

            var cancelled = new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
            using (cancellation.Register(() => cancelled.SetResult(true)))
            {
                await Task.WhenAny(Task.WhenAll(output, errors), cancelled.Task).ConfigureAwait(false);
            }

            cancellation.ThrowIfCancellationRequested();
            gua.WaitForExit();
            return (gua.ExitCode, await output.ConfigureAwait(false), await errors.ConfigureAwait(false));
        }

        /// <summary>What it wrote on standard error, as the message of an exception.</summary>
        public static string MessageOf(string errors) => errors.StartsWith("error: ", StringComparison.Ordinal) ? errors[7..].Trim() : errors.Trim();

        /// <summary>The one that is named, else the one in this package, else the one on the PATH.</summary>
        private static string Find()
        {
            if (Environment.GetEnvironmentVariable(ExecutableVariable) is { Length: > 0 } named)
            {
                return named;
            }

            string nativeFolders = AppContext.GetData("NATIVE_DLL_SEARCH_DIRECTORIES") as string ?? "";
            return nativeFolders.Split(Path.PathSeparator, StringSplitOptions.RemoveEmptyEntries)
                .SelectMany(folder => new[] { Path.Combine(folder, "gua"), Path.Combine(folder, "gua.exe") })
                .FirstOrDefault(File.Exists) ?? "gua";
        }
    }
}
