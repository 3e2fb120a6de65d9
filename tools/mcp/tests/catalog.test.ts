/** The list of tools, and what is refused before any game is asked. */

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { Ajv } from "ajv";

import { repository } from "../../web/testing.ts";
import { Agent } from "./agent.ts";

/** Each tool of gui-mcp with its arguments, of which those with `?` are optional. */
const GUI_MCP = `
  get_ui_tree() get_logs() get_world_object_tree() get_clock() get_screenshot()
  click_node(nodeId) focus_node(nodeId) set_value(nodeId value sensitive? secretKey?)
  set_checked(nodeId checked) select(nodeId value) scroll(nodeId deltaX deltaY scrollUnit?)
  press_key(key nodeId? modifiers?) wait_for_node(nodeId timeoutMs?) run_test(steps)
  find_world_objects(WORLD) wait_for_world_object(WORLD timeoutMs?)
  get_game_input_actions() get_game_input_actions_v2() get_game_input_state()
  find_game_input_actions(SEARCH) find_game_input_actions_v2(SEARCH)
  press_game_input_action(actionId confirmed?) release_game_input_action(actionId)
  set_game_input_action(actionId value leaseMs? confirmed? sensitive? secretKey?)
  key_down(code leaseMs?) key_up(code leaseMs?) press_physical_key(code leaseMs?)
  pointer_move(mode coordinateSpace? x y) pointer_wheel(deltaX? deltaY? wheelUnit?)
  pointer_button_down(button leaseMs?) pointer_button_up(button leaseMs?)
  gamepad_button_down(button gamepadIndex? leaseMs?) gamepad_button_up(button gamepadIndex? leaseMs?)
  set_gamepad_axis(axis value gamepadIndex? leaseMs?) reset_gamepad(gamepadIndex?)
  text_input(text sensitive? secretKey?) release_all_game_inputs()
  clock_install(initialTimeMs? stepMs?) clock_pause() clock_resume() clock_run_for(durationMs stepMs?)
  get_observe_snapshot() subscribe_observations() poll_observations(subscriptionId)
  unsubscribe_observations(subscriptionId) get_spatial_info() query_spatial_batch(batch)
  start_recording() stop_recording() save_recording(name)
  replay_recording(recording? name? secrets? timingMode? timeoutMs?) get_visual_artifacts(name?)
  compare_screenshot(name variant? pixelThreshold? maxDifferentPixelRatio? masks? updateBaseline?)`
  .replaceAll("SEARCH", "id? query? valueType? active? context? category? tags? limit?")
  .replaceAll("WORLD", "id? kind? label? tag? parentId? directChild? visibleToPlayer? active? REST")
  .replaceAll("REST", "stateKey? stateValue? relativeToObjectId? maxDistance? limit?");

test("it has gui-mcp's 53 tools, with their arguments", async (t) => {
  const { tools } = await (await Agent.start(t)).client.listTools();
  const signatures = tools.map(({ name, inputSchema: { properties = {}, required = [] } }) => {
    const names = Object.keys(properties).map((it) => (required.includes(it) ? it : `${it}?`));
    return `${name}(${names.join(" ")})`;
  });
  const expected = GUI_MCP.match(/\w+\(.*?\)/g) ?? [];
  assert.equal(expected.length, 53);
  assert.deepEqual(
    expected.filter((it) => !signatures.includes(it)),
    [],
  );
});

test("the list is short, its schemas are flat and sound, and the docs name each tool", async (t) => {
  const { client } = await Agent.start(t);
  const { tools } = await client.listTools();
  const list = JSON.stringify(tools);
  assert.ok(list.length < 45_000, `${String(list.length)} characters`);
  assert.doesNotMatch(list, /"(\$ref|oneOf|anyOf|allOf)"/);
  assert.match(client.getInstructions() ?? "", /`launch`/);

  const docs = await readFile(path.join(repository, "docs/agents.md"), "utf8");
  const ajv = new Ajv({ strict: true, allowUnionTypes: true });
  for (const { name, inputSchema } of tools) {
    ajv.compile(inputSchema);
    assert.ok(docs.includes(`\`${name}\``), name);
  }
});

test("an integer may be written as 60.0, as Python writes it", async (t) => {
  const agent = await Agent.start(t);
  // JavaScript has no such number, so it is put into the text.
  const { stdin } = agent.server;
  const write = stdin.write.bind(stdin);
  stdin.write = (text: string) => write(text.replaceAll('"sixty"', "60.0"));
  const mask = { x: "sixty", y: 0, width: 1, height: 1 };
  const refusals: [string, Record<string, unknown>, RegExp][] = [
    ["launch", { project: agent.home, fixedFps: "sixty", seed: "sixty" }, /not a Godot project/],
    ["play", { cues: ["jump"], frames: "sixty" }, /no game is running/],
    ["compare_screenshot", { name: "a", masks: [mask] }, /no game is running/],
  ];
  for (const [tool, args, laterCause] of refusals) {
    assert.match((await agent.refusal(tool, args)).error, laterCause);
  }
});

test("a bad call is refused with its cause, and without its values", async (t) => {
  const agent = await Agent.start(t);
  const refusals: [string, Record<string, unknown>, RegExp][] = [
    ["click_node", {}, /`nodeId`/],
    ["click_node", { nodeId: "a", node: "b" }, /`node`/],
    ["set_value", { nodeId: "a", value: ["hunter2"] }, /`value` must be a string/],
    ["set_value", { nodeId: "a", value: "hunter2", sensitive: true }, /needs a `secretKey`/],
    ["key_down", { code: "hunter2" }, /`code`/],
    ["act", { locator: { within: { nmae: "hunter2" } } }, /locator\/within\/nmae/],
    ["act", { locator: { id: "a" }, action: { type: "set_value" } }, /action\/value/],
    ["find_world_objects", { stateKey: "open" }, /`stateValue`/],
    ["play", { cues: ["jump+3@1"] }, /CONTROL@FRAME\+FRAMES/],
    ["launch", { project: agent.home }, /not a Godot project/],
    ["restart", {}, /nothing has been launched/],
    ["stop", {}, /no game is launched/],
    ["save_recording", { name: "a" }, /no recording/],
    ["replay_recording", { recording: { schemaVersion: 3, steps: [] } }, /version/],
    ["outline", {}, /no game is running/],
  ];
  for (const [tool, args, cause] of refusals) {
    assert.match((await agent.refusal(tool, args)).error, cause);
  }
  assert.equal((await agent.refusal("click_node", { nodeId: "a" })).outcome, "not_sent");
  await assert.rejects(agent.call("fly"), { code: -32602 });
  assert.doesNotMatch(agent.transcript, /hunter2/);
  assert.deepEqual(await readdir(agent.home), []);
});
