using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // The journal, from which gua makes recordings and traces. What is secret is for gua to decide.
    public sealed partial class GuaWebSocketContext
    {
        private readonly Stopwatch _journalClock = Stopwatch.StartNew();

        /// <summary>
        /// Raised with a <see cref="GuaJournalEntry"/> on one line, before its call returns or throws. The line is not redacted:
        /// it may go to gua's standard input, and nowhere else.
        /// </summary>
        internal event Action<string>? Journaled;

        /// <summary>The time from which an entry's <see cref="GuaJournalEntry.StartedMs"/> counts.</summary>
        internal ulong JournalMs => (ulong)_journalClock.ElapsedMilliseconds;

        /// <summary>Trees, pictures and logs are large, and tell nothing of what was done.</summary>
        private static bool HasLargeResult(string command) =>
            command.StartsWith("get_", StringComparison.Ordinal) || command == GuaCommands.CaptureScreenshot;

        /// <summary>Whether it types wherever the focus is, which may be in a password field.</summary>
        private static bool Types(string command, IGuaRecord? fields) =>
            command.EndsWith(GuaCommands.TextInput, StringComparison.Ordinal)
            || command.EndsWith(GuaCommands.PressKey, StringComparison.Ordinal)
            || fields is GuaActRequest { Action: GuaPressKeyInteraction }
            || (fields is GuaTimeline timeline && timeline.Steps.Any(step => step.Input is GuaTextInputGameInput));

        private async Task<GuaJsonValue> ExchangeAsync(string command, IGuaRecord? fields, TimeSpan? ownTime, CancellationToken cancellation)
        {
            if (Journaled == null)
            {
                return await _connection.CallAsync(command, fields, ownTime, cancellation).ConfigureAwait(false);
            }

            string sent = fields == null ? "{}" : new GuaJsonWriter().Value(fields).ToString();
            var entry = new GuaJournalEntry { Command = command, Fields = GuaJsonValue.Parse(sent), StartedMs = JournalMs };
            try
            {
                if (Types(command, fields))
                {
                    entry.Textboxes = await VisibleTextboxesAsync(cancellation).ConfigureAwait(false);
                }

                GuaJsonValue result = await _connection.CallAsync(command, fields, ownTime, cancellation).ConfigureAwait(false);
                entry.Result = HasLargeResult(command) ? null : result;
                return result;
            }
            catch (Exception error)
            {
                entry.Error = error.Message;
                throw;
            }
            finally
            {
                entry.DurationMs = JournalMs - entry.StartedMs;
                Journaled?.Invoke(entry.ToJson());
            }
        }

        private async Task<List<GuaUiNode>?> VisibleTextboxesAsync(CancellationToken cancellation)
        {
            try
            {
                GuaJsonValue tree = await _connection.CallAsync(GuaCommands.GetUiTree, null, TimeSpan.Zero, cancellation).ConfigureAwait(false);
                return GuaUiTree.FromJson(tree).Nodes.FindAll(node => node.Visible && node.Role == GuaRole.Textbox);
            }
            catch (GuaCommandException)
            {
                // The command itself may still work. What it types then counts as a secret.
                return null;
            }
        }
    }
}
