using System;
using System.Collections.Generic;
using System.Linq;
using Gua.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>An element of UI Toolkit. Its panel's y grows downwards already, but its units need not be pixels.</summary>
    internal class ToolkitControl : Control
    {
        private const float Ruler = 1024;

        private readonly VisualElement _element;
        private readonly UIDocument _document;

        public ToolkitControl(VisualElement element, UIDocument document)
        {
            (_element, _document) = (element, document);
        }

        public override bool IsAlive => _document != null && _element.panel != null;

        /// <summary>What the player sees of it and points at.</summary>
        protected virtual VisualElement? Face => _element is Tab tab ? tab.tabHeader : _element;

        public override GuaNodeDescriptor Describe()
        {
            GuaNodeDescriptor node = DescribeFace(_element);
            if (Parent == null)
            {
                ReadComponents(_document.gameObject, ref node);
            }

            node.Focused = _element.focusable ? _element.panel.focusController.focusedElement == _element : null;
            DescribeWidget(ref node);
            node.Label = Labels.First(node.Label, _element.tooltip, node.Role == GuaRole.Text.Name() ? null : _element.name) ?? "";
            return node;
        }

        public override bool Reveal()
        {
            bool hasMoved = false;
            VisualElement? face = Face;
            for (VisualElement? above = face?.hierarchy.parent; above != null; above = above.hierarchy.parent)
            {
                if (above is ScrollView view && view.contentContainer.Contains(face))
                {
                    Vector2 before = view.scrollOffset;
                    view.ScrollTo(face);
                    hasMoved |= view.scrollOffset != before;
                }
            }

            return hasMoved;
        }

        public override bool IsAt(Vector2 point, ControlTree tree, out Control? cover)
        {
            // The event system sorts canvases and panels together.
            List<RaycastResult> hits = UguiPointer.Raycast(point);
            cover = hits.Count > 0 && hits[0].gameObject.transform is RectTransform drawn ? tree.Nearest(drawn) : null;
            foreach (UIDocument other in tree.Documents)
            {
                if (other != null && other.rootVisualElement?.panel is IPanel front && other.panelSettings.sortingOrder > _document.panelSettings.sortingOrder)
                {
                    cover ??= tree.Nearest(front.Pick(RuntimePanelUtils.ScreenToPanel(front, point)));
                }
            }

            if (cover != null || Face is not VisualElement face)
            {
                return false;
            }

            Vector2 inPanel = RuntimePanelUtils.ScreenToPanel(face.panel, point);
            VisualElement? hit = face.panel.Pick(inPanel);
            if (hit == face || (hit != null && face.Contains(hit)))
            {
                return true;
            }

            // What lets the pointer through is never picked. Only something drawn after it can be in its way.
            cover = tree.Nearest(hit);
            cover = cover?.Order <= Order ? null : cover;
            return cover == null && face.pickingMode == PickingMode.Ignore && face.worldBound.Contains(inPanel);
        }

        public override Pointer CreatePointer() => new ToolkitPointer(_element.panel);

        public override bool Focus()
        {
            bool wasFocused = _element.panel.focusController.focusedElement == _element;
            if (EventSystem.current != null && UguiWalk.Selected is RectTransform)
            {
                EventSystem.current.SetSelectedGameObject(null);
            }

            (_element is Tab tab ? tab.tabHeader : _element).Focus();
            return _element is TextField && !wasFocused;
        }

        public override void MoveCaretToEnd()
        {
            if (_element is TextField field)
            {
                field.SelectRange(field.text.Length, field.text.Length);
            }
        }

        public override void Send(Keystroke key)
        {
            Send(key.IsDown ? KeyDownEvent.GetPooled(key.Character, key.Code, key.Modifiers) : KeyUpEvent.GetPooled('\0', key.Code, key.Modifiers));

            // As from the operating system, Enter is followed by its character, on which a textbox acts.
            if (key.IsDown && key.IsEnter)
            {
                Send(KeyDownEvent.GetPooled('\n', KeyCode.None, key.Modifiers));
            }
        }

        public override bool TryApply(GuaOperation operation)
        {
            switch (operation, _element)
            {
                case (GuaSetCheckedOperation { Checked: false }, RadioButton { value: true }):
                    throw RadioStaysOn();
                case (GuaSetCheckedOperation set, BaseBoolField toggle):
                    toggle.value = set.Checked;
                    break;
                case (GuaSetTextOperation set, TextField field):
                    field.value = set.Text;
                    break;
                case (GuaSetNumberOperation set, Slider slider):
                    slider.value = (float)set.Number;
                    break;
                case (GuaSetNumberOperation set, SliderInt slider):
                    slider.value = (int)Math.Round(set.Number, MidpointRounding.AwayFromZero);
                    break;
                case (GuaSelectOperation select, DropdownField dropdown):
                    dropdown.index = Choose(dropdown.choices.ConvertAll(static choice => Labels.Plain(choice, true)), select.Choice, false);
                    break;
                case (GuaSelectOperation select, ListView list):
                    int row = Choose(Enumerable.Range(0, list.itemsSource?.Count ?? 0).Select(at => ToolkitRow.TextOf(list, at)).ToList(), select.Choice, true);
                    list.ScrollToItem(row);
                    list.SetSelection(list.GetRootElementForIndex(row)?.enabledInHierarchy != false ? row : throw new Refusal(GuaActionError.Disabled, "that row is disabled"));
                    break;
                case (GuaSelectOperation select, TabView tabs):
                    List<Tab> all = tabs.Children().OfType<Tab>().ToList();
                    Activate(all[Choose(all.ConvertAll(static tab => Labels.Plain(tab.label, true)), select.Choice, true)]);
                    break;
                case (GuaSelectOperation, Tab tab):
                    Activate(tab);
                    break;
                case (GuaScrollOperation scroll, ScrollView or ListView):
                    ScrollView view = _element.Q<ScrollView>();
                    view.scrollOffset = Vector2.Min(Vector2.Max(view.scrollOffset + Distance(scroll), Vector2.zero), ScrollMax(view));
                    break;
                default:
                    return false;
            }

            return true;
        }

        /// <summary>The text of its first label: null if it has no text, and empty if that label is withheld.</summary>
        protected static string? CaptionOf(VisualElement? holder)
        {
            Label? label = holder?.Q<Label>();
            for (VisualElement? part = label; part != null && part != holder; part = part.hierarchy.parent)
            {
                if (GuaUnityAdapterRegistry.IsWithheld(part))
                {
                    return "";
                }
            }

            return label == null ? null : Labels.First(TextOf(label));
        }

        /// <summary>Its place and state. The marks are those that the game put on the subject, or else on the face.</summary>
        protected GuaNodeDescriptor DescribeFace(VisualElement? subject = null)
        {
            if (Face is not { panel: IPanel panel } face)
            {
                GuaNodeDescriptor faceless = NewNode(subject, default, isVisible: false);
                faceless.Enabled = _element.enabledInHierarchy;
                return faceless;
            }

            // Unity converts only from the screen to a panel, so two points give the way back.
            Vector2 origin = RuntimePanelUtils.ScreenToPanel(panel, Vector2.zero);
            Vector2 perPixel = (RuntimePanelUtils.ScreenToPanel(panel, new Vector2(Ruler, Ruler)) - origin) / Ruler;
            Rect box = face.worldBound;
            GuaNodeDescriptor node = NewNode(subject ?? face, BoundsOf((box.min - origin) / perPixel, (box.max - origin) / perPixel), IsShown(face));
            node.Enabled = face.enabledInHierarchy && _element.enabledInHierarchy;
            return node;
        }

        protected override string MakePath() => Parent == null
            ? $"{Ids.PathOf(_document.transform)}/uidocument"
            : Labels.First(_element.viewDataKey, _element.name) is string name
                ? $"{Parent.Id}/{Ids.Escape(name)}"
                : $"{Parent.Id}/{_element.GetType().Name}[{Places.Of(_element)}]";

        private static string TextOf(TextElement element) => Labels.Plain(element.text, element.enableRichText);

        private static bool IsShown(VisualElement element)
        {
            for (VisualElement? step = element; step != null; step = step.hierarchy.parent)
            {
                if (step.resolvedStyle.display == DisplayStyle.None || step.resolvedStyle.opacity <= 0)
                {
                    return false;
                }
            }

            return element.visible;
        }

        private static Vector2 ScrollMax(ScrollView view) =>
            Vector2.Max(new Vector2(view.horizontalScroller.highValue, view.verticalScroller.highValue), Vector2.zero);

        private static void Activate(Tab tab)
        {
            TabView tabs = tab.GetFirstAncestorOfType<TabView>() ?? throw new Refusal(GuaActionError.Unsupported, "it is in no TabView");
            tabs.activeTab = tab.enabledInHierarchy ? tab : throw new Refusal(GuaActionError.Disabled, "that tab is disabled");
        }

        private void Send(EventBase pooled)
        {
            using (pooled)
            {
                _element.SendEvent(pooled);
            }
        }

        private void DescribeWidget(ref GuaNodeDescriptor node)
        {
            switch (_element)
            {
                case Button button:
                    Name(ref node, GuaRole.Button, node.Text = Labels.First(TextOf(button), button.childCount > 0 ? CaptionOf(button) : null));
                    break;
                case BaseBoolField toggle:
                    SetToggle(ref node, toggle is RadioButton, Labels.First(Labels.Plain(toggle.label, true), Labels.Plain(toggle.text, true)), toggle.value);
                    break;
                case TextField field:
                    Name(ref node, GuaRole.Textbox, Labels.First(field.label, field.textEdition.placeholder));
                    SetTextBox(ref node, field.text, field.isPasswordField, field.isReadOnly, field.selectIndex, field.cursorIndex);
                    break;
                case Slider slider:
                    SetSlider(ref node, slider.label, slider.value, slider.lowValue, slider.highValue);
                    break;
                case SliderInt slider:
                    SetSlider(ref node, slider.label, slider.value, slider.lowValue, slider.highValue);
                    break;
                case ProgressBar bar:
                    SetSlider(ref node, bar.title, bar.value, bar.lowValue, bar.highValue);
                    node.Enabled = false;
                    break;
                case DropdownField dropdown:
                    Name(ref node, GuaRole.Combobox, dropdown.label);
                    (node.Value, node.SelectedIndex) = (Labels.Plain(dropdown.value, true), dropdown.index);
                    break;
                case ListView list:
                    Name(ref node, GuaRole.List);
                    node.SelectedIndex = list.selectedIndex;
                    ScrollView rows = list.Q<ScrollView>();
                    SetScroll(ref node, rows.scrollOffset, ScrollMax(rows));
                    break;
                case TabView tabs:
                    Name(ref node, GuaRole.Tablist);
                    node.SelectedIndex = tabs.selectedTabIndex;
                    break;
                case Tab tab:
                    Name(ref node, GuaRole.Tab, node.Text = Labels.Plain(tab.label, true));
                    node.Selected = tab.GetFirstAncestorOfType<TabView>()?.activeTab == tab;
                    break;
                case ScrollView view:
                    Name(ref node, GuaRole.Scrollarea);
                    SetScroll(ref node, view.scrollOffset, ScrollMax(view));
                    break;
                case TextElement text:
                    // A secret goes by the name of its object.
                    node.Text = TextOf(text);
                    Name(ref node, GuaRole.Text, node.Sensitive ? text.name : node.Text);
                    break;
                case Image:
                    Name(ref node, GuaRole.Image);
                    break;
            }
        }
    }
}
