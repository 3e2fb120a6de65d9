using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>The controls of the last collected frame, by id and by the engine's object.</summary>
    internal sealed class ControlTree
    {
        private readonly Scenes _scenes;
        private readonly UguiWalk _ugui = new();
        private readonly ToolkitWalk _toolkit = new();
        private readonly Dictionary<string, Control> _byId = new();
        private readonly Dictionary<string, int> _lastCopy = new();
        private Dictionary<(object Subject, int Row), Control> _now = new();
        private Dictionary<(object Subject, int Row), Control> _before = new();
        private GuaRuntime? _runtime;
        private bool _hasFocus;

        public ControlTree(Scenes scenes)
        {
            _scenes = scenes;
        }

        public List<UIDocument> Documents { get; private set; } = new();

        /// <summary>Looked up afresh, as an action may have moved the focus since the last frame.</summary>
        public Control? Focused => Nearest(UguiWalk.Selected) ?? Nearest(ToolkitWalk.FocusedIn(Documents));

        public Control? Find(string id) => _byId.GetValueOrDefault(id);

        /// <summary>The control of an object, or else of its closest ancestor that has one.</summary>
        public Control? Nearest(object? subject)
        {
            for (; subject != null; subject = subject is Transform transform ? transform.parent : ((VisualElement)subject).hierarchy.parent)
            {
                if (_now.TryGetValue((subject, -1), out Control control))
                {
                    return control;
                }
            }

            return null;
        }

        public void Collect(GuaRuntime runtime)
        {
            (_runtime, _hasFocus, _before, _now) = (runtime, false, _now, _before);
            _now.Clear();
            _byId.Clear();
            _lastCopy.Clear();
            _ugui.Collect(_scenes.Find<Canvas>(), this);
            Documents = _scenes.Find<UIDocument>();
            _toolkit.Collect(Documents, this);
        }

        /// <summary>The last frame's control for an object or one of its rows, unless it has moved to another parent.</summary>
        public Control? Recall(object subject, Control? parent, int row = -1) =>
            _before.TryGetValue((subject, row), out Control control) && control.Parent == parent ? control : null;

        /// <summary>Describes a control. One that throws is a hidden panel, so that it does not cost the frame.</summary>
        public static GuaNodeDescriptor Read(Control control)
        {
            try
            {
                return control.Describe();
            }
            catch (Exception bug)
            {
                Report(control, $"Gua cannot describe {control.Path}: {bug}");
                return new GuaNodeDescriptor("", GuaRole.Panel.Name(), "", default, Visible: false);
            }
        }

        public void Add(object subject, Control control, GuaNodeDescriptor node, int row = -1)
        {
            string wanted = node.Id.Length > 0 ? node.Id : control.Path;
            string id = wanted;
            while (_byId.ContainsKey(id))
            {
                int copy = _lastCopy[wanted] = _lastCopy.GetValueOrDefault(wanted, 1) + 1;
                id = $"{wanted}~{copy}";
            }

            if (node.Id.Length > 0 && id != wanted)
            {
                Report(control, $"Gua found a second control with the id {wanted}, and calls it {id}.");
            }

            (control.Id, control.Order) = (id, _byId.Count);
            (node.Id, node.ParentId) = (id, control.Parent?.Id);

            // Each panel of UI Toolkit keeps a focus of its own.
            node.Focused = _hasFocus && node.Focused == true ? false : node.Focused;
            _hasFocus |= node.Focused == true;
            _byId[id] = control;
            _now[(subject, row)] = control;
            _runtime!.RegisterNode(node);
        }

        private static void Report(Control control, string trouble)
        {
            if (!control.IsReported)
            {
                control.IsReported = true;
                Debug.LogWarning(trouble);
            }
        }
    }
}
