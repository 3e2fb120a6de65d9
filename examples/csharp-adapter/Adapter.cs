using System;
using System.Drawing;
using System.Globalization;
using Gua.Core;
using Gua.Runtime;

namespace ToyUi
{
    /// <summary>The adapter. It reads widgets and injects input; parsing, checking and waiting are the runtime's.</summary>
    internal static class Adapter
    {
        public static bool Start(GuaRuntime gua)
        {
            gua.SetAdapterVersion("toy_ui", "1.0");
            gua.SetAdapterHooks(GuaAdapterHook.HitTest, GuaAdapterHook.EngineStep);
            return gua.StartInspectorBridge();
        }

        /// <summary>Call this in every frame, after the game's update.</summary>
        public static void EndFrame(GuaRuntime gua, Window window)
        {
            if (gua.WantsTree)
            {
                gua.BeginFrame("main");
                window.Widgets.ForEach(widget => gua.RegisterNode(Describe(window, widget)));
                gua.EndFrame();
            }
            else
            {
                gua.SkipFrame();
            }

            do
            {
                while (gua.TryTakeRequest(out GuaAdapterRequest? request))
                {
                    try
                    {
                        Serve(gua, window, request);
                    }
                    catch (Exception bug)
                    {
                        gua.FailRequest(request, bug);
                    }
                }

                if (gua.TryConsumeScreenshotRequest(out GuaScreenshotRequest capture))
                {
                    gua.CompleteScreenshot(capture, window.Paint(), Window.Area.Width, Window.Area.Height);
                }
            }
            while (!gua.MayRunFrame(TimeSpan.FromMilliseconds(20)));
        }

        private static GuaNodeDescriptor Describe(Window window, Widget widget)
        {
            RectangleF box = widget.Bounds;
            var slider = widget as Slider;
            return new GuaNodeDescriptor(
                widget.Id,
                widget switch { Caption => "text", Button => "button", Checkbox => "checkbox", Slider => "slider", _ => "panel" },
                widget.Label,
                new GuaBounds(box.X, box.Y, box.Width, box.Height),
                Visible: widget.IsVisible,
                Enabled: !widget.IsDisabled,
                ParentId: widget.Parent?.Id,
                Text: widget is Caption ? widget.Label : null,
                Value: slider?.Value.ToString(CultureInfo.InvariantCulture),
                Focused: widget.IsControl ? window.Focus == widget : null,
                Checked: (widget as Checkbox)?.IsChecked,
                RangeValue: slider?.Value,
                RangeMin: slider?.Min,
                RangeMax: slider?.Max);
        }

        /// <summary>Performs one request and ends it, with exactly one call of the runtime.</summary>
        private static bool Serve(GuaRuntime gua, Window window, GuaAdapterRequest request)
        {
            if (request.Operation is GuaPressKeyOperation)
            {
                // Your toolkit would get the key here. None of this one's widgets takes any.
                return gua.CompleteRequest(request);
            }

            // The runtime has checked the last frame, but an earlier request may have changed things since.
            Widget? target = window.Find(request.NodeId);
            if (target is not { IsVisible: true, IsDisabled: false })
            {
                GuaActionError error = target == null ? GuaActionError.NodeNotFound
                    : target.IsVisible ? GuaActionError.Disabled : GuaActionError.Hidden;
                return gua.FailRequest(request, error, "it changed after the request");
            }

            bool isReached = window.TryReach(target, out PointF point, out Widget? cover);
            switch (request.Operation, target)
            {
                case (GuaFocusOperation, _):
                    window.MoveFocus(target);
                    break;
                case var _ when !isReached:
                    return cover == null
                        ? gua.FailRequest(request, GuaActionError.Hidden, "it is outside the window")
                        : gua.FailRequestAsCovered(request, cover.Id);
                case (GuaSetCheckedOperation set, Checkbox box) when box.IsChecked == set.Checked:
                    break;
                case (GuaClickOperation or GuaSetCheckedOperation, _):
                    window.Click(point);
                    break;
                case (GuaSetNumberOperation set, Slider slider):
                    slider.MoveTo(set.Number);
                    break;
                default:
                    return gua.FailRequest(request, GuaActionError.Unsupported, "the toolkit cannot");
            }

            return gua.CompleteRequest(request);
        }
    }
}
