/** Runs in the page: a tiny game on the real runtime, whose frames and widgets a test controls. */

import { createGuaInPageBridge, type GuaBridgeOptions, registerGuaWebMcp } from "../src/index.ts";
import type { GuaInPagePort, GuaWebMcpRegistration, PortCommand } from "../src/index.ts";
import { type GuaRuntime, type InputGrant, startGuaRuntime } from "../src/runtime/index.ts";
import type { AdapterRequest, Frame, FrameNode, InputChange } from "../src/runtime/index.ts";

export interface RigOptions extends GuaBridgeOptions {
  input?: InputGrant[];
}

function node(id: string, role: FrameNode["role"], more?: Partial<FrameNode>): FrameNode {
  return { id, role, label: id, bounds: { x: 0, y: 0, w: 10, h: 10 }, ...more };
}

export class Rig {
  readonly frame: Required<Frame> = {
    screen: "test",
    nodes: [
      node("ok", "button"),
      node("locked", "button", { enabled: false }),
      node("unseen", "button", { visible: false }),
      node("cheat", "button", { policy: { exposure: "private" } }),
      node("throws", "button"),
      node("name", "textbox", { text: "", state: { focused: true } }),
      node("music", "checkbox"),
      node("items", "list"),
    ],
    objects: [
      { id: "hero", kind: "hero", label: "Hero", position: [0, 0], visibleToPlayer: true },
      ...[true, false].map((open, index) => ({
        id: `door-${index}`,
        parentId: "hero",
        kind: "door",
        label: "Door",
        position: [10 + index, 0] as [number, number],
        visibleToPlayer: true,
        state: { open, rank: index, key: open ? null : "brass" },
      })),
      { id: "trap", kind: "door", label: "Trap", position: [1, 0], visibleToPlayer: false },
      {
        id: "ruin",
        kind: "door",
        label: "Ruin",
        position: [2, 0],
        visibleToPlayer: true,
        active: false,
      },
    ],
    values: { clicks: { type: "integer", value: 0 } },
  };
  readonly performed: AdapterRequest[] = [];
  readonly injected: InputChange[] = [];
  readonly sent: PortCommand[] = [];
  descriptions = 0;
  isPaused = false;
  gua!: GuaRuntime;
  registration!: GuaWebMcpRegistration;

  async start({ input, ...options }: RigOptions): Promise<void> {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3, height: 2 });
    this.gua = await startGuaRuntime(this, {
      input,
      screenshot: options.screenshot ? canvas : undefined,
      wasmUrl: "/package/gua.wasm",
    });
    setInterval(() => this.isPaused || this.step(), 10);
    const port: GuaInPagePort = {
      ...this.gua.port,
      invoke: (command, call) => (this.sent.push(command), this.gua.port.invoke(command, call)),
    };
    const bridge = createGuaInPageBridge(port, options);
    this.registration = await registerGuaWebMcp(bridge, { defaultTimeoutMs: 60_000 });
  }

  /** No game time passes, so no lease can end a hold that a test expects to see released. */
  step(): void {
    this.gua.beginFrame();
    this.gua.endFrame(0);
  }

  describe(): Frame {
    this.descriptions++;
    return this.frame;
  }

  perform(request: AdapterRequest): void {
    const { nodeId, operation } = request;
    if (nodeId === "throws") throw new Error("the handler broke");
    this.performed.push(request);
    this.frame.values.clicks = { type: "integer", value: this.performed.length };
    if (operation.type === "set_text") {
      this.frame.nodes.forEach((it) => it.id === nodeId && (it.text = operation.text));
      this.frame.nodes.push(node("echo", "text", { label: `You typed ${operation.text}` }));
    }
  }

  inject(change: InputChange): void {
    if (change.type === "key" && change.code === "F12") throw new Error("the handler broke");
    this.injected.push(change);
  }
}

Object.assign(globalThis, { rig: new Rig() });
