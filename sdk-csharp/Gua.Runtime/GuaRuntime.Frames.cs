using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Publishing the tree. None of this allocates managed memory.
    public unsafe partial class GuaRuntime
    {
        /// <summary>False while nobody is connected. The adapter may then <see cref="SkipFrame"/>.</summary>
        public bool WantsTree
        {
            get
            {
                using var call = Call();
                return gua_runtime_wants_tree(call.Runtime) != 0;
            }
        }

        /// <summary>Why the last <see cref="EndFrame"/> refused its frame, or null. The log has it too.</summary>
        public string? FrameError =>
            Copy(static (runtime, _, buffer, size) => gua_runtime_copy_frame_error(runtime, buffer, size));

        /// <summary>Opens a frame, and discards one that was left unfinished.</summary>
        /// <param name="screen">The name of the screen or scene.</param>
        public void BeginFrame(string screen)
        {
            using var call = Call();
            gua_runtime_begin_frame(call.Runtime, call.CString(screen));
        }

        /// <summary>Adds a node to the open frame. A bad one makes <see cref="EndFrame"/> refuse the frame.</summary>
        public void RegisterNode(in GuaNodeDescriptor descriptor)
        {
            var call = Call();
            try
            {
                gua_node_t node = NodeOf(descriptor, ref call);
                if (descriptor.AgentPolicy == null)
                {
                    _ = gua_runtime_add_node(call.Runtime, &node);
                }
                else
                {
                    gua_agent_policy_v1_t policy = NativePolicy.Of(descriptor.AgentPolicy, ref call);
                    _ = gua_runtime_add_node_with_policy(call.Runtime, &node, &policy);
                }
            }
            finally
            {
                call.Dispose();
            }
        }

        /// <summary>Publishes the open frame. If it is refused, the tree stays and <see cref="FrameError"/> says why.</summary>
        public bool EndFrame()
        {
            SampleAll(_uiFrameValues);
            using var call = Call();
            return gua_runtime_publish_frame(call.Runtime) != 0;
        }

        /// <summary>Counts a frame without collecting it, while <see cref="WantsTree"/> is false.</summary>
        public void SkipFrame()
        {
            using var call = Call();
            gua_runtime_skip_frame(call.Runtime);
        }

        /// <summary>Publishes the last frame again, for an adapter that knows that nothing has changed.</summary>
        /// <returns>False if the nodes must be registered after all.</returns>
        public bool RepeatFrame()
        {
            using var call = Call();
            return TrySampleForRepeatedFrame() && gua_runtime_repeat_frame(call.Runtime) != 0;
        }

        /// <summary>Sleeps, but returns as soon as a client is waiting on the game: pacing for a fixed timestep.</summary>
        /// <param name="duration">Any negative time is none, as a late frame may have -1 ms left. For no limit, pass <see cref="TimeSpan.MaxValue"/>.</param>
        public void Rest(TimeSpan duration)
        {
            using var call = Call();
            gua_runtime_rest(call.Runtime, duration.TotalMilliseconds);
        }

        private static gua_node_t NodeOf(in GuaNodeDescriptor descriptor, ref NativeCall call)
        {
            GuaBounds bounds = descriptor.Bounds;
            return new gua_node_t
            {
                struct_size = (uint)sizeof(gua_node_t),
                visible = descriptor.Visible ? 1 : 0,
                enabled = descriptor.Enabled ? 1 : 0,
                sensitive = descriptor.Sensitive ? 1 : 0,
                id = call.Text(descriptor.Id),
                parent_id = call.Text(descriptor.ParentId),
                role = call.Text(descriptor.Role),
                label = call.Text(descriptor.Label),
                text = call.Text(descriptor.Text),
                value = call.Text(descriptor.Value),
                bounds = new gua_bounds_t { x = (float)bounds.X, y = (float)bounds.Y, w = (float)bounds.W, h = (float)bounds.H },
                state = StateOf(descriptor),
            };
        }

        private static gua_state_t StateOf(in GuaNodeDescriptor node) => new gua_state_t
        {
            known_mask = Bit(node.Focused.HasValue, GUA_NODE_KNOWN_FOCUSED)
                | Bit(node.Hovered.HasValue, GUA_NODE_KNOWN_HOVERED)
                | Bit(node.Pressed.HasValue, GUA_NODE_KNOWN_PRESSED)
                | Bit(node.Checked.HasValue, GUA_NODE_KNOWN_CHECKED)
                | Bit(node.Selected.HasValue, GUA_NODE_KNOWN_SELECTED)
                | Bit(node.CaretPosition.HasValue, GUA_NODE_KNOWN_CARET_POSITION)
                | Bit(node.SelectionStart.HasValue && node.SelectionEnd.HasValue, GUA_NODE_KNOWN_SELECTION)
                | Bit(node.ScrollX.HasValue && node.ScrollY.HasValue, GUA_NODE_KNOWN_SCROLL)
                | Bit(node.ScrollMaxX.HasValue && node.ScrollMaxY.HasValue, GUA_NODE_KNOWN_SCROLL_MAX)
                | Bit(node.RangeValue.HasValue, GUA_NODE_KNOWN_RANGE_VALUE)
                | Bit(node.RangeMin.HasValue, GUA_NODE_KNOWN_RANGE_MIN)
                | Bit(node.RangeMax.HasValue, GUA_NODE_KNOWN_RANGE_MAX)
                | Bit(node.SelectedIndex.HasValue, GUA_NODE_KNOWN_SELECTED_INDEX),
            focused = node.Focused == true ? 1 : 0,
            hovered = node.Hovered == true ? 1 : 0,
            pressed = node.Pressed == true ? 1 : 0,
            @checked = node.Checked == true ? 1 : 0,
            selected = node.Selected == true ? 1 : 0,
            caret_position = node.CaretPosition ?? 0,
            selection_start = node.SelectionStart ?? 0,
            selection_end = node.SelectionEnd ?? 0,
            scroll_x = node.ScrollX ?? 0,
            scroll_y = node.ScrollY ?? 0,
            scroll_max_x = node.ScrollMaxX ?? 0,
            scroll_max_y = node.ScrollMaxY ?? 0,
            range_value = node.RangeValue ?? 0,
            range_min = node.RangeMin ?? 0,
            range_max = node.RangeMax ?? 0,
            selected_index = node.SelectedIndex ?? 0,
        };

        private static ulong Bit(bool isKnown, ulong bit) => isKnown ? bit : 0;
    }
}
