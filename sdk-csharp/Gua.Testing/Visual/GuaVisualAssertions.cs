using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;
using static System.FormattableString;

namespace Gua.Testing.Visual
{
    /// <summary>Compares screenshots with baselines, by way of <c>gua compare</c>.</summary>
    public static class GuaVisualAssertions
    {
        private const int Mismatch = 1;

        /// <summary>Takes a screenshot, and fails unless it matches its baseline. A context in the game's process gives its last one.</summary>
        /// <exception cref="GuaAssertionException">It differs, or there is no baseline.</exception>
        /// <exception cref="GuaException">It could not be compared.</exception>
        public static async Task<ScreenshotComparisonResult> ExpectScreenshotAsync(
            this IGuaContext context, string name, ScreenshotOptions? options = null, CancellationToken cancellationToken = default)
        {
            options ??= new();
            var remote = context as GuaWebSocketContext;
            if (options.WaitForStableSnapshot)
            {
                await GuaAssertions.WaitForStableSnapshotAsync(context, options.StableFrames, cancellationToken: cancellationToken).ConfigureAwait(false);
            }

            List<string> arguments = ArgumentsOf(options);
            foreach (GuaNodeExpectation masked in options.MaskedNodes)
            {
                IEnumerable<GuaNodeBounds> places = await masked.VisibleBoundsAsync(cancellationToken).ConfigureAwait(false);
                arguments.AddRange(places.Select(it => MaskArgument(it.X, it.Y, it.W, it.H)));
            }

            arguments.AddRange(new[] { "--", name, "-" });
            string? image = remote == null
                ? GuaDiagnostics.FromJson(context.GetDiagnosticsJson()).Screenshot?.DataUri
                : (await remote.CaptureScreenshotAsync(null, cancellationToken).ConfigureAwait(false)).DataUri;
            byte[] png = string.IsNullOrEmpty(image)
                ? throw new GuaException("The game has published no screenshot to compare.")
                : Conversions.BytesOf(image);

            (int status, string output, string errors) =
                await GuaCommand.RunAsync(remote?.GuaExecutable, arguments, png, environment: null, cancellationToken).ConfigureAwait(false);
            if (status is not (0 or Mismatch))
            {
                throw new GuaException(GuaCommand.MessageOf(errors));
            }

            var comparison = GuaScreenshotComparison.FromJson(output);
            if (!comparison.Matched)
            {
                await FailAsync(context, comparison, $"{comparison.Reason?.Name()}: {GuaCommand.MessageOf(errors)}", cancellationToken).ConfigureAwait(false);
            }

            return new ScreenshotComparisonResult(comparison);
        }

        /// <inheritdoc cref="ExpectScreenshotAsync"/>
        public static ScreenshotComparisonResult ExpectScreenshot(this IGuaContext context, string name, ScreenshotOptions? options = null) =>
            ExpectScreenshotAsync(context, name, options).Block();

        private static List<string> ArgumentsOf(ScreenshotOptions options)
        {
            var arguments = new List<string>
            {
                "compare",
                "--json",
                $"--baselines={Path.GetFullPath(options.BaselineDirectory)}",
                $"--artifacts={Path.GetFullPath(options.FailureDirectory ?? options.ArtifactDirectory)}",
                $"--variant={options.BaselineVariant}",
                Invariant($"--threshold={options.PixelThreshold:R}"),
                Invariant($"--max-ratio={options.MaxDifferentPixelRatio:R}"),
            };
            arguments.AddRange(options.Masks.Select(it => MaskArgument(it.X, it.Y, it.Width, it.Height)));
            if (options.UpdateBaselines)
            {
                arguments.Add("--update");
            }

            return arguments;
        }

        /// <summary>Bounds that a policy withholds mask nothing.</summary>
        private static string MaskArgument(double? x, double? y, double? width, double? height) =>
            x + y + width + height == null ? "--mask=0,0,0,0" : Invariant($"--mask={x:R},{y:R},{width:R},{height:R}");

        private static async Task FailAsync(IGuaContext context, GuaScreenshotComparison comparison, string error, CancellationToken cancellation)
        {
            // The trace that this failure saves shows the images. The value does not outlive this method.
            GuaTraceSession.FailedComparison.Value = comparison;
            await GuaAssertions.FailAsync(context, error, cancellation).ConfigureAwait(false);
        }
    }
}
