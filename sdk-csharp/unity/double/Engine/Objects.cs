// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>As in Unity, a destroyed object equals null, and throws when it is used.</summary>
    public class Object
    {
        internal bool IsDestroyed;
        public virtual string name { get; set; }
        public static bool operator ==(Object a, Object b) => ReferenceEquals(a?.IsDestroyed == false ? a : null, b?.IsDestroyed == false ? b : null);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public static void Destroy(Object target) => Engine.Doomed.Add(target);
        public static void DestroyImmediate(Object target) => (target as GameObject)?.End();
        public static void DontDestroyOnLoad(Object target) => ((GameObject)target).IsPersistent = true;
        public static T FindAnyObjectByType<T>() where T : Object => Engine.Active<T>().FirstOrDefault();
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>(); }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Parts = new();
        internal bool IsPersistent;
        public GameObject(string name, params Type[] components)
        {
            this.name = name;
            Parts.Add(transform = components.Contains(typeof(RectTransform)) ? new RectTransform() : new Transform());
            transform.Owner = this;
            Engine.Roots.Add(transform);
            Array.ForEach(Array.FindAll(components, type => type != typeof(RectTransform)), type => Add(type));
        }
        public Transform transform { get; }
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && !IsDestroyed && transform.parent?.Owner.activeInHierarchy != false;
        public Scene scene => transform.parent?.Owner.scene ?? (IsPersistent ? new Scene { IsPersistent = true, isLoaded = true } : SceneManager.GetActiveScene());
        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));
        public T GetComponent<T>() => TryGetComponent(out T part) ? part : default;
        public bool TryGetComponent<T>(out T component)
        {
            foreach (Component part in Parts) { if (part is T found) { component = found; return true; } }
            component = default;
            return false;
        }
        public void GetComponentsInChildren<T>(bool includeInactive, List<T> results) { results.Clear(); Gather(includeInactive, results); }
        public void SetActive(bool value) { activeSelf = value; Sync(); }
        internal void Gather<T>(bool includeInactive, List<T> results)
        {
            if (!includeInactive && !activeSelf) { return; }
            foreach (Component part in Parts) { if (part is T found) { results.Add(found); } }
            foreach (Transform child in transform.Children) { child.Owner.Gather(includeInactive, results); }
        }
        internal void End()
        {
            SetActive(false);
            transform.Children.ToList().ForEach(child => child.Owner.End());
            Parts.ForEach(part => (part as MonoBehaviour)?.Call("OnDestroy"));
            transform.Siblings.Remove(transform);
            Parts.ForEach(part => part.IsDestroyed = true);
            IsDestroyed = true;
        }
        private void Sync()
        {
            Parts.ToList().ForEach(part => (part as MonoBehaviour)?.Sync());
            transform.Children.ForEach(child => child.Owner.Sync());
        }
        private Component Add(Type type)
        {
            var part = (Component)Activator.CreateInstance(type, true);
            part.Owner = this;
            Parts.Add(part);
            (part as MonoBehaviour)?.Sync();
            return part;
        }
    }

    public class Component : Object
    {
        internal GameObject Owner;
        public GameObject gameObject => IsDestroyed ? throw new InvalidOperationException("The object has been destroyed.") : Owner;
        public Transform transform => gameObject.transform;
        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public T GetComponentInParent<T>(bool includeInactive) => TryGetComponent(out T found) || transform.parent == null ? found : transform.parent.GetComponentInParent<T>(includeInactive);
        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) => gameObject.GetComponentsInChildren(includeInactive, result);
    }

    public class Behaviour : Component
    {
        private bool _isEnabled = true;
        public bool enabled { get => _isEnabled; set { _isEnabled = value; (this as MonoBehaviour)?.Sync(); } }
    }

    public class MonoBehaviour : Behaviour
    {
        private static readonly Dictionary<(Type, string), MethodInfo> Messages = new();
        internal readonly List<IEnumerator> Routines = new();
        internal bool IsAwake;
        public void StartCoroutine(IEnumerator routine) { routine.MoveNext(); Routines.Add(routine); }
        public void StopAllCoroutines() => Routines.Clear();
        internal void Sync()
        {
            if (IsAwake != (enabled && Owner.activeInHierarchy)) { Call((IsAwake = !IsAwake) ? "OnEnable" : "OnDisable"); }
        }
        internal void Call(string message)
        {
            if (!Messages.TryGetValue((GetType(), message), out MethodInfo method))
            {
                method = Messages[(GetType(), message)] = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
            }
            try { method?.Invoke(this, null); }
            catch (TargetInvocationException thrown) { Debug.LogException(thrown.InnerException); }
        }
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new();
        public Transform parent { get; private set; }
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public int childCount => Children.Count;
        internal List<Transform> Siblings => parent?.Children ?? Engine.Roots;
        public Transform GetChild(int index) => Children[index];
        public int GetSiblingIndex() => Siblings.IndexOf(this);
        public bool IsChildOf(Transform parent) => this == parent || this.parent?.IsChildOf(parent) == true;
        public void SetParent(Transform parent, bool worldPositionStays) { Siblings.Remove(this); this.parent = parent; Siblings.Add(this); }
        public Vector3 InverseTransformPoint(Vector3 position) => ((Vector2)position - ((RectTransform)this).Corner) / ((RectTransform)this).Scale;
    }

    /// <summary>Always anchored at, and pivoted on, the top left. The world is an overlay canvas's: screen pixels, y up.</summary>
    public sealed class RectTransform : Transform
    {
        public Vector2 anchorMin, anchorMax, pivot, anchoredPosition, sizeDelta;
        public Rect rect => new(new Vector2(0, -Size.y), Size);
        internal float Scale => parent is RectTransform above ? above.Scale : Owner.GetComponent<Canvas>()?.scaleFactor ?? 1;
        internal Vector2 Corner => parent is RectTransform above ? above.Corner + anchoredPosition * Scale : new Vector2(0, Screen.height);
        internal Rect OnScreen => new(Corner + rect.min * Scale, Size * Scale);
        private Vector2 Size => parent is RectTransform ? sizeDelta : new Vector2(Screen.width, Screen.height) / Scale;
        public void GetWorldCorners(Vector3[] corners)
        {
            Rect box = OnScreen;
            (corners[0], corners[1], corners[2], corners[3]) = (box.min, new Vector2(box.xMin, box.yMax), box.max, new Vector2(box.xMax, box.yMin));
        }
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal bool IsPersistent;
        internal int Handle;
        public bool isLoaded { get; internal set; }
        public string name => IsPersistent ? "DontDestroyOnLoad" : "Main";
        public string path => IsPersistent ? name : "Assets/Main.unity";
        public static bool operator ==(Scene a, Scene b) => a.Equals(b);
        public static bool operator !=(Scene a, Scene b) => !a.Equals(b);
        public void GetRootGameObjects(List<GameObject> roots)
        {
            roots.Clear();
            foreach (Transform root in Engine.Roots) { if (root.Owner.IsPersistent == IsPersistent) { roots.Add(root.Owner); } }
        }
        public override bool Equals(object other) => other is Scene scene && (scene.IsPersistent, scene.Handle) == (IsPersistent, Handle);
        public override int GetHashCode() => IsPersistent.GetHashCode();
    }

    public static class SceneManager
    {
        private static Scene _active = new() { isLoaded = true };
        public static int sceneCount => 1;
        public static Scene GetActiveScene() => _active;
        public static Scene CreateScene(string sceneName) => new() { isLoaded = true, Handle = _active.Handle + 1 };
        public static void SetActiveScene(Scene scene) => _active = scene;
        public static Scene GetSceneAt(int index) => GetActiveScene();
    }
}
