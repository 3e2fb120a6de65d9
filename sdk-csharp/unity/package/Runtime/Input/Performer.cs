using System;
using System.Collections;
using System.Linq;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Turns an operation into what a player would do. Each <c>yield</c> waits for a frame.</summary>
    internal sealed class Performer
    {
        private const int Grid = 9;
        private const int DragSteps = 4;

        /// <summary>Where in a target to try the pointer, as fractions of its size, from the centre outwards.</summary>
        private static readonly Vector2[] Aims = Enumerable.Range(0, Grid * Grid)
            .Select(static cell => new Vector2(((cell % Grid) + 0.5f) / Grid, ((cell / Grid) + 0.5f) / Grid))
            .OrderBy(static aim => (aim - new Vector2(0.5f, 0.5f)).magnitude)
            .ToArray();

        private readonly ControlTree _tree;

        public Performer(ControlTree tree)
        {
            _tree = tree;
        }

        public IEnumerable Perform(GuaAdapterRequest request) => request.Operation is GuaFocusOperation or GuaPressKeyOperation
            ? UseKeyboard(request.NodeId, request.Operation as GuaPressKeyOperation)
            : UsePointer(request.NodeId!, request.Operation);

        private static bool IsGesture(GuaOperation operation) => operation
            is GuaHoverOperation or GuaLeftClickOperation or GuaDoubleClickOperation or GuaRightClickOperation or GuaTapOperation or GuaDragOperation;

        private static GuaPoint? OffsetOf(GuaOperation operation) => operation switch
        {
            GuaHoverOperation hover => hover.Offset,
            GuaLeftClickOperation click => click.Offset,
            GuaDoubleClickOperation click => click.Offset,
            GuaRightClickOperation click => click.Offset,
            GuaTapOperation tap => tap.Offset,
            GuaDragOperation drag => drag.Offset,
            _ => null,
        };

        private static void Press(Pointer pointer, Pointer.Kind kind, int clicks = 1, Action? whileDown = null)
        {
            try
            {
                pointer.Down(kind, clicks);
                whileDown?.Invoke();
            }
            catch (Refusal refusal)
            {
                refusal.IsAfterInput = true;
                throw;
            }
            finally
            {
                pointer.Up();
            }
        }

        private IEnumerable UseKeyboard(string? id, GuaPressKeyOperation? press)
        {
            if (id != null && Usable(id).Focus())
            {
                // A textbox selects all its text as it wakes, which the first key would replace.
                yield return null;
                Usable(id).MoveCaretToEnd();
            }

            if (press != null && (id == null ? _tree.Focused : Usable(id)) is Control target)
            {
                target.Send(new Keystroke(press.Key, true, press.Modifiers));
                foreach (char character in press.Text)
                {
                    target.Send(new Keystroke(character));
                }

                target.Send(new Keystroke(press.Key, false, press.Modifiers));
            }
        }

        private IEnumerable UsePointer(string id, GuaOperation operation)
        {
            bool isGesture = IsGesture(operation);
            if (Usable(id, isGesture).Reveal())
            {
                yield return null;
            }

            Control target = Usable(id, isGesture);
            Vector2 at = Aim(target, OffsetOf(operation));
            if (target.TryApply(operation))
            {
                yield break;
            }

            if (!isGesture && operation is not GuaClickOperation)
            {
                throw new Refusal(GuaActionError.Unsupported, $"it cannot {operation.Type}");
            }

            Pointer pointer = target.CreatePointer();
            pointer.Move(at);
            switch (operation)
            {
                case GuaClickOperation or GuaLeftClickOperation:
                    // A handler may take the target away at any moment, and then it has not been clicked.
                    StillAt(id, at, isGesture);
                    Press(pointer, Pointer.Kind.Primary, whileDown: () => StillAt(id, at, isGesture));
                    break;
                case GuaDoubleClickOperation:
                    Press(pointer, Pointer.Kind.Primary);
                    Press(pointer, Pointer.Kind.Primary, clicks: 2);
                    break;
                case GuaRightClickOperation:
                    Press(pointer, Pointer.Kind.Secondary);
                    break;
                case GuaTapOperation:
                    Press(pointer, Pointer.Kind.Finger);
                    break;
                case GuaDragOperation drag:
                    Vector2 end = drag.ToNodeId == null ? at : Aim(Usable(drag.ToNodeId, isGesture), null);
                    Vector2 way = end + new Vector2((float)(drag.By?.X ?? 0), (float)(drag.By?.Y ?? 0)) - at;
                    Press(pointer, Pointer.Kind.Primary, whileDown: () =>
                    {
                        for (int step = 1; step <= DragSteps; step++)
                        {
                            pointer.Move(at + (way * ((float)step / DragSteps)));
                        }
                    });
                    break;
            }
        }

        /// <summary>The runtime checked the published frame, but a handler may have changed things since.</summary>
        private Control Usable(string id, bool mayBeDisabled = false)
        {
            if (_tree.Find(id) is not { IsAlive: true } control)
            {
                throw new Refusal(GuaActionError.NodeNotFound, "it has been removed");
            }

            GuaNodeDescriptor node = ControlTree.Read(control);
            return !node.Visible ? throw new Refusal(GuaActionError.Hidden, "it has been hidden")
                : !node.Enabled && !mayBeDisabled ? throw new Refusal(GuaActionError.Disabled, "it has been disabled")
                : control;
        }

        private void StillAt(string id, Vector2 point, bool mayBeDisabled)
        {
            if (!Usable(id, mayBeDisabled).IsAt(point, _tree, out _))
            {
                throw new Refusal(GuaActionError.Hidden, "it left the pointer in mid-click");
            }
        }

        /// <summary>Finds a point at which the engine's hit test gets to the target.</summary>
        private Vector2 Aim(Control target, GuaPoint? offset)
        {
            GuaBounds box = ControlTree.Read(target).Bounds;
            var corner = new Vector2((float)box.X, (float)box.Y);
            Vector2 min = Vector2.Max(corner, Vector2.zero);
            Vector2 size = Vector2.Min(corner + new Vector2((float)box.W, (float)box.H), new Vector2(Screen.width, Screen.height)) - min;
            Control? firstCover = null;
            foreach (Vector2 aim in size.x > 0 && size.y > 0 ? Aims.Take(offset == null ? Aims.Length : 1) : Array.Empty<Vector2>())
            {
                Vector2 point = offset == null ? min + (size * aim) : corner + new Vector2((float)offset.X, (float)offset.Y);
                if (target.IsAt(point, _tree, out Control? cover))
                {
                    return point;
                }

                firstCover ??= cover;
            }

            throw new Refusal(GuaActionError.Hidden, "the pointer reaches no part of it", firstCover);
        }
    }
}
