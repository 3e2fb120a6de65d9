using Gua.Core;

namespace Gua.Testing.Visual
{
    /// <summary>A comparison that passed.</summary>
    public sealed class ScreenshotComparisonResult
    {
        private readonly GuaScreenshotComparison _manifest;

        internal ScreenshotComparisonResult(GuaScreenshotComparison manifest)
        {
            _manifest = manifest;
        }

        /// <summary>True, since a mismatch throws.</summary>
        public bool Matched => _manifest.Matched;

        /// <summary>Of the screenshot.</summary>
        public int Width => (int)_manifest.Width;

        /// <summary>Of the screenshot.</summary>
        public int Height => (int)_manifest.Height;

        /// <summary>The pixels that no mask covers.</summary>
        public long ComparedPixels => (long)_manifest.ComparedPixels;

        /// <summary>Those of them that differ by more than the threshold.</summary>
        public long DifferentPixels => (long)_manifest.DifferentPixels;

        /// <summary>The one as a share of the other.</summary>
        public double DifferentPixelRatio => _manifest.DifferentPixelRatio;

        /// <summary>Where the baseline is.</summary>
        public string BaselinePath => _manifest.BaselinePath;

        /// <summary>Null, since only a failure leaves files.</summary>
        public string? ArtifactPath => _manifest.ArtifactDirectory;

        /// <summary>Whether the screenshot was written as the baseline.</summary>
        public bool BaselineUpdated => _manifest.BaselineCreated;
    }
}
