using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // Recordings are made and played by gua.
    public sealed partial class GuaWebSocketContext
    {
        private const int StatusOfAFailedStep = 1;

        /// <summary>Records the actions, waits and game input of this context from now on.</summary>
        public GuaRecorder StartRecording() => new(this);

        /// <summary>Plays a recording file, over a connection of its own. However it ends, its input is released.</summary>
        /// <exception cref="GuaActionException">A step failed.</exception>
        /// <exception cref="GuaException">The file is no whole recording, or a secret is missing. Nothing was sent.</exception>
        public async Task ReplayAsync(string path, GuaReplayOptions? options = null, CancellationToken cancellationToken = default)
        {
            cancellationToken.ThrowIfCancellationRequested();
            options ??= new GuaReplayOptions();
            GuaJsonWriter secrets = new GuaJsonWriter().BeginObject();
            foreach ((string key, string text) in options.Secrets)
            {
                secrets.Name(key).Value(text);
            }

            // Any user can read a command line, so the token and the secrets stay off it.
            string[] arguments = { "replay", "--driven", $"--timing={options.Timing.Name()}", $"--timeout={TimeoutMs(options.Timeout)}ms", "--", path };
            var environment = new Dictionary<string, string?> { [GuaEnvironment.BridgeUrl] = Url.AbsoluteUri };
            using Process gua = GuaCommand.Start(GuaExecutable, arguments, environment);
            Task<string> steps = gua.StandardOutput.ReadToEndAsync(), errors = gua.StandardError.ReadToEndAsync();
            using (Stream input = gua.StandardInput.BaseStream)
            {
                // It reads this line before it does anything else, and stops when the stream ends.
                await gua.StandardInput.WriteLineAsync(secrets.EndObject().ToString()).ConfigureAwait(false);
                using (cancellationToken.Register(input.Close))
                {
                    await Task.WhenAll(steps, errors).ConfigureAwait(false);
                }
            }

            gua.WaitForExit();
            cancellationToken.ThrowIfCancellationRequested();
            string failure = GuaCommand.MessageOf(await errors.ConfigureAwait(false));
            if (gua.ExitCode == StatusOfAFailedStep)
            {
                await AsActionAsync(Task.FromException<bool>(new GuaCommandException(failure)), cancellationToken).ConfigureAwait(false);
            }
            else if (gua.ExitCode != 0)
            {
                throw new GuaException(failure);
            }
        }

        /// <inheritdoc cref="ReplayAsync"/>
        public void Replay(string path, GuaReplayOptions? options = null) => ReplayAsync(path, options).Block();
    }
}
