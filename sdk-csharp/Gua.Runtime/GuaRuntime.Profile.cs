using System;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // What clients may see. A setting that cannot be made throws, as the game would otherwise show more than it meant to.
    public unsafe partial class GuaRuntime
    {
        /// <summary>What every client may see. It starts as <c>GUA_OBSERVATION_PROFILE</c> says, or else as Debug.</summary>
        /// <exception cref="InvalidOperationException">A change back to Debug, or a change while the bridge listens.</exception>
        public GuaObservationProfile ObservationProfile
        {
            get
            {
                using var call = Call();
                return (GuaObservationProfile)gua_runtime_get_observation_profile(call.Runtime);
            }

            set
            {
                using var call = Call();
                if (gua_runtime_set_observation_profile(call.Runtime, (int)value) == 0)
                {
                    throw new InvalidOperationException("The profile changes only from Debug to Player, and not while the bridge listens.");
                }
            }
        }

        /// <summary>Lets a Player have screenshots, which are never redacted.</summary>
        /// <exception cref="InvalidOperationException">The bridge is listening.</exception>
        public void AllowPlayerScreenshots(bool isAllowed = true)
        {
            using var call = Call();
            if (gua_runtime_set_player_screenshot_enabled(call.Runtime, isAllowed ? 1 : 0) == 0)
            {
                throw new InvalidOperationException("A Player's screenshots cannot be allowed or denied while the bridge listens.");
            }
        }

        /// <summary>The last accepted frame as a Player sees it, whatever the runtime's profile.</summary>
        public string GetPlayerUiTreeJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_player_ui_tree_json(runtime, buffer, size));
    }
}
