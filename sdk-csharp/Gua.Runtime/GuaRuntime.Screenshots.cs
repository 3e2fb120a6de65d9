using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Answering captures. A reset or a client's timeout may withdraw one at any moment, so a late answer is no error.
    public unsafe partial class GuaRuntime
    {
        /// <summary>Takes every capture that is ready, as one request.</summary>
        public bool TryConsumeScreenshotRequest(out GuaScreenshotRequest request)
        {
            using var call = Call();
            var taken = new gua_screenshot_request_t { struct_size = (uint)sizeof(gua_screenshot_request_t) };
            bool isTaken = gua_runtime_consume_screenshot_request(call.Runtime, &taken) != 0;
            request = new GuaScreenshotRequest(taken.request_id, taken.session_epoch, taken.after_frame_sequence);
            return isTaken;
        }

        /// <summary>Answers with pixels. They are copied, and encoded as PNG off the game's thread.</summary>
        /// <param name="request">The request to answer.</param>
        /// <param name="rgba">Rows of 8-bit red, green, blue and alpha, top row first.</param>
        /// <param name="width">The pixels in a row.</param>
        /// <param name="height">The rows.</param>
        /// <exception cref="ArgumentException">The pixels do not fill that size.</exception>
        public void CompleteScreenshot(GuaScreenshotRequest request, ReadOnlySpan<byte> rgba, int width, int height)
        {
            using var call = Call();
            fixed (byte* pixels = rgba)
            {
                var size = (UIntPtr)rgba.Length;
                if (gua_runtime_complete_screenshot_rgba(call.Runtime, request.RequestId, pixels, size, width, height) < 0)
                {
                    throw new ArgumentException($"{size} bytes are not {width} by {height} pixels.", nameof(rgba));
                }
            }
        }

        /// <summary>Answers with a PNG as a data URI, or says why there is no image.</summary>
        public void CompleteScreenshot(
            GuaScreenshotRequest request,
            GuaScreenshotAvailability availability,
            string? dataUri = null,
            int width = 0,
            int height = 0) =>
            TryCompleteScreenshot(request, availability, dataUri, width, height);

        /// <summary>Answers with a PNG as a data URI, or says why there is no image.</summary>
        /// <returns>False if nobody is waiting for it any more.</returns>
        public bool TryCompleteScreenshot(
            GuaScreenshotRequest request,
            GuaScreenshotAvailability availability,
            string? dataUri = null,
            int width = 0,
            int height = 0)
        {
            using var call = Call();
            return gua_runtime_complete_screenshot_request(
                call.Runtime, request.RequestId, (int)availability, call.CString(dataUri), width, height) != 0;
        }
    }
}
