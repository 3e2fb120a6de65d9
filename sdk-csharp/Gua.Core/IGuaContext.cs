namespace Gua.Core
{
    /// <summary>What a test can ask of a runtime, whether that is in its own process or in a game's.</summary>
    public interface IGuaContext
    {
        /// <summary>The last accepted frame, as <see cref="GuaUiTree"/> reads it.</summary>
        string GetUiTreeJson();

        /// <summary>Everything that the runtime holds, as <see cref="GuaDiagnostics"/> reads it.</summary>
        string GetDiagnosticsJson();

        /// <summary>The versions and capabilities.</summary>
        GuaVersion GetVersion();

        /// <summary>The session's epoch and counters.</summary>
        GuaContextStatus GetContextStatus();

        /// <summary>Finds the nodes that match now.</summary>
        GuaQueryResult Query(GuaSelector selector);

        /// <summary>Starts a new session. With no expected epoch, whichever is current ends.</summary>
        GuaResetReport Reset(GuaResetOptions? options = null);
    }

    /// <summary>Short forms of <see cref="IGuaContext.Query"/>.</summary>
    public static class GuaContextExtensions
    {
        /// <summary>This id if a node has it, or null.</summary>
        public static string? FindNodeById(this IGuaContext context, string id) => FirstId(context, id, new() { SelectorId = id });

        /// <summary>The id of the first node with this role and label, or null.</summary>
        public static string? FindNodeByRole(this IGuaContext context, string role, string? label = null) =>
            FirstId(context, role, new() { Role = role, Name = label });

        /// <summary>The id of the first node that displays this text, or null.</summary>
        public static string? FindNodeByText(this IGuaContext context, string text) => FirstId(context, text, new() { Text = text });

        // To a selector an empty criterion is none, which every node meets.
        private static string? FirstId(IGuaContext context, string criterion, GuaSelector selector) =>
            !string.IsNullOrEmpty(criterion) && context.Query(selector).Matches is { Count: > 0 } matches ? matches[0].Id : null;
    }
}
