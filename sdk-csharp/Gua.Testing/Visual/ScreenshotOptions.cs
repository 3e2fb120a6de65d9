using System;
using System.Collections.Generic;
using System.IO;

namespace Gua.Testing.Visual
{
    /// <summary>Which baseline a screenshot is compared with, and how closely.</summary>
    public sealed class ScreenshotOptions
    {
        /// <summary>Holds <c>NAME/VARIANT.png</c>.</summary>
        public string BaselineDirectory { get; set; } = "baselines";

        /// <summary>Gets <c>NAME/VARIANT/TIME/</c> for each failure.</summary>
        public string ArtifactDirectory { get; set; } = Path.Combine("artifacts", "gua");

        /// <summary>Takes the place of <see cref="ArtifactDirectory"/>.</summary>
        public string? FailureDirectory { get; set; }

        /// <summary>Which of the name's baselines, such as one for each system or language.</summary>
        public string BaselineVariant { get; set; } = "default";

        /// <summary>How far any channel of a pixel may differ, from 0 to 1.</summary>
        public float PixelThreshold { get; set; }

        /// <summary>The share of the compared pixels that may differ by more, from 0 to 1.</summary>
        public double MaxDifferentPixelRatio { get; set; }

        /// <summary>Rectangles that are not compared.</summary>
        public IReadOnlyList<GuaMaskRectangle> Masks { get; set; } = Array.Empty<GuaMaskRectangle>();

        /// <summary>Nodes that are not compared: every visible match of each.</summary>
        public IReadOnlyList<GuaNodeExpectation> MaskedNodes { get; set; } = Array.Empty<GuaNodeExpectation>();

        /// <summary>A screenshot that does not match becomes the baseline. <c>GUA_UPDATE_BASELINES=1</c> does the same.</summary>
        public bool UpdateBaselines { get; set; }

        /// <summary>First wait until the tree has not changed for <see cref="StableFrames"/>.</summary>
        public bool WaitForStableSnapshot { get; set; }

        /// <summary>How many frames that takes.</summary>
        public int StableFrames { get; set; } = 3;
    }
}
