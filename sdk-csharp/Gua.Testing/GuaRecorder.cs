using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Records what one context does, from <see cref="GuaWebSocketContext.StartRecording"/> until it is disposed.</summary>
    public sealed class GuaRecorder : IDisposable
    {
        private readonly GuaWebSocketContext _context;
        private readonly ConcurrentQueue<string> _journal = new();
        private readonly ulong _beganMs;

        internal GuaRecorder(GuaWebSocketContext context)
        {
            (_context, _beganMs) = (context, context.JournalMs);
            context.Journaled += _journal.Enqueue;
        }

        /// <summary>Writes the recording so far, with keys in place of its secrets.</summary>
        /// <returns>What Gua's format could not hold. Each sentence also goes to standard error.</returns>
        public async Task<IReadOnlyList<string>> SaveAsync(string path, CancellationToken cancellationToken = default)
        {
            IEnumerable<string> lines = _journal.Select(GuaJournalEntry.FromJson).Select(entry =>
            {
                entry.StartedMs -= Math.Min(entry.StartedMs, _beganMs);
                return entry.ToJson();
            });
            string[] arguments = { "replay", "--json", "--write-from-journal", "--", path };
            byte[] journal = Encoding.UTF8.GetBytes(string.Join('\n', lines));
            (int status, string output, string errors) =
                await GuaCommand.RunAsync(_context.GuaExecutable, arguments, journal, environment: null, cancellationToken).ConfigureAwait(false);
            if (status != 0)
            {
                throw new GuaException(GuaCommand.MessageOf(errors));
            }

            await Console.Error.WriteAsync(errors).ConfigureAwait(false);
            return GuaJsonValue.Parse(output).Items.Select(omission => omission.AsString()).ToList();
        }

        /// <inheritdoc cref="SaveAsync"/>
        public IReadOnlyList<string> Save(string path) => SaveAsync(path).Block();

        /// <summary>Stops recording. What it has can still be saved.</summary>
        public void Dispose() => _context.Journaled -= _journal.Enqueue;
    }
}
