using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Game input. Each call returns once the game has processed it.</summary>
    public sealed class GuaInputControls
    {
        private static readonly TimeSpan ResultPause = TimeSpan.FromMilliseconds(2);
        private readonly GuaWebSocketContext _context;

        internal GuaInputControls(GuaWebSocketContext context)
        {
            _context = context;
        }

        /// <summary>Reads the actions that the game publishes.</summary>
        public Task<GuaInputActionMap> GetActionsAsync(CancellationToken cancellationToken = default) =>
            _context.CallAsync(GuaCommands.GetGameInputActions, null, GuaInputActionMap.FromJson, cancellationToken);

        /// <summary>Lists what this connection holds.</summary>
        public Task<GuaInputState> GetStateAsync(CancellationToken cancellationToken = default) =>
            _context.CallAsync(GuaCommands.GetGameInputState, null, GuaInputState.FromJson, cancellationToken);

        /// <summary>Presses a button action, and lets go.</summary>
        public Task PressAsync(string action, CancellationToken cancellationToken = default) =>
            PlayAsync(new GuaTimeline().Press(action), cancellationToken);

        /// <summary>Presses a physical key, and lets go.</summary>
        public Task PressAsync(GuaKey key, CancellationToken cancellationToken = default) =>
            PlayAsync(new GuaTimeline().Hold(key, 1), cancellationToken);

        /// <summary>Holds a button action for exactly this many frames.</summary>
        public Task HoldAsync(string action, uint frames, CancellationToken cancellationToken = default) =>
            PlayAsync(new GuaTimeline().Hold(action, frames), cancellationToken);

        /// <summary>Has the game apply each input on its frame. Whatever is still held at the end is released.</summary>
        public Task<GuaTimelineResult> PlayAsync(GuaTimeline timeline, CancellationToken cancellationToken = default) =>
            _context.AsActionAsync(
                _context.CallAsync(GuaCommands.PlayInput, timeline, GuaTimelineResult.FromJson, null, cancellationToken), cancellationToken);

        /// <summary>Sends any one input. A hold lasts until it is released, its lease runs out, or this connection ends.</summary>
        public Task SendAsync(GuaGameInput input, CancellationToken cancellationToken = default) =>
            _context.AsActionAsync(SendAndAwaitAsync(input, cancellationToken), cancellationToken);

        /// <summary>Ends every hold of this connection.</summary>
        public Task ReleaseAllAsync(CancellationToken cancellationToken = default) =>
            SendAsync(new GuaReleaseAllGameInputsGameInput(), cancellationToken);

        /// <summary>The protocol has only a poll for the result of a single input.</summary>
        private async Task<GuaInputResult> SendAndAwaitAsync(GuaGameInput input, CancellationToken cancellation)
        {
            GuaInputReceipt receipt = await _context.CallAsync(input.Type, input, GuaInputReceipt.FromJson, cancellation).ConfigureAwait(false);
            var query = new GuaInputQuery { RequestId = receipt.RequestId };
            for (var waiting = Stopwatch.StartNew(); waiting.Elapsed < _context.RequestTimeout;)
            {
                GuaInputResult result =
                    await _context.CallAsync(GuaCommands.PollGameInput, query, GuaInputResult.FromJson, cancellation).ConfigureAwait(false);
                if (result.Completed)
                {
                    return result.Succeeded == true ? result : throw new GuaCommandException($"{NameOf(result)}: {input.Type} failed in the game");
                }

                await Task.Delay(ResultPause, cancellation).ConfigureAwait(false);
            }

            throw new GuaCommandException($"{GuaRefusal.Timeout.Name()}: the game did not process {input.Type}");
        }

        /// <summary>An adapter may have codes of its own.</summary>
        private static string NameOf(GuaInputResult failure)
        {
            var error = (GuaInputError)(failure.ErrorCode ?? 0);
            return Enum.IsDefined(typeof(GuaInputError), error) ? error.Name() : $"error {failure.ErrorCode}";
        }
    }
}
