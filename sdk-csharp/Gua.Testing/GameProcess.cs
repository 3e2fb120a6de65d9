using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>
    /// A <c>gua run</c>, which does the starting and the cleaning up. It ends with its standard input, so it also ends
    /// if this process is killed.
    /// </summary>
    internal sealed class GameProcess : IDisposable
    {
        private const int KeptLines = 2000;
        private const int QuotedLines = 20;
        private const int StopTimeoutMs = 10_000;

        private static readonly ConcurrentBag<GameProcess> LeftRunning = new();

        private readonly Process _gua;
        private readonly Queue<string> _output = new();
        private readonly TaskCompletionSource<string?> _announcement = new(TaskCreationOptions.RunContinuationsAsynchronously);
        private int _isDisposed;

        public GameProcess(IEnumerable<string> arguments, IDictionary<string, string?> environment, string? executable)
        {
            string[] run = { "run", "--json", "--end-with-stdin" };
            _gua = GuaCommand.Start(executable, run.Concat(arguments), environment);
            _gua.OutputDataReceived += (_, line) => _announcement.TrySetResult(line.Data);
            _gua.ErrorDataReceived += (_, line) => Keep(line.Data);
            _gua.BeginOutputReadLine();
            _gua.BeginErrorReadLine();
        }

        /// <summary>The last of what the game printed, to follow a sentence of an error.</summary>
        public static string Ending(string output) =>
            output.Length == 0 ? "" : " The last of its output:\n" + string.Join('\n', output.Split('\n').TakeLast(QuotedLines));

        public string Output()
        {
            lock (_output)
            {
                return string.Join('\n', _output);
            }
        }

        /// <summary>Returns once the game has run a frame. If it throws, no process remains.</summary>
        public async Task<GuaRunningGame> StartedAsync(CancellationToken cancellation)
        {
            using CancellationTokenRegistration registration = cancellation.Register(() => _announcement.TrySetResult(null));
            if (await _announcement.Task.ConfigureAwait(false) is string announcement)
            {
                return GuaRunningGame.FromJson(announcement);
            }

            Dispose();
            cancellation.ThrowIfCancellationRequested();
            throw new GuaConnectionException($"The game did not start.{Ending(Output())}");
        }

        /// <summary>Keeps its pipe from the garbage collector, which would end the game by closing it.</summary>
        public void LeaveRunning() => LeftRunning.Add(this);

        public void Dispose()
        {
            if (Interlocked.Exchange(ref _isDisposed, 1) == 1)
            {
                return;
            }

            _gua.StandardInput.Close();
            if (!_gua.WaitForExit(StopTimeoutMs))
            {
                // Its watchdog then ends the game.
                _gua.Kill();
            }

            // Only this form waits for the last of the output.
            _gua.WaitForExit();
            _gua.Dispose();
        }

        private void Keep(string? line)
        {
            if (line == null)
            {
                return;
            }

            lock (_output)
            {
                _output.Enqueue(line);
                if (_output.Count > KeptLines)
                {
                    _output.Dequeue();
                }
            }
        }
    }
}
