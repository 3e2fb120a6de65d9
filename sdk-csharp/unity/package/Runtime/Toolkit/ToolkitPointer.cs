using UnityEngine;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>Sends pointer events to a panel, which picks their target as it would for a real device.</summary>
    internal sealed class ToolkitPointer : Pointer
    {
        private readonly IPanel _panel;
        private Vector2 _position;
        private Kind _kind;
        private int _clicks;
        private bool _isDown;

        public ToolkitPointer(IPanel panel)
        {
            _panel = panel;
        }

        public override void Move(Vector2 point)
        {
            Vector2 from = _position;
            _position = RuntimePanelUtils.ScreenToPanel(_panel, point);
            Event mouse = Mouse(_isDown ? EventType.MouseDrag : EventType.MouseMove);
            mouse.delta = _isDown ? _position - from : Vector2.zero;
            Send(PointerMoveEvent.GetPooled(mouse));
        }

        public override void Down(Kind kind, int clicks)
        {
            (_kind, _clicks, _isDown) = (kind, clicks, true);
            Send(kind == Kind.Finger ? PointerDownEvent.GetPooled(Finger(TouchPhase.Began)) : PointerDownEvent.GetPooled(Mouse(EventType.MouseDown)));
        }

        public override void Up()
        {
            _isDown = false;
            Send(_kind == Kind.Finger ? PointerUpEvent.GetPooled(Finger(TouchPhase.Ended)) : PointerUpEvent.GetPooled(Mouse(EventType.MouseUp)));
        }

        private Event Mouse(EventType type) =>
            new() { type = type, mousePosition = _position, button = _kind == Kind.Secondary ? 1 : 0, clickCount = _clicks };

        private Touch Finger(TouchPhase phase) => new() { position = _position, phase = phase, tapCount = 1 };

        private void Send(EventBase pooled)
        {
            using (pooled)
            {
                _panel.visualTree.SendEvent(pooled);
            }
        }
    }
}
