/** Calls that overlap or are cancelled, and games and servers that come and go. */

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { environment } from "../../web/generated/gua.ts";
import { runGame } from "../../web/testing.ts";
import { Agent, eventually, form, run, writeProject } from "./agent.ts";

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
  const playing = agent.call("play", { cues: ["key:W+999999"] }, abort.signal);
  assert.match(await waiting, /~ button "Down" \(was "Up"\)/);

  abort.abort();
  await assert.rejects(playing);
  // A step waits for the timelines before it.
  const stepped = await agent.use("step", { frames: 5 });
  assert.match(stepped, /~ button "Up"/);
  assert.ok(Number(/to frame (\d+)/.exec(stepped)?.[1]) < 999_999, stepped);
});

test("it finds a game again after a restart, and leaves it running with nothing held", async (t) => {
  const agent = await Agent.start(t);
  const first = await runGame(["--quiet", "--headless", form], agent.env);
  t.after(() => first.stop());
  assert.match(await agent.use("outline"), /button "Shout"/);
  assert.match((await agent.refusal("stop")).error, /left alone/);
  await first.stop();
  await agent.refusal("outline");

  const { project } = await writeProject(agent, ...SHOWS_THE_KEY);
  const options = ["--quiet", "--headless", "--in-place", "--raw-input"];
  const second = await runGame([...options, String(project)], agent.env);
  try {
    await agent.use("key_down", { code: "KeyW", leaseMs: 60_000 });
    await agent.use("wait", down);
    assert.match(await agent.use("get_game_input_state"), /KeyW/);
    await agent.use("freeze");
    await agent.client.close();
    await run(agent, "wait", "--name", "Up", "--timeout", "30");
  } finally {
    await second.stop();
  }
  for (const { url } of [first, second]) {
    assert.ok(!agent.transcript.includes(new URL(url).pathname.slice(1)));
  }
});

for (const ending of ["the end of its input", "SIGTERM"]) {
  test(`on ${ending}, it ends the game that it launched`, async (t) => {
    const agent = await Agent.start(t);
    await agent.use("launch", { project: form, headless: true });
    const game = await launchedProcess(agent);
    const hasScratch = async (): Promise<boolean> =>
      (await readdir(agent.home)).some((name) => name.startsWith("gua-"));
    assert.ok(isAlive(game) && (await hasScratch()));
    const server = agent.transport.pid ?? NaN;
    if (ending === "SIGTERM") {
      const endless = { until: { screen: "none" }, timeoutMs: 300_000 };
      const cutShort = agent.call("wait", endless).catch(() => undefined);
      await agent.use("outline");
      process.kill(server, ending);
      await cutShort;
    } else {
      await agent.client.close();
    }
    await eventually(() => !isAlive(server) && !isAlive(game));
    assert.ok(!(await hasScratch()));
  });
}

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

  await onPress(
    'get_tree().process_frame.connect(func() -> void: call("fizzle"), CONNECT_ONE_SHOT)',
  );
  await agent.use("restart");
  assert.match(await agent.use("act", go), /^error: .*fizzle.*go\.gd:3/m);
  assert.doesNotMatch(await agent.use("outline"), /fizzle/);

  await onPress("get_tree().quit(3)");
  await agent.use("restart");
  await agent.call("act", go);
  await eventually(async () => /has ended \(.*3\)/.test((await agent.refusal("outline")).error));
});
