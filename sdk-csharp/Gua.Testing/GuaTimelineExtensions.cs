using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Builds a timeline: <c>new GuaTimeline().Hold("move_right", 30).Press("jump", at: 12)</c>.</summary>
    public static class GuaTimelineExtensions
    {
        /// <summary>Presses a button action on a frame, counted from 0.</summary>
        public static GuaTimeline Press(this GuaTimeline timeline, string action, uint at = 0) =>
            timeline.Add(new GuaPressGameInputActionGameInput { ActionId = action }, at);

        /// <summary>Holds an action for some frames: a button down, or any other at <paramref name="value"/>.</summary>
        public static GuaTimeline Hold(this GuaTimeline timeline, string action, uint frames, uint at = 0, GuaJsonValue? value = null) =>
            timeline.Add(new GuaSetGameInputActionGameInput { ActionId = action, Value = value ?? GuaJsonValue.From(true) }, at, frames);

        /// <summary>Holds a physical key for some frames.</summary>
        public static GuaTimeline Hold(this GuaTimeline timeline, GuaKey key, uint frames, uint at = 0) =>
            timeline.Add(new GuaKeyDownGameInput { Code = key }, at, frames);

        /// <summary>Adds any input. A hold is released after <paramref name="frames"/>.</summary>
        public static GuaTimeline Add(this GuaTimeline timeline, GuaGameInput input, uint at = 0, uint? frames = null)
        {
            timeline.Steps.Add(new GuaTimelineStep { Frame = at, Input = input, Frames = frames });
            return timeline;
        }
    }
}
