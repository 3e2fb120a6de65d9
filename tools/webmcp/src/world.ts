/** The tools that search the World Object Tree. */

import {
  StateFilter,
  WebMcpErrorCode as Code,
  type WorldObject,
  type WorldQueryResult,
  type WorldSelector,
  WorldStateType,
} from "../../web/generated/gua.ts";
import { tools } from "../../web/generated/tools.ts";
import { lists, type ToolCall } from "./call.ts";
import { GuaWebError } from "./errors.ts";

/** An argument, and the one without which it means nothing. */
const NEEDS = [
  ["directChild", "parentId"],
  ["stateKey", "stateValue"],
  ["stateValue", "stateKey"],
  ["relativeToObjectId", "maxDistance"],
  ["maxDistance", "relativeToObjectId"],
  ["limit", "relativeToObjectId"],
] as const;

export async function findObjects(call: ToolCall): Promise<WorldQueryResult> {
  const command = { type: tools.find_world_objects.command, ...selectorOf(call.args) };
  return call.send<WorldQueryResult>(command, lists("matches"));
}

export async function waitForObject(call: ToolCall): Promise<WorldObject> {
  for (;;) {
    const { valid, error, matches } = await findObjects(call);
    if (!valid) throw new GuaWebError(Code.InvalidRequest, error ?? "the selector is invalid");
    if (matches[0]) return matches[0];
    await call.pause();
  }
}

function selectorOf(args: ToolCall["args"]): WorldSelector {
  const given: ToolCall["args"] = { ...args, directChild: args.directChild || undefined };
  const unmet = NEEDS.find(([it, needs]) => given[it] !== undefined && given[needs] === undefined);
  if (unmet) throw new GuaWebError(Code.InvalidRequest, `"${unmet[0]}" needs "${unmet[1]}"`);

  const { id, directChild, visibleToPlayer, active, stateValue, ...same } = given;
  const selector = {
    ...same,
    timeoutMs: undefined,
    worldId: id,
    directChild: directChild ? 1 : undefined,
    visibleToPlayer: filterOf(visibleToPlayer),
    active: filterOf(active),
    ...stateOf(stateValue),
  };
  return Object.fromEntries(Object.entries(selector).filter(([, value]) => value !== undefined));
}

function filterOf(flag: unknown): StateFilter | undefined {
  if (flag === undefined) return undefined;
  return flag ? StateFilter.MustBeTrue : StateFilter.MustBeFalse;
}

function stateOf(value: unknown): WorldSelector {
  if (typeof value === "string") return { stateType: WorldStateType.String, stateString: value };
  if (typeof value === "number") return { stateType: WorldStateType.Number, stateNumber: value };
  if (typeof value === "boolean") return { stateType: WorldStateType.Bool, stateBool: value };
  return value === null ? { stateType: WorldStateType.Null } : {};
}
