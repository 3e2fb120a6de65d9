// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.EventSystems
{
    public enum EventTriggerType { PointerEnter, PointerExit, PointerDown, PointerUp, PointerClick, Drag, Drop, Select, Other }

    /// <summary>One method stands in for each handler's own.</summary>
    public interface IEventSystemHandler { void Handle(EventTriggerType type, BaseEventData data); }
    public interface IPointerClickHandler : IEventSystemHandler { }
    public interface ISelectHandler : IEventSystemHandler { }
    public interface IDragHandler : IEventSystemHandler { }
    public struct RaycastResult { public GameObject gameObject; }
    public class BaseEventData { }

    public class PointerEventData : BaseEventData
    {
        public GameObject pointerEnter, pointerPress, pointerClick, pointerDrag;
        public RaycastResult pointerCurrentRaycast, pointerPressRaycast;
        public Vector2 position, delta, pressPosition;
        public int pointerId, clickCount;
        public bool dragging, eligibleForClick;
        public InputButton button;
        public PointerEventData(EventSystem eventSystem) { }
        public enum InputButton { Left, Right }
    }

    public class EventSystem : MonoBehaviour
    {
        public static EventSystem current { get; private set; }
        public GameObject currentSelectedGameObject { get; private set; }
        public void SetSelectedGameObject(GameObject selected, BaseEventData pointer = null)
        {
            if (selected != currentSelectedGameObject) { ExecuteEvents.Execute(currentSelectedGameObject = selected, pointer, new ExecuteEvents.EventFunction<ISelectHandler>(EventTriggerType.Select)); }
        }
        public void RaycastAll(PointerEventData eventData, List<RaycastResult> results)
        {
            results.Clear();
            Engine.Active<UI.Graphic>().FindAll(graphic => graphic.raycastTarget && graphic.Covers(eventData.position))
                .ForEach(graphic => results.Insert(0, new RaycastResult { gameObject = graphic.gameObject }));
        }
        private void OnEnable() => current = this;
    }

    public static class ExecuteEvents
    {
        public static readonly EventFunction<ISelectHandler> pointerEnterHandler = new(EventTriggerType.PointerEnter), pointerExitHandler = new(EventTriggerType.PointerExit),
            pointerDownHandler = new(EventTriggerType.PointerDown), pointerUpHandler = new(EventTriggerType.PointerUp), pointerMoveHandler = new(EventTriggerType.Other);
        public static readonly EventFunction<IPointerClickHandler> pointerClickHandler = new(EventTriggerType.PointerClick);
        public static readonly EventFunction<IDragHandler> initializePotentialDrag = new(EventTriggerType.Other), beginDragHandler = new(EventTriggerType.Other),
            dragHandler = new(EventTriggerType.Drag), endDragHandler = new(EventTriggerType.Other), dropHandler = new(EventTriggerType.Drop);
        /// <summary>As in uGUI, a handler's exception is logged, not thrown.</summary>
        public static void Execute<T>(GameObject target, BaseEventData data, EventFunction<T> functor) where T : IEventSystemHandler
        {
            foreach (Component part in target != null && target.activeInHierarchy ? target.Parts.ToArray() : new Component[0])
            {
                try { if (part is T handler) { handler.Handle(functor.Type, data); } }
                catch (Exception bug) { Debug.LogException(bug); }
            }
        }
        public static GameObject ExecuteHierarchy<T>(GameObject root, BaseEventData data, EventFunction<T> functor) where T : IEventSystemHandler
        {
            GameObject handler = GetEventHandler<T>(root);
            Execute(handler, data, functor);
            return handler;
        }
        public static GameObject GetEventHandler<T>(GameObject root) where T : IEventSystemHandler => root == null ? null : (root.transform.GetComponentInParent<T>(false) as Component)?.gameObject;
        public sealed class EventFunction<T> { internal readonly EventTriggerType Type; internal EventFunction(EventTriggerType type) { Type = type; } }
    }

    public class EventTrigger : MonoBehaviour, IPointerClickHandler, ISelectHandler, IDragHandler
    {
        public List<Entry> triggers = new();
        void IEventSystemHandler.Handle(EventTriggerType type, BaseEventData data) => triggers.FindAll(entry => entry.eventID == type).ForEach(entry => entry.callback.Invoke(data));
        public class Entry { public EventTriggerType eventID; public UnityEvent<BaseEventData> callback = new(); }
    }
}
