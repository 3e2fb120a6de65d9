/** Which tools a page offers, and the handler of each. */

import {
  ActionName,
  Capability,
  PortCommandType,
  PortInputCapability,
  WebMcpErrorCode as Code,
} from "../../web/generated/gua.ts";
import { type Tool, type ToolName, tools } from "../../web/generated/tools.ts";
import { type GuaBridge, send } from "./bridge.ts";
import type { Handler } from "./call.ts";
import { within } from "./deadline.ts";
import { toFailure } from "./errors.ts";
import { play } from "./input.ts";
import { act, waitForNode } from "./ui.ts";
import { findObjects, waitForObject } from "./world.ts";

const INPUT_CAPABILITIES: unknown[] = Object.values(PortInputCapability) satisfies Capability[];

const HANDLERS: Partial<Record<string, Handler>> = {
  click_node: act(ActionName.Click),
  focus_node: act(ActionName.Focus),
  set_value: act(ActionName.SetValue),
  set_checked: act(ActionName.SetChecked),
  select: act(ActionName.Select),
  scroll: act(ActionName.Scroll),
  press_key: act(ActionName.PressKey),
  wait_for_node: waitForNode,
  find_world_objects: findObjects,
  wait_for_world_object: waitForObject,
} satisfies Partial<Record<ToolName, Handler>>;

const relay: Handler = (call) => call.send({ ...call.args, type: call.tool.name });

export function isInput(tool: Tool): boolean {
  return !tool.readOnly && INPUT_CAPABILITIES.includes(tool.capability);
}

export function handlerOf(tool: Tool): Handler {
  return HANDLERS[tool.name] ?? (isInput(tool) ? play : relay);
}

/** The tools that the bridge's options and the game's capabilities allow at this moment. */
export async function offeredTools(bridge: GuaBridge, timeoutMs: number): Promise<Tool[]> {
  const { capabilities } = bridge.port();
  const observes = bridge.observe || capabilities?.includes(Capability.ObserveV1);
  const input = await inputCapabilities(bridge, timeoutMs);
  return Object.values<Tool>(tools).filter((tool) => {
    if (tool === tools.get_world_object_tree) return bridge.world;
    switch (tool.capability) {
      case undefined:
      case Capability.SemanticUiTreeV2:
      case Capability.SemanticActionsV2:
        return true;
      case Capability.CaptureScreenshotV1:
        return bridge.screenshot;
      case Capability.WorldObjectTreeV1:
        return bridge.world;
      case Capability.ObserveV1:
        return observes;
      case Capability.GameInputLeaseV1:
        return input.length > 0;
      default:
        return input.includes(tool.capability);
    }
  });
}

async function inputCapabilities(bridge: GuaBridge, timeoutMs: number): Promise<unknown[]> {
  const type = PortCommandType.GetGameInputCapabilities;
  try {
    const listed = await within(type, { timeoutMs }, (signal) =>
      send<unknown[]>(bridge, { type }, { signal, timeoutMs }, Array.isArray),
    );
    // A port that lists anything else may be speaking for Debug, so none of it is trusted.
    return listed.every((it) => INPUT_CAPABILITIES.includes(it)) ? listed : [];
  } catch (error) {
    // A port that never answers is broken, but one without game input may refuse the question.
    if (toFailure(error).code === Code.Timeout) throw error;
    return [];
  }
}
