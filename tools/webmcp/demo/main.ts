/** Starts Lantern, its runtime and its tools, and runs the frames. */

import { createGuaInPageBridge, type ModelContext, registerGuaWebMcp } from "../src/index.ts";
import { InputGrant, startGuaRuntime } from "../src/runtime/index.ts";
import { Adapter } from "./adapter.ts";
import { playOneRound } from "./agent.ts";
import { Controls } from "./controls.ts";
import { draw, SCALE } from "./draw.ts";
import { HEIGHT, Lantern, WIDTH } from "./game.ts";
import { element, showPlayerView, ToolLog } from "./panel.ts";

const canvas = element<HTMLCanvasElement>("game");
Object.assign(canvas, { width: WIDTH * SCALE, height: HEIGHT * SCALE });
const pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;

const game = new Lantern();
const controls = new Controls(game);
const adapter = new Adapter(game, controls);
const gua = await startGuaRuntime(adapter, { input: [InputGrant.Semantic, InputGrant.Keyboard] });
controls.listenTo(canvas);

let last = performance.now();
let context = "";
requestAnimationFrame(function frame(now) {
  const elapsedMs = Math.max(now - last, 0);
  last = now;
  gua.beginFrame();
  game.update(controls.direction, elapsedMs);
  draw(pen, game, now);
  if (context !== game.screen) gua.setActions((context = game.screen), adapter.actions());
  gua.endFrame(elapsedMs);
  requestAnimationFrame(frame);
});

// A game needs no `document` option. The demo stands in between, to show the calls.
const { modelContext } = document as { modelContext?: ModelContext };
const toolLog = new ToolLog(modelContext);
const { registeredTools, error } = await registerGuaWebMcp(
  createGuaInPageBridge(gua.port, { world: true }),
  { document: { modelContext: toolLog } },
);
const status = element("status");
status.classList.toggle("live", modelContext !== undefined && !error);
status.textContent =
  error?.message ??
  (modelContext
    ? `${registeredTools.length} tools offered to this browser's agent`
    : "No WebMCP in this browser: turn on chrome://flags/#enable-webmcp-testing");

const button = element<HTMLButtonElement>("play");
button.disabled = false;
button.addEventListener("click", () => {
  button.disabled = true;
  // The log shows the call that failed, as when a person leaves the garden meanwhile.
  void playOneRound(toolLog.call)
    .catch(() => undefined)
    .finally(() => (button.disabled = false));
});
void showPlayerView(gua.port);
