using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Observed values. The getters are kept here and run just before a frame ends, so unlike the rest of the runtime,
    // registering and sampling belong to the thread that publishes frames.
    public unsafe partial class GuaRuntime
    {
        private readonly List<GuaObservation> _uiFrameValues = new();
        private readonly List<GuaObservation> _worldFrameValues = new();
        private readonly ValueWriter _values = new();
        private bool _isSampling;

        /// <summary>Publishes a value of the game as a whole, until the result is disposed. It outlives a reset.</summary>
        /// <param name="name">Unique among the world's values.</param>
        /// <param name="getter">Runs once in each collected frame. If it throws, only this value is unavailable.</param>
        /// <param name="allowPlayer">Whether Player clients see it too.</param>
        /// <param name="sensitive">Whether only its name is published.</param>
        /// <exception cref="GuaObserveException">The name is not valid, or is taken.</exception>
        public GuaObservation Observe(string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            Stand(GuaObserveSource.World, "", name, getter, Flags(allowPlayer, sensitive));

        /// <summary>Like <see cref="Observe"/>, for a World object. It is published whenever the World tree has the id.</summary>
        public GuaObservation ObserveObject(string id, string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            Stand(GuaObserveSource.Object, id, name, getter, Flags(allowPlayer, sensitive));

        /// <summary>Like <see cref="Observe"/>, for a UI node. It is published whenever the UI tree has the id.</summary>
        public GuaObservation ObserveNode(string id, string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            Stand(GuaObserveSource.Ui, id, name, getter, Flags(allowPlayer, sensitive));

        /// <summary>Creates the owner of a node or object of the last frame, or the world's. It ends when a frame lacks the id, and at any reset.</summary>
        /// <exception cref="GuaObserveException">The last frame lacks the id, or it has an owner.</exception>
        public GuaObserveOwner CreateObserveOwner(GuaObserveSource source, string runtimeId = "")
        {
            using var call = Call();
            ulong id;
            GuaObserveException.Check(gua_runtime_observe_create_owner(call.Runtime, CodeOf(source), call.Text(runtimeId), &id), runtimeId);
            return new GuaObserveOwner(this, id, source);
        }

        /// <summary>Sets how many events, and bytes of them, each profile keeps for its subscribers.</summary>
        /// <exception cref="GuaObserveException">One of them is 0.</exception>
        public void SetObserveHistoryLimits(uint events, uint bytes)
        {
            using var call = Call();
            GuaObserveException.Check(gua_runtime_observe_set_history_limits(call.Runtime, (UIntPtr)events, (UIntPtr)bytes), "history limits");
        }

        /// <summary>Every value, as <see cref="GuaWrappedSnapshot"/> reads it. A runtime in the Player profile has no other view.</summary>
        public string GetObserveSnapshotJson(GuaObservationProfile profile = GuaObservationProfile.Debug) =>
            Document((runtime, _, buffer, size) => gua_runtime_observe_copy_snapshot_json(runtime, (int)profile, buffer, size));

        /// <summary>Takes a snapshot, and follows the changes after it.</summary>
        public GuaObserveFeed SubscribeObservations(GuaObservationProfile profile = GuaObservationProfile.Debug)
        {
            using var call = Call();
            ulong id;
            GuaObserveException.Check(gua_runtime_observe_subscribe(call.Runtime, (int)profile, &id), "subscription");
            return new GuaObserveFeed(this, id);
        }

        internal static uint Flags(bool allowPlayer, bool sensitive) =>
            (allowPlayer ? GUA_OBSERVE_ALLOW_PLAYER : 0) | (sensitive ? GUA_OBSERVE_SENSITIVE : 0);

        internal GuaObservation Register(ulong owner, GuaObserveSource source, string name, Func<GuaValue> getter, uint flags)
        {
            using var call = Call();
            ulong id;
            GuaObserveException.Check(gua_runtime_observe_register(call.Runtime, owner, call.Text(name), flags, &id), name);
            return Keep(new GuaObservation(this, id, getter, isStanding: false), withUiFrames: source == GuaObserveSource.Ui);
        }

        /// <summary>Runs the getter and publishes what it gives. False if the registration has ended, perhaps by the getter's doing.</summary>
        internal bool Sample(GuaObservation observation, bool isStaged)
        {
            if (!IsAlive(observation))
            {
                return false;
            }

            GuaValueError? failure = _values.Take(observation.Getter, out GuaValue value);
            return !_isDisposed && _values.Publish(_handle, observation.Id, value, failure, isStaged) != (int)GuaObserveFault.Stale;
        }

        internal bool IsAlive(GuaObservation observation) =>
            !observation.IsDisposed && (observation.IsStanding ? !_isDisposed : CallIfAlive(observation.Id, static (runtime, id) => gua_runtime_observe_check(runtime, id)));

        /// <summary>Whether a call on an owner, a registration or a subscription succeeds. All of them end with the runtime.</summary>
        internal bool CallIfAlive(ulong id, IdCall function)
        {
            if (_isDisposed)
            {
                return false;
            }

            using var call = Call();
            return function(call.Runtime, id) == GUA_OBSERVE_OK;
        }

        internal string? Poll(ulong subscription) =>
            Copy(static (runtime, id, buffer, size) => gua_runtime_observe_poll_json(runtime, id, buffer, size), subscription);

        internal delegate int IdCall(gua_runtime_t* runtime, ulong id);

        private static int CodeOf(GuaObserveSource source) => source switch
        {
            GuaObserveSource.Ui => GUA_OBSERVE_SOURCE_UI,
            GuaObserveSource.Object => GUA_OBSERVE_SOURCE_OBJECT,
            _ => GUA_OBSERVE_SOURCE_WORLD,
        };

        private GuaObservation Stand(GuaObserveSource source, string runtimeId, string name, Func<GuaValue> getter, uint flags)
        {
            using var call = Call();
            ulong id;
            int status = gua_runtime_observe_register_standing(call.Runtime, CodeOf(source), call.Text(runtimeId), call.Text(name), flags, &id);
            GuaObserveException.Check(status, name);
            return Keep(new GuaObservation(this, id, getter, isStanding: true), withUiFrames: source != GuaObserveSource.Object);
        }

        private GuaObservation Keep(GuaObservation observation, bool withUiFrames)
        {
            List<GuaObservation> values = withUiFrames ? _uiFrameValues : _worldFrameValues;

            // While nobody is connected nothing is sampled, so this is where the disposed are let go.
            if (values.Count == values.Capacity && !_isSampling)
            {
                values.RemoveAll(static value => value.IsDisposed);

                // With little room gained, the next search would come at once.
                values.Capacity = Math.Max(values.Capacity, 2 * values.Count);
            }

            values.Add(observation);
            return observation;
        }

        /// <summary>A repeated frame is never open, so only standing values can be sampled for it.</summary>
        private bool TrySampleForRepeatedFrame()
        {
            if (_uiFrameValues.Exists(static value => !value.IsStanding))
            {
                return false;
            }

            SampleAll(_uiFrameValues);
            return true;
        }

        private void SampleAll(List<GuaObservation> values)
        {
            _isSampling = true;
            try
            {
                // By index, as a getter may register more.
                for (int index = 0; index < values.Count; index++)
                {
                    if (!Sample(values[index], isStaged: true))
                    {
                        values[index].IsDisposed = true;
                    }
                }
            }
            finally
            {
                _isSampling = false;
            }

            values.RemoveAll(static value => value.IsDisposed);
        }
    }
}
