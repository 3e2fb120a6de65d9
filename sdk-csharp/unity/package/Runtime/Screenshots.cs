using System;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Gua.Unity
{
    /// <summary>What there is to capture at the end of a frame.</summary>
    internal enum Picture
    {
        Drawn,
        NotDrawn,
        Headless,
    }

    /// <summary>Copies the screen for clients. The runtime encodes it, off the game's thread.</summary>
    internal static class Screenshots
    {
        public static void Serve(GuaRuntime runtime, Picture picture)
        {
            if (!runtime.TryConsumeScreenshotRequest(out GuaScreenshotRequest request))
            {
                return;
            }

            Texture2D? screen = picture == Picture.Drawn ? ScreenCapture.CaptureScreenshotAsTexture() : null;
            if (screen == null)
            {
                runtime.CompleteScreenshot(
                    request, picture == Picture.Headless ? GuaScreenshotAvailability.Headless : GuaScreenshotAvailability.RenderingDisabled);
                return;
            }

            runtime.CompleteScreenshot(request, TopDown(screen.GetPixels32(), screen.width), screen.width, screen.height);

            // Destroy would wait for the next frame, which a frozen game does not run.
            Object.DestroyImmediate(screen);
        }

        /// <summary>Unity's rows run from the bottom, and its alpha is whatever the shaders left there.</summary>
        private static byte[] TopDown(Color32[] pixels, int width)
        {
            byte[] rgba = new byte[pixels.Length * 4];
            int at = 0;
            for (int row = pixels.Length - width; row >= 0; row -= width)
            {
                foreach (Color32 pixel in pixels.AsSpan(row, width))
                {
                    (rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]) = (pixel.r, pixel.g, pixel.b, byte.MaxValue);
                    at += 4;
                }
            }

            return rgba;
        }
    }
}
