/** The way to the game: its same-page port, and which optional tools the page offers over it. */

import { PortGlobal, WebMcpErrorCode as Code } from "../../web/generated/gua.ts";
import type { CallOptions } from "./deadline.ts";
import { GuaWebError, isObject } from "./errors.ts";

export interface PortCommand {
  type: string;
  [field: string]: unknown;
}

/** What an engine installs in the page. It observes and acts as Player. */
export interface GuaInPagePort {
  /** Resolves with a result, or its JSON text, once the game has completed the command. */
  invoke(command: PortCommand, options?: CallOptions): Promise<unknown>;
  capabilities?: readonly string[];
  /** It rejects an action whose node is missing, hidden, disabled or does not take that action. */
  checksTargets?: boolean;
}

export interface GuaBridgeOptions {
  /** Offers `get_screenshot`. Pixels are never redacted. */
  screenshot?: boolean;
  /** Offers the World tools. */
  world?: boolean;
  /** Offers the Observe tools, even if the port does not list their capability. */
  observe?: boolean;
}

export interface GuaBridge extends GuaBridgeOptions {
  /** The port that is in the page now. Throws if there is none. */
  port(): GuaInPagePort;
}

export function createGuaInPageBridge(
  port: GuaInPagePort,
  options: GuaBridgeOptions = {},
): GuaBridge {
  return { ...options, port: () => checked(port, "the bridge was given no port") };
}

export function createGodotWebBridge(options?: GuaBridgeOptions): GuaBridge {
  return engineBridge(PortGlobal.Godot, options);
}

export function createUnityWebGlBridge(options?: GuaBridgeOptions): GuaBridge {
  return engineBridge(PortGlobal.Unity, options);
}

/** Looks the port up for each call, as an engine that restarts installs a new one. */
function engineBridge(name: PortGlobal, options?: GuaBridgeOptions): GuaBridge {
  const missing = `the page has no ${name}; the engine installs it when it starts`;
  return { world: true, ...options, port: () => checked(Reflect.get(globalThis, name), missing) };
}

function checked(port: unknown, missing: string): GuaInPagePort {
  if (!isObject(port) || typeof port.invoke !== "function") {
    throw new GuaWebError(Code.EngineUnsupported, missing);
  }
  return port as unknown as GuaInPagePort;
}

/** Sends one command. `isResult` checks as much of the result as the caller relies on. */
export async function send<T>(
  bridge: GuaBridge,
  command: PortCommand,
  options: CallOptions,
  isResult: (result: unknown) => boolean = () => true,
): Promise<T> {
  options.signal?.throwIfAborted();
  const reply = await bridge.port().invoke(command, options);
  const malformed = (): GuaWebError =>
    new GuaWebError(Code.EngineUnsupported, `the engine's reply to ${command.type} is malformed`);
  let result: unknown;
  try {
    result = typeof reply === "string" ? JSON.parse(reply) : (reply ?? null);
  } catch {
    // The parser's message would quote the reply.
    throw malformed();
  }
  if (!isResult(result)) throw malformed();
  return result as T;
}
