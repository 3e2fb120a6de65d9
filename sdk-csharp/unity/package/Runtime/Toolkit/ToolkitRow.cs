using Gua.Core;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>One row of a list. Until the list makes an element for it, it is invisible and has no size.</summary>
    internal sealed class ToolkitRow : ToolkitControl
    {
        private readonly ListView _list;
        private readonly int _index;

        public ToolkitRow(ListView list, int index, UIDocument document)
            : base(list, document)
        {
            (_list, _index) = (list, index);
        }

        public override bool IsAlive => base.IsAlive && _index < _list.itemsSource?.Count;

        protected override VisualElement? Face => _list.GetRootElementForIndex(_index);

        /// <summary>Its first label or else its item as text, and never what is typed in it.</summary>
        public static string TextOf(ListView list, int index) =>
            CaptionOf(list.GetRootElementForIndex(index)) ?? list.itemsSource[index]?.ToString() ?? "";

        public override GuaNodeDescriptor Describe()
        {
            GuaNodeDescriptor node = DescribeFace();
            Name(ref node, GuaRole.Listitem, node.Text = TextOf(_list, _index));
            node.Selected = false;
            foreach (int selected in _list.selectedIndices)
            {
                node.Selected |= selected == _index;
            }

            return node;
        }

        public override bool Reveal()
        {
            _list.ScrollToItem(_index);
            base.Reveal();
            return true;
        }

        public override bool TryApply(GuaOperation operation)
        {
            if (operation is GuaSelectOperation)
            {
                _list.SetSelection(_index);
            }

            return operation is GuaSelectOperation;
        }

        protected override string MakePath() => $"{Parent!.Id}/item[{_index}]";
    }
}
