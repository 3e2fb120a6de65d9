/** One call of a tool, as its handler sees it. */

import type { Tool } from "../../web/generated/tools.ts";
import type { PortCommand } from "./bridge.ts";
import { isObject } from "./errors.ts";

export interface ToolCall {
  tool: Tool;
  /** They match the tool's schema. */
  args: Record<string, unknown>;
  /** Whether the port checks the target of an action itself. */
  portChecksTargets(): boolean;
  /** Sends a command to the port, within this call's time. */
  send<T>(command: PortCommand, isResult?: (result: unknown) => boolean): Promise<T>;
  /** Sleeps between two looks at the game. */
  pause(): Promise<void>;
}

export type Handler = (call: ToolCall) => Promise<unknown>;

/** Tells a result that lists objects under `member`. */
export function lists(member: string): (result: unknown) => boolean {
  return (result) =>
    isObject(result) && Array.isArray(result[member]) && result[member].every(isObject);
}

/** Tells a result that says how a request ended, and so is more than a receipt. */
export function isCompletion(result: unknown): boolean {
  return isObject(result) && Number(result.requestId) >= 1 && typeof result.succeeded === "boolean";
}
