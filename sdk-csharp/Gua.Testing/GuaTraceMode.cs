namespace Gua.Testing
{
    /// <summary>When a test host keeps a trace.</summary>
    public enum GuaTraceMode
    {
        /// <summary>With each failure's diagnostics.</summary>
        OnFailure,

        /// <summary>Also when the host is disposed.</summary>
        Always,

        /// <summary>Never, and nothing watches the game.</summary>
        Off,
    }
}
