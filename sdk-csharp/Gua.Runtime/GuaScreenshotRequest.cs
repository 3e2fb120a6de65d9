namespace Gua.Runtime
{
    /// <summary>All the captures that were ready, as one batch that one image answers.</summary>
    public readonly struct GuaScreenshotRequest
    {
        /// <summary>Sets every member.</summary>
        public GuaScreenshotRequest(ulong requestId, ulong sessionEpoch, ulong afterFrameSequence)
        {
            RequestId = requestId;
            SessionEpoch = sessionEpoch;
            AfterFrameSequence = afterFrameSequence;
        }

        /// <summary>The id to complete.</summary>
        public ulong RequestId { get; }

        /// <summary>The epoch in which it was asked for.</summary>
        public ulong SessionEpoch { get; }

        /// <summary>The image must show a later frame than this.</summary>
        public ulong AfterFrameSequence { get; }
    }
}
