using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Gua.Runtime;

// Code written for Gua looks for it in this namespace.
namespace Gua.Core
{
    /// <summary>A runtime for a test that has its game in the same process.</summary>
    public sealed class GuaContext : GuaRuntime
    {
        private const int PollIntervalMs = 10;

        /// <summary>Waits until a World object matches, and returns the first. Something else must publish frames meanwhile.</summary>
        /// <exception cref="ArgumentException">The selector is not valid.</exception>
        /// <exception cref="TimeoutException">None came to match.</exception>
        public async Task<GuaWorldObject> WaitForWorldObjectAsync(
            GuaWorldSelector selector, TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            TimeSpan allowed = timeout ?? TimeSpan.FromMilliseconds(GuaLimits.DefaultWaitTimeoutMs);
            var watch = Stopwatch.StartNew();
            while (true)
            {
                GuaWorldQueryResult result = QueryWorldObjects(selector);
                if (!result.Valid)
                {
                    throw new ArgumentException(result.Error, nameof(selector));
                }

                if (result.Matches.Count > 0)
                {
                    return result.Matches[0];
                }

                if (watch.Elapsed >= allowed)
                {
                    throw new TimeoutException($"No World object matched {selector.ToJson()} within {allowed.TotalSeconds:0.###} s.");
                }

                await Task.Delay(PollIntervalMs, cancellationToken).ConfigureAwait(false);
            }
        }
    }
}
