using UnityEngine;
using UnityEngine.UI;

namespace Gua.Unity
{
    /// <summary>Where uGUI's rectangles are, on the screen and in a scroll view. Unity's y grows upwards, and Gua's downwards.</summary>
    internal static class UguiGeometry
    {
        private static readonly Vector3[] Corners = new Vector3[4];

        /// <summary>From Unity's screen to Gua's, or back.</summary>
        public static Vector2 Flip(Vector2 point) => new(point.x, Screen.height - point.y);

        public static Camera? CameraOf(Canvas canvas) => canvas.renderMode switch
        {
            RenderMode.ScreenSpaceOverlay => null,
            RenderMode.WorldSpace when canvas.worldCamera == null => Camera.main,
            _ => canvas.worldCamera,
        };

        /// <summary>The upright box around the four corners: on Gua's screen, or within another rectangle.</summary>
        public static (Vector2 Min, Vector2 Max) Box(RectTransform rect, Camera? camera, RectTransform? within = null)
        {
            rect.GetWorldCorners(Corners);
            (Vector2 min, Vector2 max) = (Vector2.positiveInfinity, Vector2.negativeInfinity);
            foreach (Vector3 corner in Corners)
            {
                Vector2 point = within == null ? Flip(RectTransformUtility.WorldToScreenPoint(camera, corner)) : (Vector2)within.InverseTransformPoint(corner);
                (min, max) = (Vector2.Min(min, point), Vector2.Max(max, point));
            }

            return (min, max);
        }

        public static Vector2 ScrollMax(ScrollRect view) =>
            view.content == null ? Vector2.zero : Vector2.Max(view.content.rect.size - Viewport(view).rect.size, Vector2.zero)
                * new Vector2(view.horizontal ? 1 : 0, view.vertical ? 1 : 0);

        public static Vector2 ScrollOffset(ScrollRect view) =>
            view.content == null ? Vector2.zero : new Vector2(view.horizontalNormalizedPosition, 1 - view.verticalNormalizedPosition) * ScrollMax(view);

        public static void ScrollBy(ScrollRect view, Vector2 distance)
        {
            (Vector2 offset, Vector2 max) = (ScrollOffset(view) + distance, ScrollMax(view));
            view.StopMovement();
            if (max.x > 0 && distance.x != 0)
            {
                view.horizontalNormalizedPosition = Mathf.Clamp01(offset.x / max.x);
            }

            if (max.y > 0 && distance.y != 0)
            {
                view.verticalNormalizedPosition = 1 - Mathf.Clamp01(offset.y / max.y);
            }
        }

        /// <summary>Scrolls every view above a rectangle as little as shows it. True if any had to move.</summary>
        public static bool Reveal(RectTransform rect)
        {
            bool hasMoved = false;
            for (Transform above = rect.parent; above != null; above = above.parent)
            {
                if (above.TryGetComponent(out ScrollRect view) && view.content != null && rect != view.content && rect.IsChildOf(view.content))
                {
                    Rect window = Viewport(view).rect;
                    (Vector2 min, Vector2 max) = Box(rect, null, Viewport(view));
                    Vector2 before = ScrollOffset(view);
                    ScrollBy(view, new Vector2(Overhang(min.x - window.xMin, max.x - window.xMax), Overhang(window.yMax - max.y, window.yMin - min.y)));
                    hasMoved |= ScrollOffset(view) != before;
                }
            }

            return hasMoved;
        }

        private static float Overhang(float start, float end) => start < 0 ? start : Mathf.Min(start, Mathf.Max(end, 0));

        private static RectTransform Viewport(ScrollRect view) => view.viewport == null ? (RectTransform)view.transform : view.viewport;
    }
}
