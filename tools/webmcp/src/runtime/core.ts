/** Carries JSON to the WebAssembly core and back, and settles the port's calls that it ends. */

import {
  type ActionError,
  type AdapterInput,
  type AdapterRequest,
  type EnumDefinition,
  type InputAction,
  type InputGrant,
  type Screenshot,
  WebMcpErrorCode as Code,
  type WebMcpFailure,
} from "../../../web/generated/gua.ts";
import type { PortCommand } from "../bridge.ts";
import { GuaWebError } from "../errors.ts";
import type { FrameEdit } from "./publisher.ts";

/** Each message of wasm/src/page.rs, with its fields and its result. */
interface Messages {
  start: [{ input: InputGrant[]; enums: EnumDefinition[] }, null];
  set_actions: [{ context: string; actions: InputAction[] }, null];
  set_screenshot: [Screenshot, null];
  take_request: [object, AdapterRequest | null];
  complete_request: [{ requestId: number; error?: ActionError }, null];
  take_input: [object, AdapterInput | null];
  fail_input: [{ requestId: number }, null];
  end_frame: [{ elapsedMs: number }, boolean];
  publish: [FrameEdit, null];
  release_input: [object, null];
  invoke: [{ call: number; command: string }, null];
  cancel: [{ call: number }, null];
}

interface Exports {
  memory: WebAssembly.Memory;
  gua_reserve(length: number): void;
  gua_mailbox(): number;
  gua_call(nowMs: number): number;
}

type Outcome<Error> = { Ok: unknown } | { Err: Error };

interface Reply {
  outcome: Outcome<string>;
  ended: [number, Outcome<WebMcpFailure>][];
}

/** In UTF-8, of one unit of a string. */
const MOST_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  /** Gone once the runtime has stopped. */
  #exports?: Exports;
  readonly #open = new Map<number, (outcome: Outcome<WebMcpFailure>) => void>();
  #lastCall = 0;

  static async load(url: string | URL): Promise<Core> {
    const response = await fetch(url);
    // Streaming would fail on a host that does not know WebAssembly's media type.
    const code = await WebAssembly.compile(await response.arrayBuffer()).catch((cause: unknown) => {
      const what = `${response.url} (HTTP ${response.status}) is not Gua's WebAssembly module`;
      throw new Error(`${what}: put gua.wasm there, or pass wasmUrl`, { cause });
    });
    const core = new Core();
    const page = {
      fill_random: (at: number, length: number) => crypto.getRandomValues(core.#bytes(at, length)),
    };
    const instance = await WebAssembly.instantiate(code, { page });
    core.#exports = instance.exports as unknown as Exports;
    return core;
  }

  /** Throws what the core refuses. Once it has stopped, nothing is sent and there is no result. */
  send<Name extends keyof Messages>(
    name: Name,
    fields: Messages[Name][0],
  ): Messages[Name][1] | undefined {
    const reply = this.#exchange(wellFormed(JSON.stringify({ [name]: fields })));
    if (!reply) return undefined;
    for (const [call, outcome] of reply.ended) this.#end(call, outcome);
    if ("Err" in reply.outcome) throw new Error(`Gua refused ${name}: ${reply.outcome.Err}`);
    return reply.outcome.Ok as Messages[Name][1];
  }

  /** Starts a command of the port. It never settles after `signal` has called it off. */
  invoke(command: PortCommand, signal: AbortSignal): Promise<unknown> {
    const call = ++this.#lastCall;
    return new Promise((resolve, reject) => {
      const json = JSON.stringify(command);
      this.#open.set(call, (outcome) =>
        "Ok" in outcome
          ? resolve(outcome.Ok)
          : reject(new GuaWebError(outcome.Err.code, outcome.Err.message)),
      );
      signal.addEventListener("abort", () => {
        if (this.#open.delete(call)) this.send("cancel", { call });
      });
      if (this.#exports) this.send("invoke", { call, command: json });
      else this.stop();
    });
  }

  /** Rejects every open call. */
  stop(): void {
    this.#exports = undefined;
    const stopped = { code: Code.EngineUnsupported, message: "the game's runtime has stopped" };
    for (const call of this.#open.keys()) this.#end(call, { Err: stopped });
  }

  #end(call: number, outcome: Outcome<WebMcpFailure>): void {
    this.#open.get(call)?.(outcome);
    this.#open.delete(call);
  }

  #exchange(json: string): Reply | undefined {
    const exports = this.#exports;
    if (!exports) return undefined;
    try {
      const room = json.length * MOST_BYTES_PER_UNIT;
      exports.gua_reserve(room);
      const { written } = encoder.encodeInto(json, this.#bytes(exports.gua_mailbox(), room));
      exports.gua_reserve(written);
      const length = exports.gua_call(performance.now());
      return JSON.parse(decoder.decode(this.#bytes(exports.gua_mailbox(), length))) as Reply;
    } catch (trap) {
      // A panic leaves the core half changed. The game goes on without it.
      this.stop();
      reportError(trap);
      return undefined;
    }
  }

  #bytes(at: number, length: number): Uint8Array {
    return new Uint8Array(this.#exports?.memory.buffer ?? new ArrayBuffer(0), at >>> 0, length);
  }
}

/**
 * Half of a character, as cutting a name short can leave, would cost the whole frame. JSON has it
 * as an escape, which a backslash of the text's own must not be taken for.
 */
function wellFormed(json: string): string {
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length > 2 ? "\uFFFD" : escape));
}
