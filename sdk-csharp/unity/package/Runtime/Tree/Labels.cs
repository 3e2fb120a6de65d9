using System.Text.RegularExpressions;

namespace Gua.Unity
{
    /// <summary>Text as the player reads it.</summary>
    internal static class Labels
    {
        private static readonly Regex LegacyMarkup = new("</?(b|i|size|color|material|quad)([= ][^<>]*)?>", RegexOptions.IgnoreCase);

        private static readonly Regex Markup = new(
            "<#[0-9a-f]{3,8}>|</?(a|align|allcaps|alpha|b|color|cspace|font|font-weight|gradient|i|indent|line-height|line-indent|link"
            + "|lowercase|margin|mark|mspace|nobr|noparse|page|pos|rotate|s|size|smallcaps|space|sprite|style|sub|sup|u|uppercase"
            + "|voffset|width)([= ][^<>]*)?>",
            RegexOptions.IgnoreCase);

        /// <summary>The first that is not blank.</summary>
        public static string? First(string? best, string? next = null, string? last = null) =>
            !string.IsNullOrWhiteSpace(best) ? best : !string.IsNullOrWhiteSpace(next) ? next : string.IsNullOrWhiteSpace(last) ? null : last;

        /// <summary>Without the tags of uGUI's <c>Text</c>.</summary>
        public static string PlainLegacy(string? text, bool isRich) => IsMarked(text, isRich) ? LegacyMarkup.Replace(text, "") : text ?? "";

        /// <summary>Without the tags of TextMeshPro and UI Toolkit. Their own parsed text is stale while a control is hidden.</summary>
        public static string Plain(string? text, bool isRich) =>
            IsMarked(text, isRich) ? Markup.Replace(text, "").Replace("<br>", "\n") : text ?? "";

        private static bool IsMarked(string? text, bool isRich) => isRich && text != null && text.Contains('<');
    }
}
