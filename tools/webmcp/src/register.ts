/** Registers the tools with the browser, all of them or none. */

import { limits, WebMcpErrorCode as Code, type WebMcpFailure } from "../../web/generated/gua.ts";
import type { Tool } from "../../web/generated/tools.ts";
import type { GuaBridge } from "./bridge.ts";
import { GuaWebError, toFailure } from "./errors.ts";
import { offeredTools } from "./offer.ts";
import { Runner } from "./runner.ts";

const DEFAULT_POLL_INTERVAL_MS = 25;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface WebMcpTool {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean };
  execute(input: unknown, options?: { signal?: AbortSignal }): Promise<unknown>;
}

/** The part of the browser's experimental API that is used here. */
export interface ModelContext {
  registerTool(tool: WebMcpTool, options: { signal: AbortSignal }): void | Promise<void>;
}

export interface GuaWebMcpOptions {
  /** Where to look for `modelContext`; by default, in this page's document. */
  document?: Document | { modelContext?: ModelContext };
  /** How long a call may take, unless it has a `timeoutMs`. */
  defaultTimeoutMs?: number;
  /** How often a waiting tool looks at the game. */
  pollIntervalMs?: number;
}

export interface GuaWebMcpRegistration {
  supported: boolean;
  registeredTools: string[];
  /** Removes the tools and aborts their calls. Resolves once the game has let go of their input. */
  unregister(): Promise<void>;
  /** Why no tool is registered. */
  error?: WebMcpFailure;
}

export async function registerGuaWebMcp(
  bridge: GuaBridge,
  options: GuaWebMcpOptions = {},
): Promise<GuaWebMcpRegistration> {
  const {
    document = globalThis.document,
    defaultTimeoutMs = limits.DEFAULT_WAIT_TIMEOUT_MS,
    pollIntervalMs = DEFAULT_POLL_INTERVAL_MS,
  } = options;
  const timing = { defaultTimeoutMs, pollIntervalMs };
  for (const [name, ms] of Object.entries(timing)) {
    if (!(ms > 0 && ms <= LONGEST_TIMER_MS)) {
      throw new RangeError(`${name} must be above 0 and at most ${LONGEST_TIMER_MS}`);
    }
  }

  const runner = new Runner(bridge, timing);
  const registration = new AbortController();
  let closed: Promise<void> | undefined;
  const unregister = (): Promise<void> => {
    registration.abort();
    return (closed ??= runner.close());
  };
  try {
    const context = (document as { modelContext?: ModelContext } | undefined)?.modelContext;
    if (typeof context?.registerTool !== "function") {
      throw new GuaWebError(Code.WebmcpUnsupported, "this page has no document.modelContext");
    }
    const offered = await offeredTools(bridge, defaultTimeoutMs);
    await Promise.all(offered.map((tool) => register(context, tool, runner, registration.signal)));
    return { supported: true, registeredTools: offered.map(({ name }) => name), unregister };
  } catch (error) {
    await unregister();
    return { supported: false, registeredTools: [], unregister, error: toFailure(error) };
  }
}

async function register(
  context: ModelContext,
  tool: Tool,
  runner: Runner,
  signal: AbortSignal,
): Promise<void> {
  const { name, description, inputSchema, readOnly } = tool;
  // A game's text may come from other players, so it is never an instruction to the agent.
  const annotations = { readOnlyHint: readOnly, untrustedContentHint: true };
  const execute: WebMcpTool["execute"] = (input, call) => runner.execute(tool, input, call?.signal);
  try {
    await context.registerTool(
      { name, description, inputSchema, annotations, execute },
      { signal },
    );
  } catch (error) {
    const cause = toFailure(error).message;
    throw new GuaWebError(Code.InvalidRequest, `the browser refused the tool ${name}: ${cause}`);
  }
}
