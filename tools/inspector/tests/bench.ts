/** How smooth the tree is with 10,000 nodes, of which one changes on every frame of the game. */

import type { Page } from "playwright-core";

import { Rig } from "./harness.ts";

const FRAMES = 300;
const SEARCHES = ["e", "ex", "extra", "extra 4", "extra 43", "extra 432", "extra 4321", ""];

/** The processor time of the page's thread says the same on a busy machine as on a quiet one. */
async function report(page: Page, what: string, run: () => Promise<number[]>): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = (await run()).toSorted((a, b) => a - b);
  const { metrics } = await tools.send("Performance.getMetrics");
  await tools.detach();

  const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const work = ((1000 * seconds) / times.length).toFixed(1);
  const at = (share: number): string | undefined =>
    times[Math.floor(share * (times.length - 1))]?.toFixed(1);
  console.log(`${what}: ${work} ms of work; median ${at(0.5)} ms, 95% within ${at(0.95)} ms`);
}

async function scroll(list: Element, frames: number): Promise<number[]> {
  const times = [];
  for (let last = await new Promise(requestAnimationFrame); times.length < frames;) {
    list.scrollTop += 200;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

async function search(input: HTMLInputElement, texts: string[]): Promise<number[]> {
  const times = [];
  for (const text of texts) {
    const began = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    times.push(performance.now() - began);
  }
  return times;
}

const rig = await Rig.start();
try {
  await rig.startGame(["--headless"], { CROWD: "10000" });
  const page = await rig.open();
  await page.getByText(/ of 10,0\d\d nodes/).waitFor();
  await report(page, "A frame of scrolling", () => page.getByRole("tree").evaluate(scroll, FRAMES));
  const texts = Array<string[]>(5).fill(SEARCHES).flat();
  await report(page, "A key in the search", () =>
    page.getByLabel("Search nodes").evaluate(search, texts),
  );
} finally {
  await rig.stop();
}
