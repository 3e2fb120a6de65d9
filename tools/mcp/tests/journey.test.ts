/** An agent that has never seen the demo plays it: each name and place comes from a result. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { repository } from "../../web/testing.ts";
import { Agent, type Arguments, demo, shown } from "./agent.ts";

/** Where the World objects of a kind are, along the ground. */
function places(result: string, kind: string): number[] {
  const lines = result.matchAll(new RegExp(`^${kind} "[^"]*" at ([-\\d.]+),`, "gm"));
  return [...lines].map(([, x]) => Number(x));
}

function actionOn(listing: string, key: string): string {
  const id = new RegExp(`^(\\S+) +button .*\\b${key}\\b`, "m").exec(listing)?.[1];
  assert.ok(id, `No action has ${key} in:\n${listing}`);
  return id;
}

test("an agent gets through the demo's menus and level on what it is told", async (t) => {
  const agent = await Agent.start(t);
  const act = (locator: Arguments, action?: Arguments): Promise<string> =>
    agent.use("act", { locator, action });

  const first = await agent.use("launch", { project: demo, headless: true, frozen: true });
  const advice = /To `play` its InputMap, `restart` with (.*)/.exec(first)?.[1];
  const title = await agent.use("restart", JSON.parse(advice ?? "") as Arguments);

  const settings = await act(shown(title, "button", "Settings"));
  const named = await act(shown(settings, "textbox"), { type: "set_value", value: "Ada" });
  assert.match(named, /^~ textbox "Name" value=Ada .*\(was value=Wanderer\)$/m);
  const cloak = /options=.*\|(\w+)/.exec(settings)?.[1];
  const cloaked = await act(shown(settings, "combobox"), { type: "select", value: cloak });
  assert.match(cloaked, /value=Tide/);
  const level = await act(shown(await act(shown(settings, "button", "Back")), "button", "Play"));

  const landed = await agent.use("step", { frames: 60 });
  const jump = actionOn(title, /Press (\w+) to jump/.exec(landed)?.[1] ?? "?");
  assert.match(await agent.use("play", { cues: [jump], frames: 60 }), /Look in your bag/);
  const bag = await act(shown(level, "button", "Bag"));
  const chosen = await act(shown(bag, "listitem", "Spring"), { type: "select" });
  await act(shown(chosen, "button", "Use"));

  // It measures its speed, and then hops toward the first gem that is left.
  const [left, right] = [actionOn(title, "ArrowLeft"), actionOn(title, "ArrowRight")];
  let seen = await agent.use("play", { cues: [`${right}+10`] });
  const hero = (result: string): number => places(result, "hero")[0] ?? NaN;
  const speed = (hero(seen) - hero(landed)) / 10;
  for (let hop = 0; !seen.includes("+ dialog"); hop++) {
    assert.ok(hop < 20, `It is stuck:\n${seen}`);
    const distance = (places(seen, "gem")[0] ?? NaN) - hero(seen);
    const frames = Math.min(60, Math.ceil(Math.abs(distance) / speed) || 1);
    const run = `${distance < 0 ? left : right}+${String(frames)}`;
    seen = await agent.use("play", { cues: [jump, run], frames: 70 });
  }
  assert.match(seen, /Gems: 5 of 5/);
  assert.match(await act(shown(seen, "button", "Go")), /Best run: 5 gems, by Ada/);
});

test("the outline of each screen is at most a fifth of its JSON", async (t) => {
  const agent = await Agent.start(t);
  await agent.use("launch", { project: demo, headless: true });
  for (const next of ["Settings", "Back", "Play", "Bag", "Close"]) {
    const [outline, json] = [await agent.use("outline"), await agent.use("get_ui_tree")];
    t.diagnostic(`${String(outline.length)} of ${String(json.length)} characters`);
    assert.ok(outline.length * 5 <= json.length, outline);
    await agent.use("act", { locator: shown(outline, "button", next) });
  }
});

test("the way through the demo in the docs shows what they say", async (t) => {
  const agent = await Agent.start(t);
  const docs = await readFile(path.join(repository, "docs/agents.md"), "utf8");
  const calls = [...docs.matchAll(/^> (\w+) (.*)\n((?:[^>`].*\n)*)/gm)];
  assert.ok(calls.length > 0);
  for (const [, tool = "", json = "", excerpt = ""] of calls) {
    const args = JSON.parse(json) as Arguments;
    if (typeof args.project === "string") {
      Object.assign(args, { project: path.join(repository, args.project), headless: true });
    }
    const lines = (await agent.use(tool, args)).split("\n");
    for (const line of excerpt.trimEnd().split("\n")) {
      assert.ok(lines.includes(line), `${line} is not in:\n${lines.join("\n")}`);
    }
  }
});
