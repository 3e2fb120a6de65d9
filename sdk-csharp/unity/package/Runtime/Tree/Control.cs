using System;
using System.Collections.Generic;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>One node of the tree, and the way to operate it. Points are Gua's: pixels from the top left.</summary>
    internal abstract class Control
    {
        private const float LineHeight = 40;

        private string? _path;
        private bool _isSensitive;
        private (double Number, string Text) _value = (0, "0");

        /// <summary>The id under which it was last published.</summary>
        public string Id { get; set; } = "";

        public Control? Parent { get; set; }

        /// <summary>Its place in the last frame.</summary>
        public int Order { get; set; }

        /// <summary>Whether its trouble is in the log already.</summary>
        public bool IsReported { get; set; }

        /// <summary>Made once, so that it stays when siblings come and go.</summary>
        public string Path => _path ??= MakePath();

        public abstract bool IsAlive { get; }

        /// <summary>The id is the game's name for it, or empty. The parent is left to the tree.</summary>
        public abstract GuaNodeDescriptor Describe();

        /// <summary>Scrolls it into view. True if it is there only after the next layout.</summary>
        public abstract bool Reveal();

        /// <summary>Asks the engine whether a pointer there gets to it, and if not, which object is in the way.</summary>
        public abstract bool IsAt(Vector2 point, ControlTree tree, out Control? cover);

        /// <summary>A pointer of its own UI system.</summary>
        public abstract Pointer CreatePointer();

        /// <summary>True if it is a textbox that was not focused, which takes keys only from the next frame.</summary>
        public abstract bool Focus();

        public abstract void MoveCaretToEnd();

        public abstract void Send(Keystroke key);

        /// <summary>Performs an action that needs no pointer. False if it has no such action.</summary>
        public abstract bool TryApply(GuaOperation operation);

        protected static GuaBounds BoundsOf(Vector2 min, Vector2 max) =>
            new(Numbers.Tidy(min.x), Numbers.Tidy(min.y), Math.Max(0, Numbers.Tidy(max.x - min.x)), Math.Max(0, Numbers.Tidy(max.y - min.y)));

        /// <summary>The accessible name stays, if there is one.</summary>
        protected static void Name(ref GuaNodeDescriptor node, GuaRole role, string? caption = null) =>
            (node.Role, node.Label) = (role.Name(), Labels.First(node.Label, caption) ?? "");

        protected static void SetToggle(ref GuaNodeDescriptor node, bool isRadio, string? caption, bool isOn)
        {
            Name(ref node, isRadio ? GuaRole.Radio : GuaRole.Checkbox, caption);
            (node.Text, node.Checked, node.Value) = (caption, isOn, isOn ? bool.TrueString : bool.FalseString);
        }

        protected static void SetTextBox(ref GuaNodeDescriptor node, string? content, bool isSecret, bool isReadOnly, int anchor, int caret)
        {
            node.Text = node.Value = content ?? "";
            node.Sensitive |= isSecret;
            node.Enabled &= !isReadOnly;
            if (!node.Sensitive)
            {
                (anchor, caret) = (CharactersBefore(anchor, node.Text), CharactersBefore(caret, node.Text));
                (node.CaretPosition, node.SelectionStart, node.SelectionEnd) = (caret, Math.Min(anchor, caret), Math.Max(anchor, caret));
            }
        }

        protected static void SetScroll(ref GuaNodeDescriptor node, Vector2 offset, Vector2 max) =>
            (node.ScrollX, node.ScrollY, node.ScrollMaxX, node.ScrollMaxY) =
                (Math.Round(Numbers.Tidy(offset.x), 2), Math.Round(Numbers.Tidy(offset.y), 2), Numbers.Tidy(max.x), Numbers.Tidy(max.y));

        protected static Vector2 Distance(GuaScrollOperation scroll) =>
            new Vector2((float)scroll.DeltaX, (float)scroll.DeltaY) * (scroll.Unit == GuaScrollUnit.Lines ? LineHeight : 1);

        /// <summary>The choice with this text or, failing that, this index.</summary>
        protected static int Choose(List<string> choices, string? wanted, bool byIndexToo)
        {
            int index = choices.IndexOf(wanted ?? "");
            return index >= 0 || (byIndexToo && int.TryParse(wanted, out index) && index >= 0 && index < choices.Count)
                ? index
                : throw new Refusal(GuaActionError.InvalidValue, "it has no such choice");
        }

        protected static Refusal RadioStaysOn() => new(GuaActionError.InvalidValue, "only choosing another radio unchecks this one");

        /// <summary>Takes in the marks of the subject, if there is one.</summary>
        protected GuaNodeDescriptor NewNode(object? subject, GuaBounds bounds, bool isVisible)
        {
            GuaUnityAdapterRegistry.Marks? marks = subject == null ? null : GuaUnityAdapterRegistry.MarksOf(subject);
            _isSensitive = marks?.IsSensitive == true || Parent?._isSensitive == true;
            return new GuaNodeDescriptor(
                marks?.Id ?? "", GuaRole.Panel.Name(), marks?.Label ?? "", bounds, isVisible, Sensitive: _isSensitive, AgentPolicy: marks?.Policy);
        }

        /// <summary>Takes in a <see cref="GuaId"/> and a policy component, where code has not said otherwise.</summary>
        protected void ReadComponents(GameObject subject, ref GuaNodeDescriptor node)
        {
            node.AgentPolicy ??= GuaUnityAdapterRegistry.PolicyOf(subject);
            if (subject.TryGetComponent(out GuaId name))
            {
                node.Id = Labels.First(node.Id, name.Value) ?? "";
                node.Label = Labels.First(node.Label, name.Label) ?? "";
                node.Sensitive = _isSensitive |= name.Sensitive;
            }
        }

        protected void SetSlider(ref GuaNodeDescriptor node, string? caption, float value, float min, float max)
        {
            Name(ref node, GuaRole.Slider, caption);
            double number = Numbers.Tidy(value);
            _value = number == _value.Number ? _value : (number, Numbers.Text(number));
            (node.Value, node.RangeValue) = (_value.Text, number);
            (node.RangeMin, node.RangeMax) = (Numbers.Tidy(Math.Min(min, max)), Numbers.Tidy(Math.Max(min, max)));
        }

        protected abstract string MakePath();

        /// <summary>Unity counts UTF-16 units.</summary>
        private static int CharactersBefore(int position, string text)
        {
            int count = 0;
            foreach (char unit in text.AsSpan(0, Math.Clamp(position, 0, text.Length)))
            {
                count += char.IsLowSurrogate(unit) ? 0 : 1;
            }

            return count;
        }
    }
}
