/** Runs the calls of one registration, and undoes what they leave behind in the game. */

import {
  type ObserveSubscription,
  PortCommandType,
  WebMcpErrorCode as Code,
} from "../../web/generated/gua.ts";
import { type Tool, tools } from "../../web/generated/tools.ts";
import { faultOf } from "./arguments.ts";
import { type GuaBridge, type PortCommand, send } from "./bridge.ts";
import type { ToolCall } from "./call.ts";
import { within } from "./deadline.ts";
import { GuaWebError, isObject, redact, toFailure } from "./errors.ts";
import { handlerOf, isInput } from "./offer.ts";

export interface Timing {
  defaultTimeoutMs: number;
  pollIntervalMs: number;
}

export class Runner {
  readonly #closing = new AbortController();
  readonly #subscriptions = new Set<unknown>();
  #hasPlayed = false;

  constructor(
    private readonly bridge: GuaBridge,
    private readonly timing: Timing,
  ) {}

  /** Resolves with the tool's result, or its failure in MCP's form. It never rejects. */
  async execute(tool: Tool, input: unknown, signal?: AbortSignal): Promise<unknown> {
    try {
      const fault = faultOf(input ?? {}, tool.inputSchema, "the arguments");
      if (fault !== undefined) throw new GuaWebError(Code.InvalidRequest, fault);
      return await this.#run(tool, (input ?? {}) as ToolCall["args"], signal);
    } catch (thrown) {
      const error = toFailure(thrown);
      if (isObject(input) && input.sensitive === true) {
        error.message = redact(error.message, input.value ?? input.text);
      }
      // An abort means "stop". A wait that runs out does not, and may be timing a hold.
      if (error.code === Code.Aborted || (error.code === Code.Timeout && isInput(tool))) {
        void this.#releaseInput();
      }
      return { content: [{ type: "text", text: JSON.stringify({ error }) }], isError: true };
    }
  }

  /** Aborts the open calls, releases input and ends subscriptions. */
  async close(): Promise<void> {
    this.#closing.abort();
    const type = tools.unsubscribe_observations.command;
    const ended = [...this.#subscriptions].map((id) => this.#tidy({ type, subscriptionId: id }));
    this.#subscriptions.clear();
    await Promise.all([this.#releaseInput(), ...ended]);
  }

  async #run(tool: Tool, args: ToolCall["args"], aborted?: AbortSignal): Promise<unknown> {
    const timeoutMs = Number(args.timeoutMs) || this.timing.defaultTimeoutMs;
    const either = AbortSignal.any([this.#closing.signal, ...(aborted ? [aborted] : [])]);
    const result = await within(tool.name, { signal: either, timeoutMs }, (signal) => {
      this.#hasPlayed ||= isInput(tool);
      return handlerOf(tool)({
        tool,
        args,
        portChecksTargets: () => this.bridge.port().checksTargets === true,
        send: (command, isResult) => send(this.bridge, command, { signal, timeoutMs }, isResult),
        pause: async () => {
          if (args.timeoutMs === 0) throw new GuaWebError(Code.Timeout, "nothing matches yet");
          await new Promise((resolve) => setTimeout(resolve, this.timing.pollIntervalMs));
        },
      });
    });
    if (tool === tools.subscribe_observations) {
      this.#subscriptions.add((result as ObserveSubscription).subscriptionId);
    } else if (tool === tools.unsubscribe_observations) {
      this.#subscriptions.delete(args.subscriptionId);
    }
    return result;
  }

  async #releaseInput(): Promise<void> {
    if (!this.#hasPlayed) return;
    const request = { type: tools.release_all_game_inputs.command };
    await this.#tidy({ type: PortCommandType.PerformGameInput, request });
  }

  /** A failure is nobody's to handle: the engine has gone, or the timeout makes its port let go. */
  async #tidy(command: PortCommand): Promise<void> {
    const timeoutMs = this.timing.defaultTimeoutMs;
    await within(command.type, { timeoutMs }, (signal) =>
      send(this.bridge, command, { signal, timeoutMs }),
    ).catch(() => undefined);
  }
}
