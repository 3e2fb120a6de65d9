/**
 * Gua's runtime for a game that is written for the web: the Rust core, as WebAssembly.
 *
 * Every rule is the core's. This module calls the game's handlers and carries messages.
 */

import {
  ActionError,
  type AdapterRequest,
  Capability,
  type EnumDefinition,
  type InputAction,
  type InputChange,
  type InputGrant,
} from "../../../web/generated/gua.ts";
import type { GuaInPagePort } from "../bridge.ts";
import { within } from "../deadline.ts";
import { Core } from "./core.ts";
import type { Frame } from "./frame.ts";
import { Publisher } from "./publisher.ts";

export { ActionError, InputGrant } from "../../../web/generated/gua.ts";
export type { AdapterRequest, InputAction, InputChange } from "../../../web/generated/gua.ts";
export type { Frame, FrameNode, FrameObject } from "./frame.ts";

export interface Game {
  /** What is on the screen. It is asked for only once an agent has called a tool. */
  describe(): Frame;
  /** Operates a control as a player would. Returns why it could not, if so. */
  perform(request: AdapterRequest): ActionError | void;
  /** Applies a change to the input that agents hold. */
  inject?(change: InputChange): void;
}

export interface RuntimeOptions {
  /** The kinds of game input that an agent may use; by default, none. */
  input?: InputGrant[];
  /** The enum types of observed values. */
  enums?: EnumDefinition[];
  /** The canvas that `get_screenshot` shows. Pixels are never redacted. */
  screenshot?: HTMLCanvasElement;
  /** Where `gua.wasm` is; by default, beside this module. */
  wasmUrl?: string | URL;
}

export interface GuaRuntime {
  readonly port: GuaInPagePort;
  /** Replaces the game's input actions. Throws if one is invalid. */
  setActions(context: string, actions: InputAction[]): void;
  /** Before the game's update: hands it the agent's actions and input. */
  beginFrame(): void;
  /** After the update, which took this much unscaled time: publishes the frame. */
  endFrame(elapsedMs: number): void;
  /** Releases held input, and rejects every open and later call of the port. */
  stop(): void;
}

export async function startGuaRuntime(
  game: Game,
  { input = [], enums = [], screenshot, wasmUrl }: RuntimeOptions = {},
): Promise<GuaRuntime> {
  const core = await Core.load(wasmUrl ?? new URL("./gua.wasm", import.meta.url));
  core.send("start", { input, enums });
  const publisher = new Publisher((edit) => core.send("publish", edit));
  let lastFault: string | undefined;

  return {
    port: createPort(core, screenshot),
    setActions: (context, actions) => void core.send("set_actions", { context, actions }),
    beginFrame() {
      deliverRequests(core, game);
      deliverInput(core, game);
    },
    endFrame(elapsedMs) {
      try {
        if (core.send("end_frame", { elapsedMs })) publisher.publish(game.describe());
        lastFault = undefined;
      } catch (fault) {
        // The same fault comes back sixty times a second, and is reported once.
        if (String(fault) !== lastFault) reportError(fault);
        lastFault = String(fault);
      }
    },
    stop() {
      core.send("release_input", {});
      deliverInput(core, game);
      core.stop();
    },
  };
}

function createPort(core: Core, canvas?: HTMLCanvasElement): GuaInPagePort {
  return {
    capabilities: [Capability.ObserveV1],
    checksTargets: true,
    invoke: async (command, options = {}) =>
      within(command.type, options, (signal) => {
        if (canvas && command.type === "get_screenshot") {
          const { width, height } = canvas;
          core.send("set_screenshot", { dataUri: canvas.toDataURL(), width, height });
        }
        return core.invoke(command, signal);
      }),
  };
}

function deliverRequests(core: Core, game: Game): void {
  for (let request; (request = core.send("take_request", {}));) {
    let error: ActionError | undefined;
    try {
      // A handler in JavaScript may return anything that it happens to end with.
      const outcome = game.perform(request);
      error = Object.values(ActionError).find((it) => it === outcome);
    } catch (fault) {
      reportError(fault);
      error = ActionError.InvalidValue;
    }
    core.send("complete_request", { requestId: request.requestId, error });
  }
}

function deliverInput(core: Core, game: Game): void {
  for (let input; (input = core.send("take_input", {}));) {
    try {
      if (!game.inject) throw new TypeError("a game that grants input needs an inject method");
      game.inject(input.change);
    } catch (fault) {
      reportError(fault);
      core.send("fail_input", { requestId: input.requestId });
    }
  }
}
