/** Calls that overlap or are cancelled, and games and servers that come and go. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { environment } from "../../web/generated/gua.ts";
import { gua, runGame } from "../../web/testing.ts";
import { Agent, ENDINGS, eventually, form, run, writeProject } from "./agent.ts";

const SHOWS_THE_KEY = [
  "func _process(_delta: float) -> void:",
  '\ttext = "Down" if Input.is_physical_key_pressed(KEY_W) else "Up"',
];
const down = { until: { locator: { name: "Down" } }, timeoutMs: 60_000 };

async function launchedProcess(agent: Agent): Promise<number> {
  const folder = agent.env[environment.DISCOVERY_DIR] ?? "";
  const [file = ""] = (await readdir(folder)).filter((name) => name.endsWith(".json"));
  return (JSON.parse(await readFile(path.join(folder, file), "utf8")) as { pid: number }).pid;
}

/** A call that is still under way must not hold up the end. */
async function leaveWaiting(agent: Agent): Promise<void> {
  agent.call("wait", { until: { screen: "none" }, timeoutMs: 300_000 }).catch(() => {});
  await agent.use("outline");
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("a wait does not hold up the timeline that ends it, which stops when cancelled", async (t) => {
  const agent = await Agent.start(t);
  const options = await writeProject(agent, ...SHOWS_THE_KEY);
  await agent.use("launch", { ...options, frozen: true, rawInput: true });

  const waiting = agent.use("wait", down);
  assert.match(await agent.use("outline"), /"Up"/);
  const abort = new AbortController();
  // One hold would end by itself, with its lease.
  const cues = Array.from({ length: 100 }, (_, index) => `key:W@${index * 1000}+1000`);
  const playing = agent.call("play", { cues }, abort.signal);
  assert.match(await waiting, /~ button "Down" \(was "Up"\)/);

  abort.abort();
  await assert.rejects(playing);
  // A step waits for the timelines before it.
  const stepped = await agent.use("step", { frames: 5 });
  assert.match(stepped, /~ button "Up"/);
  assert.ok(Number(/to frame (\d+)/.exec(stepped)?.[1]) < 100_000, stepped);
});

test("it finds a game again after a restart, and does not end it", async (t) => {
  const agent = await Agent.start(t);
  for (let round = 0; round < 2; round++) {
    const game = await runGame(["--quiet", "--headless", form], agent.env);
    t.after(() => game.stop());
    assert.match((await agent.refusal("stop")).error, /left alone/);
    assert.match(await agent.use("outline"), /button "Shout"/);
    await game.stop();
    await agent.refusal("outline");
  }
});

for (const ending of ENDINGS) {
  test(`on ${ending}, another's game runs on with nothing held`, async (t) => {
    const agent = await Agent.start(t);
    const { project } = await writeProject(agent, ...SHOWS_THE_KEY);
    const options = ["--quiet", "--headless", "--in-place", "--raw-input"];
    const game = await runGame([...options, String(project)], agent.env);
    try {
      await agent.use("key_down", { code: "KeyW", leaseMs: 60_000 });
      await agent.use("wait", down);
      await agent.use("freeze");
      await leaveWaiting(agent);
      await agent.end(ending);
      await run(agent, "wait", "--name", "Up", "--timeout", "30");
    } finally {
      await game.stop();
    }
  });

  test(`on ${ending}, the game that it launched has gone before it exits`, async (t) => {
    const agent = await Agent.start(t);
    await agent.use("launch", { project: form, headless: true });
    const game = await launchedProcess(agent);
    const traces = () => [isAlive(game), readdirSync(agent.home).some((it) => /^gua-/.test(it))];
    assert.deepEqual(traces(), [true, true]);
    await leaveWaiting(agent);
    await agent.end(ending);
    assert.deepEqual(traces(), [false, false]);
  });
}

test("a game of any engine is launched by the command that the server was given", async (t) => {
  const command = [gua, "run", "--quiet", "--headless", "--in-place", form];
  const agent = await Agent.start(t, {}, "--", ...command);
  assert.match(agent.client.getInstructions() ?? "", /`launch` with no `project`/);
  assert.match(await agent.use("launch"), /button "Shout"/);
  const first = await launchedProcess(agent);
  assert.match((await agent.refusal("launch", { frozen: true })).error, /`frozen` is for a Godot/);
  assert.ok(isAlive(first));
  assert.match(await agent.use("restart"), /button "Shout"/);
  assert.notEqual(await launchedProcess(agent), first);

  const without = await Agent.start(t);
  assert.match((await without.refusal("launch")).error, /gua mcp -- COMMAND/);
});

test("only the person who starts the server can let a game at the real saves", async (t) => {
  const folders = { XDG_DATA_HOME: "/real", APPDATA: "/real", CFFIXED_USER_HOME: "/real" };
  // It ends at once, and the error quotes what it printed.
  const tell = `console.log(${JSON.stringify(Object.keys(folders))}.every((it) => process.env[it] === "/real") ? "kept" : "moved")`;
  const command = ["--", process.execPath, "-e", tell];
  const careful = await Agent.start(t, folders, ...command);
  assert.match((await careful.refusal("launch")).error, /moved$/);
  assert.match((await careful.refusal("launch", { realUserDir: true })).error, /realUserDir/);
  const trusting = await Agent.start(t, folders, "--real-user-dir", ...command);
  assert.match((await trusting.refusal("launch")).error, /kept$/);
  assert.match((await trusting.refusal("launch", { userDir: "slot" })).error, /moved$/);
});

test("a script error is told once, and a restart takes up the mended script", async (t) => {
  const agent = await Agent.start(t);
  const onPress = (statement: string): Promise<Record<string, unknown>> =>
    writeProject(agent, "func _pressed() -> void:", `\t${statement}`);
  const go = { locator: { name: "Go" } };

  const failed = await agent.refusal("launch", await onPress("oops("));
  assert.match(failed.error, /Parse Error[^]*go\.gd/);

  await onPress('get_parent().call("explode")');
  await agent.use("restart");
  assert.match((await agent.refusal("act", go)).error, /handler failed.*explode.*go\.gd:3/);

  const later = 'func() -> void: text = "Gone"; call("fizzle")';
  await onPress(
    `push_warning("damp"); get_tree().process_frame.connect(${later}, CONNECT_ONE_SHOT)`,
  );
  await agent.use("restart");
  const acted = await agent.use("act", go);
  assert.match(acted, /^warn: .*damp/m);
  // The next frame may come before the act's result is written, or after.
  const waited = await agent.use("wait", { until: { locator: { name: "Gone" } } });
  assert.equal(`${acted}\n${waited}`.match(/^error: .*fizzle.*go\.gd:3/gm)?.length, 1);
  assert.doesNotMatch(await agent.use("outline"), /fizzle/);

  await onPress("get_tree().quit(3)");
  await agent.use("restart");
  await agent.call("act", go);
  // The game still answers until it has quit.
  await eventually(async () => (await agent.call("outline")).isError === true);
  await eventually(async () => /has ended \(.*3\)/.test((await agent.refusal("outline")).error));
});
