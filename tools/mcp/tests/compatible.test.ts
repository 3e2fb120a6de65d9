/** gui-mcp's tools on real games, and the files that they leave. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, symlink } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import {
  type ActionEvent,
  type ScreenshotComparison,
  type SpatialAdvertisement,
  type ClockStatus,
  environment,
} from "../../web/generated/gua.ts";
import { Agent, demo, form, run, writeProject } from "./agent.ts";

test("actions by id answer with their completion, and an unsupported tool is refused", async (t) => {
  const agent = await Agent.start(t);
  await agent.use("launch", { project: form, headless: true, rawInput: true });

  const music = { nodeId: "Form/Music" };
  const { ok, requestId, completion } = await agent.json<{
    ok: boolean;
    requestId: number;
    completion: ActionEvent;
  }>("set_checked", { ...music, checked: false });
  assert.deepEqual([ok, requestId, completion.succeeded], [true, completion.requestId, true]);
  assert.match(await agent.use("wait_for_node", music), /"checked":false/);

  const steps = [{ action: "click_node", ...music }];
  assert.deepEqual(await agent.json("run_test", { steps }), {
    ok: true,
    steps: [{ index: 0, ...steps[0], ok: true }],
  });
  const absent = { action: "wait_for_node", nodeId: "absent", timeoutMs: 0 };
  const aborted = await agent.refusal("run_test", { steps: [absent, ...steps] });
  assert.match(aborted.error, /^step 0: timeout/);
  assert.match(await agent.use("wait_for_node", music), /"checked":true/);

  await agent.use("pointer_move", { mode: "absolute", x: 1, y: 1 });
  assert.match(await agent.use("press_physical_key", { code: "KeyQ" }), /"completed":true/);
  assert.match(await agent.use("outline"), /"key Q/);

  const locked = await agent.refusal("click_node", { nodeId: "Form/Locked" });
  assert.deepEqual(locked, { error: "Gua action rejected: disabled" });
  assert.equal((await agent.refusal("get_spatial_info")).error, "unsupported");
  assert.match((await agent.refusal("screenshot")).error, /headless/);
});

test("objects, actions, observed values and physics are queried in gui-mcp's terms", async (t) => {
  const agent = await Agent.start(t);
  const options = { headless: true, physics: true, actions: ["jump", "dash"] };
  await agent.use("launch", { project: demo, ...options });

  const { provider } = await agent.json<SpatialAdvertisement>("get_spatial_info");
  const { spaceId, spaceEpoch, policies } = provider;
  const consistency = "bestEffort";
  const ray = {
    ...{ schemaVersion: "spatial-r1", documentType: "request", requestId: 1, queryId: "down" },
    ...{ sessionEpoch: 1, spaceId, spaceEpoch, queryPolicyId: policies[0], consistency },
    kind: "raycast",
    deadlineMs: 1000,
    segment: { from: { x: 0.15, y: 5, z: 0.15 }, to: { x: 0.15, y: -5, z: 0.15 } },
  };
  const envelope = { schemaVersion: "spatial-host-r1", documentType: "batch", batchId: 1 };
  const batch = { ...envelope, consistency, queries: [ray] };
  assert.match(await agent.use("query_spatial_batch", { batch }), /"distance":4\.[34]/);

  const hero = agent.json<{ id: string }>("wait_for_world_object", {
    kind: "hero",
    timeoutMs: 60_000,
  });
  await agent.use("act", { locator: { name: "Play" } });
  const near = { relativeToObjectId: (await hero).id, maxDistance: 1000, limit: 2, active: true };
  const { matches } = await agent.json<{ matches: unknown[] }>("find_world_objects", near);
  assert.equal(matches.length, 2);
  const search = { id: "jump", valueType: "button", active: true };
  assert.match(await agent.use("find_game_input_actions", search), /"count":1,/);

  await agent.use("freeze");
  await agent.use("step", { until: { locator: { text: "Press Space to jump." } } });
  const { subscriptionId } = await agent.json<{ subscriptionId: number }>("subscribe_observations");
  await agent.use("press_game_input_action", { actionId: "jump" });
  await agent.use("step", { until: { observed: { name: "gems", is: { equalTo: 1 } } } });
  assert.match(await agent.use("poll_observations", { subscriptionId }), /"name":"gems"/);
  assert.equal(await agent.json("unsubscribe_observations", { subscriptionId }), null);
  assert.match(await agent.use("resume"), /Running/);
});

test("running the clock answers once the game has had that time", async (t) => {
  const agent = await Agent.start(t);
  const options = await writeProject(
    agent,
    "func _ready() -> void:",
    "\tGua.adapter.enable_clock()",
    "func _pressed() -> void:",
    '\tGua.adapter.clock_schedule(5000, func() -> void: text = "Rung")',
  );
  await run(agent, "install", "godot", String(options.project));
  await agent.use("launch", options);
  await agent.use("clock_install");
  const paused = await agent.json<ClockStatus>("clock_pause");
  await agent.use("click_node", { nodeId: "Go" });
  const ran = await agent.json<ClockStatus>("clock_run_for", { durationMs: 6000 });
  assert.equal(Math.round(ran.nowMs - paused.nowMs), 6000);
  assert.match(await agent.use("outline"), /"Rung"/);
});

test("a recording holds a secret's key, and replays after a restart", async (t) => {
  const token = "0123456789abcdef0123456789abcdef";
  const agent = await Agent.start(t, { [environment.BRIDGE_TOKEN]: token });
  await agent.use("launch", { project: form, headless: true });
  await agent.use("start_recording");
  const action = { type: "set_value", value: "hunter2" };
  await agent.use("act", { locator: { role: "textbox" }, action, secretKey: "password" });
  await agent.use("click_node", { nodeId: "Form/Music" });
  assert.match(await agent.use("stop_recording"), /"stepCount":2/);
  const saved = await agent.json<{ path: string }>("save_recording", { name: "../log in" });
  assert.equal(saved.path, path.join(agent.home, ".gua/recordings/..-log-in.json"));
  await agent.use("start_recording");
  assert.match((await agent.refusal("save_recording", { name: "next" })).error, /under way/);
  await agent.use("stop_recording");

  await agent.use("restart");
  const name = "../log in";
  assert.match((await agent.refusal("replay_recording", { name })).error, /password/);
  assert.match(await agent.use("outline"), /"Music" checked/);
  await agent.use("replay_recording", { name, secrets: { password: "hunter2" } });
  const outline = await agent.use("outline");
  assert.doesNotMatch(outline, /checked/);
  assert.ok(outline.includes(createHash("md5").update("hunter2").digest("hex")), outline);

  assert.match(await agent.use("get_logs"), /bridge /);
  await agent.use("get_diagnostics");
  const told = agent.transcript + (await readFile(saved.path, "utf8"));
  assert.doesNotMatch(told, new RegExp(`hunter2|${token}`));
});

test("a screenshot is a fresh image, and is compared with its baseline", async (t) => {
  const agent = await Agent.start(t);
  await agent.use("launch", { project: form, frozen: true });
  const [image] = (await agent.call("screenshot", { name: "form" })).content;
  assert.ok(image?.type === "image" && image.mimeType === "image/png");
  const file = await readFile(path.join(agent.home, ".gua/screenshots/form.png"));
  assert.equal(file.toString("base64"), image.data);

  const compare = (more = {}): Promise<ScreenshotComparison> =>
    agent.json("compare_screenshot", { name: "form", ...more });
  assert.equal((await compare()).reason, "baseline_missing");
  assert.ok((await compare({ updateBaseline: true })).baselineCreated);
  assert.ok((await compare()).matched);
  await agent.use("act", { locator: { name: "Music" } });
  assert.ok((await compare({ pixelThreshold: 255 })).matched);
  const changed = await compare({ pixelThreshold: 2 });
  assert.equal(changed.reason, "pixel_difference");
  const { files } = await agent.json<{ files: string[] }>("get_visual_artifacts", { name: "form" });
  assert.ok(files.includes(changed.diffPath ?? ""));
});

test("no name and no link leads out of the artifact folder", async (t) => {
  const agent = await Agent.start(t, { [environment.ARTIFACT_DIR]: "kept" });
  const outside = path.join(agent.home, "outside");
  await mkdir(outside);
  for (const link of [
    "recordings",
    "screenshots",
    "user/slot",
    "baselines/a",
    "visual/b/default",
  ]) {
    const place = path.join(agent.home, "kept", link);
    await mkdir(path.dirname(place), { recursive: true });
    await symlink(outside, place);
  }
  await agent.use("start_recording");
  await agent.use("stop_recording");
  const calls: [string, Record<string, unknown>][] = [
    ["save_recording", { name: "a" }],
    ["replay_recording", { name: "a" }],
    ["screenshot", { name: "a" }],
    ["launch", { project: form, userDir: "slot" }],
    ["compare_screenshot", { name: "a", updateBaseline: true }],
    ["compare_screenshot", { name: "b" }],
  ];
  for (const [tool, args] of calls) {
    assert.match((await agent.refusal(tool, args)).error, /is a symbolic link/);
  }
  assert.match((await agent.refusal("compare_screenshot", { name: ".." })).error, /cannot name/);
  assert.deepEqual(await readdir(outside), []);
});
