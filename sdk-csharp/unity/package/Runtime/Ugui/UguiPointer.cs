using System.Collections.Generic;
using UnityEngine;
using UnityEngine.EventSystems;

namespace Gua.Unity
{
    /// <summary>Sends uGUI's pointer events in an input module's order, whichever module the game uses.</summary>
    internal sealed class UguiPointer : Pointer
    {
        private const int MouseId = -1;
        private const int FingerId = 0;

        private static readonly List<RaycastResult> Hits = new();

        /// <summary>What the pointer is over, from the innermost outwards. It stays there between requests.</summary>
        private static readonly List<GameObject> Hovered = new();

        private readonly PointerEventData _data = new(EventSystem.current) { pointerId = MouseId };

        private GameObject Under => _data.pointerCurrentRaycast.gameObject;

        /// <summary>What is at a point, front first. The list is reused.</summary>
        public static List<RaycastResult> Raycast(Vector2 point)
        {
            Hits.Clear();
            if (EventSystem.current != null)
            {
                EventSystem.current.RaycastAll(new PointerEventData(EventSystem.current) { position = UguiGeometry.Flip(point) }, Hits);
            }

            return Hits;
        }

        public override void Move(Vector2 point)
        {
            (_data.delta, _data.position) = (UguiGeometry.Flip(point) - _data.position, UguiGeometry.Flip(point));
            _data.pointerCurrentRaycast = Raycast(point).Count > 0 ? Hits[0] : default;
            Hover();
            if (_data.pointerDrag == null)
            {
                return;
            }

            if (!_data.dragging)
            {
                _data.dragging = true;
                _data.eligibleForClick = _data.pointerPress == _data.pointerDrag;
                ExecuteEvents.Execute(_data.pointerDrag, _data, ExecuteEvents.beginDragHandler);
            }

            ExecuteEvents.Execute(_data.pointerDrag, _data, ExecuteEvents.dragHandler);
        }

        public override void Down(Kind kind, int clicks)
        {
            _data.button = kind == Kind.Secondary ? PointerEventData.InputButton.Right : PointerEventData.InputButton.Left;
            (_data.pointerId, _data.clickCount, _data.eligibleForClick) = (kind == Kind.Finger ? FingerId : MouseId, clicks, true);
            (_data.pressPosition, _data.pointerPressRaycast) = (_data.position, _data.pointerCurrentRaycast);
            if (EventSystem.current != null && ExecuteEvents.GetEventHandler<ISelectHandler>(Under) != EventSystem.current.currentSelectedGameObject)
            {
                EventSystem.current.SetSelectedGameObject(null, _data);
            }

            _data.pointerClick = ExecuteEvents.GetEventHandler<IPointerClickHandler>(Under);
            _data.pointerDrag = ExecuteEvents.GetEventHandler<IDragHandler>(Under);
            GameObject pressed = ExecuteEvents.ExecuteHierarchy(Under, _data, ExecuteEvents.pointerDownHandler);
            _data.pointerPress = pressed == null ? _data.pointerClick : pressed;
            ExecuteEvents.Execute(_data.pointerDrag, _data, ExecuteEvents.initializePotentialDrag);
        }

        public override void Up()
        {
            _data.pointerCurrentRaycast = Raycast(UguiGeometry.Flip(_data.position)).Count > 0 ? Hits[0] : default;
            ExecuteEvents.Execute(_data.pointerPress, _data, ExecuteEvents.pointerUpHandler);
            if (_data.eligibleForClick && _data.pointerClick == ExecuteEvents.GetEventHandler<IPointerClickHandler>(Under))
            {
                ExecuteEvents.Execute(_data.pointerClick, _data, ExecuteEvents.pointerClickHandler);
            }

            if (_data.dragging)
            {
                ExecuteEvents.ExecuteHierarchy(Under, _data, ExecuteEvents.dropHandler);
                ExecuteEvents.Execute(_data.pointerDrag, _data, ExecuteEvents.endDragHandler);
            }

            (_data.pointerPress, _data.pointerDrag, _data.dragging) = (null, null, false);
        }

        private void Hover()
        {
            var over = new List<GameObject>();
            for (Transform? step = Under == null ? null : Under.transform; step != null; step = step.parent)
            {
                over.Add(step.gameObject);
            }

            List<GameObject> left = Hovered.FindAll(old => old != null && !over.Contains(old)), entered = over.FindAll(now => !Hovered.Contains(now));
            Hovered.Clear();
            Hovered.AddRange(over);
            _data.pointerEnter = Under;
            left.ForEach(old => ExecuteEvents.Execute(old, _data, ExecuteEvents.pointerExitHandler));
            entered.ForEach(now => ExecuteEvents.Execute(now, _data, ExecuteEvents.pointerEnterHandler));
            over.ForEach(now => ExecuteEvents.Execute(now, _data, ExecuteEvents.pointerMoveHandler));
        }
    }
}
