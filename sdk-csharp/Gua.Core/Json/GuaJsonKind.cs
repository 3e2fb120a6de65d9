namespace Gua.Core
{
    /// <summary>The six kinds of JSON value.</summary>
    public enum GuaJsonKind
    {
        /// <summary><c>null</c>.</summary>
        Null,

        /// <summary><c>true</c> or <c>false</c>.</summary>
        Boolean,

        /// <summary>A number.</summary>
        Number,

        /// <summary>A string.</summary>
        Text,

        /// <summary>An array.</summary>
        List,

        /// <summary>An object.</summary>
        Map,
    }
}
