/** The tools that play: the sixteen input commands. */

import {
  CoordinateSpace,
  type InputActionMap,
  type InputResult,
  PointerMode,
  PortCommandType,
  WebMcpErrorCode as Code,
} from "../../web/generated/gua.ts";
import { tools } from "../../web/generated/tools.ts";
import { isCompletion, lists, type ToolCall } from "./call.ts";
import { GuaWebError } from "./errors.ts";

export async function play(call: ToolCall): Promise<InputResult> {
  const { tool, args } = call;
  if ("confirmed" in tool.inputSchema.properties && args.confirmed !== true) {
    await refuseIfRisky(call);
  }
  const space = args.mode === PointerMode.Absolute && {
    coordinateSpace: CoordinateSpace.ViewportPixels,
  };
  const request = { ...space, ...args, type: tool.name };
  const result = await call.send<InputResult>(
    { type: PortCommandType.PerformGameInput, request },
    isCompletion,
  );
  if (!result.succeeded) {
    const details = { requestId: result.requestId ?? 0, hostError: result.errorCode ?? 0 };
    throw new GuaWebError(Code.ActionFailed, `the game could not apply ${tool.name}`, details);
  }
  return result;
}

async function refuseIfRisky(call: ToolCall): Promise<void> {
  const command = { type: tools.get_game_input_actions.command };
  const { actions } = await call.send<InputActionMap>(command, lists("actions"));
  const action = actions.find(({ id }) => id === call.args.actionId);
  if (action?.requiresConfirmation) {
    const advice = `ask the user, then send it with "confirmed": true`;
    throw new GuaWebError(Code.InvalidRequest, `"${action.id}" needs confirmation: ${advice}`);
  }
}
