using System;
using System.Collections.Generic;
using System.Drawing;

// A toy UI toolkit, which stands in for your engine. It knows nothing of Gua.
namespace ToyUi
{
    internal class Widget
    {
        /// <summary>The game's handlers.</summary>
        public event Action? Changed, Focused;

        public string Id { get; set; } = "";
        public string Label { get; set; } = "";
        public Widget? Parent { get; set; }
        public bool IsHidden { get; set; }
        public bool IsDisabled { get; set; }
        public Color? Color { get; set; }

        /// <summary>From the parent's top left corner.</summary>
        public RectangleF Rect { get; set; }

        public RectangleF Bounds => Parent == null ? Rect : new(Parent.Bounds.Location + new SizeF(Rect.Location), Rect.Size);
        public bool IsVisible => !IsHidden && Parent?.IsVisible != false;

        /// <summary>A control takes the focus, and stops the pointer.</summary>
        public bool IsControl => this is Button or Checkbox or Slider;

        public bool IsWithin(Widget other) => this == other || Parent?.IsWithin(other) == true;
        public void OnFocused() => Focused?.Invoke();
        public virtual void OnClicked() { }
        protected void OnChanged() => Changed?.Invoke();
    }

    internal sealed class Caption : Widget { }

    internal sealed class Button : Widget
    {
        public override void OnClicked() => OnChanged();
    }

    internal sealed class Checkbox : Widget
    {
        public bool IsChecked { get; set; }

        public override void OnClicked()
        {
            IsChecked = !IsChecked;
            OnChanged();
        }
    }

    internal sealed class Slider : Widget
    {
        public Slider(double min, double max, double step, double value) => (Min, Max, Step, Value) = (min, max, step, value);

        public double Min { get; }
        public double Max { get; }
        public double Step { get; }
        public double Value { get; private set; }

        public void MoveTo(double number)
        {
            double old = Value;
            Value = Math.Min(Min + (Math.Round((number - Min) / Step) * Step), Max);
            if (Value != old)
            {
                OnChanged();
            }
        }
    }

    internal sealed class Window
    {
        public static readonly Rectangle Area = new(0, 0, 640, 480);

        /// <summary>From back to front, and so parents first.</summary>
        public List<Widget> Widgets { get; } = new();

        public Widget? Focus { get; private set; }

        public Widget? Find(string? id) => Widgets.Find(widget => widget.Id == id);

        public Widget? HitTest(PointF point) =>
            Widgets.FindLast(widget => widget.IsControl && widget.IsVisible && PartInside(widget).Contains(point));

        /// <summary>Finds a point at which the pointer reaches the widget, or else what is in the way, if anything.</summary>
        public bool TryReach(Widget widget, out PointF point, out Widget? cover)
        {
            RectangleF box = PartInside(widget);
            float[] spots = { 0.5f, 0.1f, 0.9f };
            (point, cover) = (default, null);
            for (int spot = 0; spot < 9 && !box.IsEmpty; spot++)
            {
                point = new PointF(box.X + (box.Width * spots[spot % 3]), box.Y + (box.Height * spots[spot / 3]));
                Widget? hit = HitTest(point);
                if (hit == widget)
                {
                    return true;
                }

                cover ??= hit;
            }

            return false;
        }

        public void Click(PointF point)
        {
            if (HitTest(point) is { IsDisabled: false } widget)
            {
                widget.OnClicked();
            }
        }

        public void MoveFocus(Widget widget)
        {
            if (Focus != widget)
            {
                Focus = widget;
                widget.OnFocused();
            }
        }

        /// <summary>RGBA, with the top row first.</summary>
        public byte[] Paint()
        {
            byte[] pixels = new byte[Area.Width * Area.Height * 4];
            Fill(Area, Color.Black);
            foreach (Widget widget in Widgets)
            {
                if (widget is { IsVisible: true, Color: Color color })
                {
                    Fill(Rectangle.Round(PartInside(widget)), color);
                }
            }

            return pixels;

            void Fill(Rectangle box, Color color)
            {
                byte[] rgba = { color.R, color.G, color.B, color.A };
                for (int y = box.Top; y < box.Bottom; y++)
                {
                    for (int x = box.Left; x < box.Right; x++)
                    {
                        rgba.CopyTo(pixels, ((y * Area.Width) + x) * 4);
                    }
                }
            }
        }

        private static RectangleF PartInside(Widget widget) => RectangleF.Intersect(widget.Bounds, Area);
    }
}
