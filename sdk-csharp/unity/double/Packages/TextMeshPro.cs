// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using UnityEngine;
using UnityEngine.UI;

namespace TMPro
{
    public abstract class TMP_Text : Graphic { public string text; public bool richText = true; }
    public class TextMeshProUGUI : TMP_Text { }
    public class TMP_Dropdown : DropdownBase { }

    public class TMP_InputField : FieldBase
    {
        public TMP_Text textComponent;
        public RectTransform textViewport;
        public int selectionStringAnchorPosition => Anchor;
        public int selectionStringFocusPosition => Caret;
    }
}
