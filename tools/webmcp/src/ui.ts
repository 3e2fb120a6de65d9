/** The tools that act on the UI tree, or wait for a node in it. */

import {
  ActionError,
  type ActionEvent,
  type ActionName,
  PortCommandType,
  type UiNode,
  type UiTree,
  WebMcpErrorCode as Code,
} from "../../web/generated/gua.ts";
import { tools } from "../../web/generated/tools.ts";
import { type Handler, isCompletion, lists, type ToolCall } from "./call.ts";
import { GuaWebError, toFailure } from "./errors.ts";

const CODE_OF_ERROR: Partial<Record<number, Code>> = {
  [ActionError.NodeNotFound]: Code.NodeNotFound,
  [ActionError.Hidden]: Code.Hidden,
  [ActionError.Disabled]: Code.Disabled,
  [ActionError.Unsupported]: Code.UnsupportedAction,
  [ActionError.InvalidValue]: Code.InvalidRequest,
};

export function act(action: ActionName): Handler {
  return async (call) => {
    const event = await perform(call, action);
    if (!event.succeeded) {
      const code = CODE_OF_ERROR[event.error] ?? Code.ActionFailed;
      const details = { requestId: event.requestId, hostError: event.error };
      throw new GuaWebError(code, `the game refused ${action}`, details);
    }
    const isSecret = call.args.sensitive === true || event.sensitive;
    return isSecret ? { ...event, value: "", sensitive: true } : event;
  };
}

export async function waitForNode(call: ToolCall): Promise<UiNode> {
  for (;;) {
    const node = await findTarget(call);
    if (node) return node;
    await call.pause();
  }
}

/** Reading the tree costs far more than the action, so it is put off if the port allows that. */
async function perform(call: ToolCall, action: ActionName): Promise<ActionEvent> {
  const command = { type: PortCommandType.PerformAction, request: { ...call.args, action } };
  const send = (): Promise<ActionEvent> => call.send(command, isCompletion);
  // A key may go to whatever has the focus.
  if (call.args.nodeId === undefined) return send();
  if (!call.portChecksTargets()) return checkTarget(call, action).then(send);
  return send().catch(async (refusal: unknown) => {
    // The port gives only a code, and the tree tells the cause.
    const { code } = toFailure(refusal);
    if (Object.values(CODE_OF_ERROR).includes(code)) await checkTarget(call, action);
    throw refusal;
  });
}

async function findTarget(call: ToolCall): Promise<UiNode | undefined> {
  const tree = await call.send<UiTree>({ type: tools.get_ui_tree.command }, lists("nodes"));
  return tree.nodes.find((node) => node.id === call.args.nodeId);
}

async function checkTarget(call: ToolCall, action: ActionName): Promise<void> {
  const node = await findTarget(call);
  const id = JSON.stringify(call.args.nodeId);
  if (!node) throw new GuaWebError(Code.NodeNotFound, `there is no node ${id}`);
  if (!node.visible) throw new GuaWebError(Code.Hidden, `the node ${id} is hidden`);
  if (!node.enabled) throw new GuaWebError(Code.Disabled, `the node ${id} is disabled`);
  if (!node.actions.includes(action)) {
    const takes = node.actions.join(", ") || "no action";
    throw new GuaWebError(Code.UnsupportedAction, `the node ${id} takes ${takes}`);
  }
}
