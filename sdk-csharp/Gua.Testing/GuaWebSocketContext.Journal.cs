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
        private const string Guarded = "guarded_";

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
            GuaWire.TryParse(command.Replace(Guarded, "", StringComparison.Ordinal), out GuaTypingCommand _)
            || (fields is GuaActRequest act && Types(act.Action.Type, null))
            || (fields is GuaTimeline timeline && timeline.Steps.Any(step => Types(step.Input.Type, null)));

        private async Task<GuaJsonValue> ExchangeAsync(string command, IGuaRecord? fields, TimeSpan? ownTime, CancellationToken cancellation)
        {
            if (Journaled == null)
            {
                return await _connection.CallAsync(command, fields, ownTime, cancellation).ConfigureAwait(false);
            }

            string sent = fields == null ? "{}" : new GuaJsonWriter().Value(fields).ToString();
            var entry = new GuaJournalEntry { Command = command, Fields = GuaJsonValue.Parse(sent), StartedMs = JournalMs };
            bool isAnswered = true;
            try
            {
                if (Types(command, fields))
                {
                    entry.Textboxes = await VisibleTextboxesAsync(cancellation).ConfigureAwait(false);
                    entry.StartedMs = JournalMs;
                }

                GuaJsonValue result = await _connection.CallAsync(command, fields, ownTime, cancellation).ConfigureAwait(false);
                entry.Result = HasLargeResult(command) ? null : result;
                return result;
            }
            catch (Exception error)
            {
                (entry.Error, isAnswered) = (error.Message, error is GuaCommandException);
                throw;
            }
            finally
            {
                entry.DurationMs = JournalMs - entry.StartedMs;
                if (command == GuaCommands.PlayInput && entry.Textboxes is List<GuaUiNode> before)
                {
                    // The timeline may have opened a password field itself.
                    List<GuaUiNode>? after = isAnswered ? await VisibleTextboxesAsync(CancellationToken.None).ConfigureAwait(false) : null;
                    entry.Textboxes = after?.Concat(before).ToList();
                }

                Journaled?.Invoke(entry.ToJson());
            }
        }

        private async Task<List<GuaUiNode>?> VisibleTextboxesAsync(CancellationToken cancellation)
        {
            try
            {
                // A read makes do with an old tree if the next frame is late, and a wait never does.
                var current = new GuaWaitRequest { Until = new GuaCondition() };
                await _connection.CallAsync(GuaCommands.Wait, current, TimeOf(null), cancellation).ConfigureAwait(false);

                // Most keys are pressed with no textbox in sight, and need not pay for a whole tree.
                var selector = new GuaSelector { Role = GuaRole.Textbox.Name(), Visible = (uint)GuaStateFilter.MustBeTrue };
                GuaJsonValue found = await _connection.CallAsync(GuaCommands.QueryNodes, selector, TimeSpan.Zero, cancellation).ConfigureAwait(false);
                if (GuaQueryResult.FromJson(found).Matches.Count == 0)
                {
                    return new List<GuaUiNode>();
                }

                GuaJsonValue tree = await _connection.CallAsync(GuaCommands.GetUiTree, null, TimeSpan.Zero, cancellation).ConfigureAwait(false);
                return GuaUiTree.FromJson(tree).Nodes.FindAll(node => node.Visible && node.Role == GuaRole.Textbox);
            }
            catch (GuaException)
            {
                // Only the command itself may fail its caller. What it types now counts as a secret.
                return null;
            }
        }
    }
}
