using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // The World Object Tree. Publishing it allocates no managed memory.
    public unsafe partial class GuaRuntime
    {
        /// <summary>Why the last <see cref="EndWorldFrame"/> refused its frame, or null. The log has it too.</summary>
        public string? WorldFrameError =>
            Copy(static (runtime, _, buffer, size) => gua_runtime_copy_world_frame_error(runtime, buffer, size));

        /// <summary>Gives clients the World Object Tree, or stops doing so. It is off at first.</summary>
        public void EnableWorldObjectTree(bool enabled = true)
        {
            using var call = Call();
            gua_runtime_set_world_object_tree_enabled(call.Runtime, enabled ? 1 : 0);
        }

        /// <summary>Opens a World frame. Publish one in every frame that is collected, before the UI frame.</summary>
        /// <returns>False if the scene's name is empty, or a World frame is open already.</returns>
        public bool BeginWorldFrame(string scene)
        {
            using var call = Call();
            return gua_runtime_begin_world_frame(call.Runtime, call.CString(scene)) != 0;
        }

        /// <summary>Adds an object to the open World frame. A bad one makes <see cref="EndWorldFrame"/> refuse the frame.</summary>
        public void RegisterWorldObject(in GuaWorldObjectDescriptor descriptor)
        {
            var call = Call();
            try
            {
                Register(descriptor, ref call);
            }
            finally
            {
                call.Dispose();
            }
        }

        /// <summary>Samples the values that go with World frames, and publishes the open one.</summary>
        /// <returns>False if it is refused. The tree then stays, and <see cref="WorldFrameError"/> says why.</returns>
        public bool EndWorldFrame()
        {
            SampleAll(_worldFrameValues);
            using var call = Call();
            return gua_runtime_end_world_frame(call.Runtime) != 0;
        }

        /// <summary>Closes the open World frame, and publishes nothing. False if none is open.</summary>
        public bool AbortWorldFrame()
        {
            using var call = Call();
            return gua_runtime_abort_world_frame(call.Runtime) != 0;
        }

        /// <summary>The last accepted World frame, as <see cref="GuaWorldObjectTree"/> reads it.</summary>
        public string GetWorldObjectTreeJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_world_object_tree_json(runtime, buffer, size));

        /// <summary>The same as a Player client sees it, whatever the runtime's profile.</summary>
        public string GetPlayerWorldObjectTreeJson() =>
            Document(static (runtime, _, buffer, size) => gua_runtime_copy_player_world_object_tree_json(runtime, buffer, size));

        /// <summary>Searches the last accepted World frame. A bad selector gives a result that is not valid.</summary>
        /// <param name="selector">The criteria.</param>
        /// <param name="profile">Whose view to search. A runtime in the Player profile has no other.</param>
        public GuaWorldQueryResult QueryWorldObjects(GuaWorldSelector selector, GuaObservationProfile profile = GuaObservationProfile.Debug)
        {
            using var call = Call();
            var fields = (IntPtr)call.CString(selector.ToJson());
            return GuaWorldQueryResult.FromJson(Document((runtime, _, buffer, size) =>
                gua_runtime_find_world_objects_json(runtime, (int)profile, (byte*)fields, buffer, size)));
        }

        private static Dictionary<string, GuaStateValue> NoState { get; } = new();

        private static void Register(in GuaWorldObjectDescriptor descriptor, ref NativeCall call)
        {
            int tagCount = descriptor.Tags?.Count ?? 0;
            byte** tags = (byte**)call.Array<IntPtr>(tagCount);
            for (int index = 0; index < tagCount; index++)
            {
                tags[index] = call.CString(descriptor.Tags![index]);
            }

            int stateCount = 0;
            var state = call.Array<gua_world_state_value_v1_t>(descriptor.State?.Count ?? 0);
            foreach ((string key, GuaStateValue value) in descriptor.State ?? NoState)
            {
                state[stateCount++] = new gua_world_state_value_v1_t
                {
                    struct_size = (uint)sizeof(gua_world_state_value_v1_t),
                    key = call.CString(key),
                    type = (int)value.Type,
                    string_value = call.CString(value.Text),
                    number_value = value.Number,
                    bool_value = value.Number != 0 ? 1 : 0,
                };
            }

            var native = new gua_world_object_descriptor_v2_t
            {
                struct_size = (uint)sizeof(gua_world_object_descriptor_v2_t),
                @base = new gua_world_object_descriptor_v1_t
                {
                    struct_size = (uint)sizeof(gua_world_object_descriptor_v1_t),
                    id = call.CString(descriptor.Id),
                    parent_id = call.CString(descriptor.ParentId),
                    kind = call.CString(descriptor.Kind),
                    label = call.CString(descriptor.Label),
                    description = call.CString(descriptor.Description),
                    space = descriptor.Z.HasValue ? GUA_WORLD_SPACE_3D : GUA_WORLD_SPACE_2D,
                    position_x = descriptor.X,
                    position_y = descriptor.Y,
                    position_z = descriptor.Z ?? 0,
                    visible_to_player = descriptor.VisibleToPlayer ? 1 : 0,
                    active = descriptor.Active ? 1 : 0,
                    domain_id = call.CString(descriptor.DomainId),
                    related_ui_node_id = call.CString(descriptor.RelatedUiNodeId),
                    tags = tags,
                    tag_count = (uint)tagCount,
                    state_values = state,
                    state_value_count = (uint)stateCount,
                },
                agent_policy = NativePolicy.Of(descriptor.AgentPolicy, ref call),
            };
            _ = gua_runtime_register_world_object_v2(call.Runtime, &native);
        }
    }
}
