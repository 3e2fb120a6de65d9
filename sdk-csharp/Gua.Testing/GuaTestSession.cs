using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>One test's turn with a context that outlives it. It resets the runtime, and not the game's own state.</summary>
    public sealed class GuaTestSession : IDisposable, IAsyncDisposable
    {
        private readonly IGuaContext _context;
        private readonly GuaTestSessionOptions _options;
        private int _isDisposed;

        /// <summary>Does the startup reset, if the options ask for one.</summary>
        public GuaTestSession(IGuaContext context, GuaTestSessionOptions? options = null)
        {
            (_context, _options) = (context, options ?? new());
            if (_options.StartupReset.Options is GuaResetOptions startup)
            {
                Reset(startup);
            }
        }

        /// <inheritdoc cref="IGuaContext.GetContextStatus"/>
        public GuaContextStatus Inspect() => _context.GetContextStatus();

        /// <summary>Fails if a request is open or an event is unread.</summary>
        public void AssertClean()
        {
            GuaContextStatus status = Inspect();
            if (status.PendingRequestCount + status.InFlightRequestCount + status.UnconsumedEventCount > 0)
            {
                throw Leak(status);
            }
        }

        /// <summary>Resets the runtime, and fails if it refuses.</summary>
        public GuaResetReport Reset(GuaResetOptions? options = null)
        {
            GuaResetReport report = _context.Reset(options);
            return report.Result switch
            {
                GuaResetResult.Done => report,
                GuaResetResult.Dirty => throw Leak(Inspect()),
                _ => throw new GuaException($"The runtime refused the reset: {report.Result}."),
            };
        }

        /// <summary>Runs a test, and disposes this. If both fail, the test's failure is the one thrown.</summary>
        public void Run(Action body) => Run(body, this);

        /// <summary>Does the teardown that the options ask for. The context stays open.</summary>
        public void Dispose()
        {
            if (Interlocked.Exchange(ref _isDisposed, 1) == 1)
            {
                return;
            }

            if (_options.CaptureDiagnosticsBeforeTeardown)
            {
                _options.DiagnosticsSession?.CaptureAsync("The test is ending.", isFailure: false, default).Block();
            }

            try
            {
                if (_options.TeardownReset.Options is GuaResetOptions teardown)
                {
                    Reset(teardown);
                }
            }
            catch (GuaAssertionException) when (_options.CleanupAfterLeakReport)
            {
                _context.Reset();
                throw;
            }
        }

        /// <inheritdoc cref="Dispose"/>
        public ValueTask DisposeAsync() => new(Task.Run(Dispose));

        internal static void Run(Action body, IDisposable scope)
        {
            bool hasPassed = false;
            try
            {
                body();
                hasPassed = true;
            }
            finally
            {
                try
                {
                    scope.Dispose();
                }
                catch (Exception error) when (!hasPassed && error is (GuaException or IOException))
                {
                    // What a failed test leaves behind is a consequence, and must not hide the cause.
                }
            }
        }

        private static GuaAssertionException Leak(GuaContextStatus status)
        {
            string first = status.FirstPendingNodeId.Length > 0 ? status.FirstPendingNodeId : status.FirstEventNodeId;
            return new GuaAssertionException(
                $"dirty: requests left open: {status.PendingRequestCount + status.InFlightRequestCount}; "
                + $"events left unread: {status.UnconsumedEventCount}" + (first.Length > 0 ? $"; the first is on \"{first}\"" : ""),
                null);
        }
    }
}
