using System.Collections.Generic;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>Puts the elements of every UI document in the tree, but for the parts of which a widget is made.</summary>
    internal sealed class ToolkitWalk
    {
        private readonly Stack<(VisualElement Element, Control? Parent, int Row)> _pending = new();

        public static VisualElement? FocusedIn(List<UIDocument> documents)
        {
            foreach (UIDocument document in documents)
            {
                if (document != null && document.rootVisualElement?.panel?.focusController.focusedElement is VisualElement focused)
                {
                    return focused;
                }
            }

            return null;
        }

        public void Collect(List<UIDocument> documents, ControlTree tree)
        {
            foreach (UIDocument document in documents)
            {
                // A nested document's elements hang from its parent's.
                if (document.parentUI == null && document.rootVisualElement is { panel: not null } root)
                {
                    _pending.Push((root, null, -1));
                }

                while (_pending.TryPop(out var next))
                {
                    (VisualElement element, Control? parent, int row) = next;
                    Control control = tree.Recall(element, parent, row)
                        ?? (row < 0 ? new ToolkitControl(element, document) : new ToolkitRow((ListView)element, row, document));
                    control.Parent = parent;
                    tree.Add(element, control, ControlTree.Read(control), row);
                    Descend(row < 0 ? element : ((ListView)element).GetRootElementForIndex(row), control);
                }
            }
        }

        private void Descend(VisualElement? element, Control control)
        {
            switch (element)
            {
                case null or BaseBoolField or TextField or Slider or SliderInt or DropdownField or ProgressBar:
                    break;
                case ListView list:
                    for (int row = (list.itemsSource?.Count ?? 0) - 1; row >= 0; row--)
                    {
                        _pending.Push((list, control, row));
                    }

                    break;
                default:
                    VisualElement.Hierarchy children = (element is ScrollView or TabView or Tab ? element.contentContainer : element).hierarchy;
                    for (int index = children.childCount - 1; index >= 0; index--)
                    {
                        _pending.Push((children[index], control, -1));
                    }

                    break;
            }
        }
    }
}
