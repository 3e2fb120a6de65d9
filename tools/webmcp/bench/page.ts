/** Runs in the page: a game that runs frames only while a call waits, and an agent that is timed. */

import type {
  ActionEvent,
  UiTree,
  WorldQueryResult,
  WrappedSnapshot,
} from "../../web/generated/gua.ts";
import { createGuaInPageBridge, type GuaInPagePort, registerGuaWebMcp } from "../src/index.ts";
import type { Frame, FrameNode, FrameObject } from "../src/runtime/index.ts";
import { startGuaRuntime } from "../src/runtime/index.ts";
import type { BrowserDocument } from "../tests/browser.ts";

/** A page's clock is coarse, so a round repeats quick work for this long. */
const ROUND_MS = 10;
const ENOUGH_MS = 600;
const FEWEST_ROUNDS = 4;

/** Going through it empties the processor's caches, so with one a round does its work only once. */
let ballast = new Float64Array();

/** In seconds. The first quarter of the rounds only warm up. */
async function medianTime(work: () => unknown): Promise<number> {
  const times = [];
  const start = performance.now();
  while (times.length < FEWEST_ROUNDS || performance.now() - start < ENOUGH_MS) {
    ballast.reverse();
    const began = performance.now();
    let repeats = 0;
    do {
      await work();
      repeats++;
    } while (ballast.length === 0 && performance.now() - began < ROUND_MS);
    times.push((performance.now() - began) / repeats / 1000);
  }
  const warm = times.slice(times.length >> 2).sort((a, b) => a - b);
  return warm[warm.length >> 1] ?? NaN;
}

function button(index: number): FrameNode {
  const parentId = index === 0 ? undefined : `node-${Math.floor((index - 1) / 5)}`;
  const bounds = { x: 0, y: index * 32, w: 120, h: 28 };
  return { id: `node-${index}`, parentId, role: "button", label: `Item ${index}`, bounds };
}

function bat(index: number): FrameObject {
  const position: FrameObject["position"] = [index, 0];
  return { id: `bat-${index}`, kind: "enemy", label: "Cave bat", position, visibleToPlayer: true };
}

/** Lets every promise settle that can. A timer would wait for 4 ms. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Publishes `frame`, as it then is, in each call of the function that it gives. */
async function startGame(frame: Frame): Promise<() => void> {
  const game = { describe: () => frame, perform: () => undefined };
  const gua = await startGuaRuntime(game, { wasmUrl: "/package/gua.wasm" });
  let frames = 0;
  const runFrame = (): void => {
    gua.beginFrame();
    frames++;
    for (let index = frames % 100; index < frame.nodes.length; index += 100) {
      frame.nodes[index] = { ...button(index), label: `Score ${frames}` };
    }
    gua.endFrame(1000 / 60);
  };
  const invoke: GuaInPagePort["invoke"] = async (command, options) => {
    let isOpen = true;
    const result = gua.port.invoke(command, options).finally(() => (isOpen = false));
    for (await nextTask(); isOpen; await nextTask()) runFrame();
    return result;
  };
  const bridge = createGuaInPageBridge({ ...gua.port, invoke }, { world: true });
  await registerGuaWebMcp(bridge, { defaultTimeoutMs: 60_000 });
  return runFrame;
}

/** Calls a tool through the browser, and checks its result. */
async function callTime<Result>(
  name: string,
  args: object,
  isRight: (result: Partial<Result>) => unknown,
): Promise<number> {
  const { modelContext } = document as unknown as BrowserDocument;
  const tool = (await modelContext.getTools()).find((it) => it.name === name);
  let json = "";
  const seconds = await medianTime(
    async () => (json = await modelContext.executeTool(tool, args, {})),
  );
  if (!isRight(JSON.parse(json) as Result)) throw new Error(`${name} gave ${json.slice(0, 300)}`);
  return seconds;
}

export async function measure(input: {
  size: number;
  ballastBytes: number;
}): Promise<Record<string, number>> {
  const { size, ballastBytes } = input;
  ballast = new Float64Array(ballastBytes / Float64Array.BYTES_PER_ELEMENT);
  const many = <T>(make: (index: number) => T): T[] =>
    Array.from({ length: size }, (_, index) => make(index));
  const frame: Frame = { screen: "benchmark", nodes: many(button) };
  const runFrame = await startGame(frame);
  // Frames are published only once an agent has called a tool.
  const read = await callTime<UiTree>("get_ui_tree", {}, (it) => it.nodes?.length === size);
  const publish = await medianTime(runFrame);
  const target = { nodeId: `node-${size - 1}` };
  const click = await callTime<ActionEvent>("click_node", target, (it) => it.succeeded);

  Object.assign(frame, { nodes: [], objects: many(bat) });
  runFrame();
  const near = { relativeToObjectId: "bat-500", maxDistance: 1e6, limit: 10 };
  const hasTen = (result: Partial<WorldQueryResult>): boolean => result.matches?.length === 10;
  const find = await callTime("find_world_objects", near, hasTen);

  const gems = many((value) => ({ type: "integer" as const, value }));
  frame.values = Object.fromEntries(gems.map((gem) => [`gem${gem.value}`, gem]));
  const publishState = await medianTime(runFrame);
  const publishMoving = await medianTime(() => {
    for (const { position } of frame.objects ?? []) position[0] += 0.37;
    for (const gem of gems) gem.value++;
    runFrame();
  });
  const hasAll = (it: Partial<WrappedSnapshot>): boolean => it.document?.entries.length === size;
  const readValues = await callTime("get_observe_snapshot", {}, hasAll);
  return { publish, read, click, find, publishState, publishMoving, readValues };
}

Object.assign(globalThis, { measure });
