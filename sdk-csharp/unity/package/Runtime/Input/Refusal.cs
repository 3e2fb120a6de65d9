using System;
using Gua.Core;

namespace Gua.Unity
{
    /// <summary>A request cannot be performed. Any other exception is a bug in the game's handler.</summary>
    internal sealed class Refusal : Exception
    {
        public Refusal(GuaActionError error, string reason, Control? cover = null)
            : base(reason)
        {
            (Error, Cover) = (error, cover);
        }

        public GuaActionError Error { get; }

        public Control? Cover { get; }

        /// <summary>The game has seen a press, so a second try would repeat it.</summary>
        public bool IsAfterInput { get; set; }
    }
}
