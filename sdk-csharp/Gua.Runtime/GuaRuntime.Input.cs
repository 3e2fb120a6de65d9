using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Threading;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Game input and freezing. A frame in which nothing changes allocates no managed memory.
    public unsafe partial class GuaRuntime
    {
        /// <summary>Sets the kinds of input that the adapter can inject: none at first. Holds of other kinds end.</summary>
        public void EnableGameInput(params GuaInputGrant[] grants)
        {
            using var call = Call();
            gua_runtime_set_game_input_capabilities(call.Runtime, MaskOf(grants));
        }

        /// <summary>Sets the kinds that a Player may use: none at first. Call it after <see cref="EnableGameInput"/>, which bounds them.</summary>
        public void EnablePlayerGameInput(params GuaInputGrant[] grants)
        {
            using var call = Call();
            gua_runtime_set_player_game_input_capabilities(call.Runtime, MaskOf(grants));
        }

        /// <summary>Replaces the map of actions. Holds on actions that are gone end.</summary>
        /// <param name="context">What the player is doing, such as <c>gameplay</c>.</param>
        /// <param name="actions">Every action that clients may see.</param>
        /// <exception cref="ArgumentException">The context is empty, or an action is not valid. The old map stays.</exception>
        public void PublishGameInputActions(string context, IEnumerable<GuaInputAction> actions)
        {
            string json = $"[{string.Join(",", actions.Select(static action => action.ToJson()))}]";
            using var call = Call();
            if (gua_runtime_publish_game_input_actions_json(call.Runtime, call.CString(context), call.CString(json)) == 0)
            {
                string? reason = Copy(static (runtime, _, buffer, size) => gua_runtime_copy_game_input_frame_error(runtime, buffer, size));
                throw new ArgumentException($"Gua refused the map: {reason}.");
            }
        }

        /// <summary>Counts one frame, which took this much unscaled time. Leases and timelines go by it.</summary>
        /// <returns>How many holds expired.</returns>
        public int TickGameInputLeases(TimeSpan elapsed)
        {
            using var call = Call();
            return gua_runtime_tick_game_input_leases(call.Runtime, elapsed.TotalMilliseconds);
        }

        /// <summary>Takes the next change to inject. The owners' holds are already merged, so there is nothing to count.</summary>
        public bool TryConsumeGameInput([NotNullWhen(true)] out GuaAdapterInput? input)
        {
            string? json = Copy(static (runtime, _, buffer, size) => gua_runtime_take_game_input_json(runtime, buffer, size));
            input = json == null ? null : GuaAdapterInput.FromJson(json);
            return input != null;
        }

        /// <summary>Ends a change, once the game has had a frame and a physics tick with it.</summary>
        /// <param name="input">The change.</param>
        /// <param name="error">Why it could not be injected, or null.</param>
        /// <returns>False if it is not in flight.</returns>
        public bool CompleteGameInput(GuaAdapterInput input, GuaInputError? error = null)
        {
            using var call = Call();
            return gua_runtime_complete_game_input_request(call.Runtime, input.RequestId, error == null ? 1 : 0, (int?)error ?? 0) != 0;
        }

        /// <summary>
        /// Says that a change was injected, but the game's handler threw. Its request fails, and the exception is logged,
        /// but a release stands. Complete the change as usual.
        /// </summary>
        public void ReportGameInputHandlerFailure(GuaAdapterInput input, Exception exception)
        {
            using var call = Call();
            gua_runtime_report_game_input_handler_failure(call.Runtime, input.RequestId, call.Text(exception.ToString()));
        }

        /// <summary>Ends every hold, before a shutdown or a change of scene. Then consume the releases as usual.</summary>
        public void ReleaseAllGameInput()
        {
            using var call = Call();
            gua_runtime_release_all_game_input(call.Runtime);
        }

        /// <summary>
        /// For an adapter with <see cref="GuaAdapterHook.EngineStep"/>, at the very end of a frame. After false, the engine
        /// is frozen: serve requests, game input and screenshots, keep the window alive, and ask again.
        /// </summary>
        /// <param name="patience">How long a frozen engine may wait here for something to do; it may be <see cref="Timeout.InfiniteTimeSpan"/>.</param>
        public bool MayRunFrame(TimeSpan patience)
        {
            using var call = Call();
            double milliseconds = patience == Timeout.InfiniteTimeSpan ? double.PositiveInfinity : patience.TotalMilliseconds;
            return gua_runtime_may_run_frame(call.Runtime, milliseconds) != 0;
        }

        /// <summary>Lets code in the game's own process play, as a connection would.</summary>
        /// <param name="profile">Whose grants and actions count; null for the runtime's profile.</param>
        public GuaGameInputSession CreateGameInputSession(GuaObservationProfile? profile = null)
        {
            using var call = Call();
            return new GuaGameInputSession(this, gua_runtime_create_game_input_owner(call.Runtime), profile);
        }

        private static uint MaskOf(GuaInputGrant[] grants) => grants.Aggregate(0U, static (mask, grant) => mask | (uint)grant);
    }
}
