using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Stops the whole engine, and runs it frame by frame.</summary>
    public sealed class GuaEngineControls
    {
        private readonly GuaWebSocketContext _context;

        internal GuaEngineControls(GuaWebSocketContext context)
        {
            _context = context;
        }

        /// <summary>Stops it between frames, until it is resumed or this connection ends.</summary>
        public Task<GuaEngineStatus> FreezeAsync(CancellationToken cancellationToken = default) =>
            _context.CallAsync(GuaCommands.EngineFreeze, null, GuaEngineStatus.FromJson, null, cancellationToken);

        /// <summary>Ends the freeze.</summary>
        public Task<GuaEngineStatus> ResumeAsync(CancellationToken cancellationToken = default) =>
            _context.CallAsync(GuaCommands.EngineResume, null, GuaEngineStatus.FromJson, cancellationToken);

        /// <summary>Runs this many frames. A frozen game then stops again.</summary>
        public Task<GuaStepResult> StepAsync(uint frames = 1, CancellationToken cancellationToken = default) =>
            StepAsync(new GuaStepRequest { Frames = frames }, cancellationToken);

        /// <summary>Runs frames until the condition holds, and fails if it does not within the most that are allowed.</summary>
        public async Task<GuaStepResult> StepUntilAsync(GuaCondition until, uint? mostFrames = null, CancellationToken cancellationToken = default)
        {
            GuaStepResult result = await StepAsync(new GuaStepRequest { Frames = mostFrames, Until = until }, cancellationToken).ConfigureAwait(false);
            return result.Met == true
                ? result
                : await _context.FailAsync<GuaStepResult>(
                    $"{GuaRefusal.Timeout.Name()}: the condition did not hold within {result.Frames} frames\n  {result.Seen}",
                    cancellationToken).ConfigureAwait(false);
        }

        private Task<GuaStepResult> StepAsync(GuaStepRequest request, CancellationToken cancellation) =>
            _context.AsAssertionAsync(_context.CallAsync(GuaCommands.EngineStep, request, GuaStepResult.FromJson, null, cancellation), cancellation);
    }
}
