using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>The virtual clock, which moves only the timers that a game has put on it.</summary>
    public sealed class GuaClockControls
    {
        private readonly GuaWebSocketContext _context;

        internal GuaClockControls(GuaWebSocketContext context)
        {
            _context = context;
        }

        /// <summary>Starts it, running.</summary>
        public Task<GuaClockStatus> InstallAsync(
            TimeSpan? initialTime = null, TimeSpan? step = null, CancellationToken cancellationToken = default) =>
            CallAsync(
                GuaCommands.ClockInstall,
                new GuaClockInstall { InitialTimeMs = initialTime?.TotalMilliseconds, StepMs = step?.TotalMilliseconds },
                cancellationToken);

        /// <summary>Pauses it.</summary>
        public Task<GuaClockStatus> PauseAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.ClockPause, null, cancellationToken);

        /// <summary>Moves the paused clock on, and returns once the game has shown the outcome.</summary>
        public async Task<GuaClockStatus> RunForAsync(TimeSpan duration, TimeSpan? step = null, CancellationToken cancellationToken = default)
        {
            var run = new GuaClockRun { DurationMs = duration.TotalMilliseconds, StepMs = step?.TotalMilliseconds };
            await CallAsync(GuaCommands.ClockRunFor, run, cancellationToken).ConfigureAwait(false);

            // A pause is answered only when the queued time has been stepped.
            return await PauseAsync(cancellationToken).ConfigureAwait(false);
        }

        /// <summary>Lets it follow real time again.</summary>
        public Task<GuaClockStatus> ResumeAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.ClockResume, null, cancellationToken);

        /// <summary>Reads it.</summary>
        public Task<GuaClockStatus> GetStatusAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetClock, null, cancellationToken);

        private Task<GuaClockStatus> CallAsync(string command, IGuaRecord? fields, CancellationToken cancellation) =>
            _context.CallAsync(command, fields, GuaClockStatus.FromJson, cancellation);
    }
}
