/** The tools in Chromium, over the WebAssembly core. */

import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import type * as wire from "../../web/generated/gua.ts";
import { ActionError, InputGrant } from "../../web/generated/gua.ts";
import { tools } from "../../web/generated/tools.ts";
import { type Tab, useBrowser } from "./browser.ts";
import { failureOf } from "./results.ts";
import type { Rig, RigOptions } from "./rig.ts";

declare const rig: Rig;

const open = useBrowser();
const KEYS = { input: [InputGrant.Keyboard] };
const W_DOWN = { type: "key", code: "KeyW", down: true };
const W_UP = { ...W_DOWN, down: false };

async function start(t: TestContext, options: RigOptions = {}): Promise<Tab> {
  const tab = await open(t, "/package/");
  await tab.page.clock.install();
  await tab.page.addScriptTag({ url: "/rig.js", type: "module" });
  await tab.page.evaluate((options) => rig.start(options), options);
  return tab;
}

/** Stops the game, and makes a call that is then stuck on a command of this type. */
async function stall(tab: Tab, type: string, name: string, args: object) {
  const aborter = await tab.page.evaluateHandle(() => {
    rig.isPaused = true;
    rig.sent.length = 0;
    return new AbortController();
  });
  const ended = tab.execute(name, args, aborter).catch(String);
  await tab.page.waitForFunction((type) => rig.sent.some((it) => it.type === type), type);
  return { ended, abort: () => aborter.evaluate((it) => it.abort()) };
}

async function untilReleaseIsSent(tab: Tab) {
  await tab.page.waitForFunction(() => JSON.stringify(rig.sent).includes("release_all"));
}

function runFrames(tab: Tab) {
  return tab.page.evaluate(() => {
    for (let frame = 0; frame < 5; frame++) rig.step();
    return { injected: rig.injected, performed: rig.performed };
  });
}

test("a game that grants nothing gets the UI and Observe tools, and collects no frame", async (t) => {
  const tab = await start(t);
  assert.deepEqual(await tab.toolNames(), [
    ...["click_node", "focus_node", "get_observe_snapshot", "get_ui_tree", "poll_observations"],
    ...["press_key", "scroll", "select", "set_checked", "set_value", "subscribe_observations"],
    ...["unsubscribe_observations", "wait_for_node"],
  ]);
  await runFrames(tab);
  assert.equal(await tab.page.evaluate(() => rig.descriptions), 0);
  assert.equal((await tab.call<wire.UiTree>("get_ui_tree")).screen, "test");
});

test("a game that grants everything gets every tool, and each input reaches it", async (t) => {
  const tab = await start(t, { input: Object.values(InputGrant), world: true, screenshot: true });
  assert.deepEqual(await tab.toolNames(), Object.keys(tools).sort());
  const { dataUri, ...size } = await tab.call<wire.Screenshot>("get_screenshot");
  assert.deepEqual(
    [dataUri.split(",")[0], size],
    ["data:image/png;base64", { width: 3, height: 2 }],
  );

  await tab.call("pointer_move", { mode: "absolute", x: 4, y: 5 });
  await tab.call("pointer_move", { mode: "delta", x: 1, y: 2 });
  await tab.call("pointer_wheel", { deltaY: 3 });
  await tab.call("set_gamepad_axis", { axis: "left_stick_x", value: 1, gamepadIndex: 2 });
  await tab.call("reset_gamepad", { gamepadIndex: 2 });
  await tab.call("text_input", { text: "é🙂", sensitive: true });
  await tab.call("press_physical_key", { code: "KeyW" });
  const axis = { type: "gamepad_axis", gamepadIndex: 2, axis: "left_stick_x" };
  assert.deepEqual((await runFrames(tab)).injected, [
    { type: "pointer_to", space: "viewport_pixels", x: 4, y: 5 },
    { type: "pointer_by", x: 1, y: 2 },
    { type: "wheel", deltaX: 0, deltaY: 3, unit: "pixels" },
    { ...axis, value: 1 },
    { ...axis, value: 0 },
    { type: "text", text: "é🙂" },
    W_DOWN,
    W_UP,
  ]);
});

test("each UI action reaches the game, and the next read shows it", async (t) => {
  const tab = await start(t);
  const { subscriptionId } = await tab.call<wire.ObserveSubscription>("subscribe_observations");
  await tab.call("click_node", { nodeId: "ok" });
  const changes = await tab.call("poll_observations", { subscriptionId });
  assert.match(JSON.stringify(changes), /"clicks".*"type":"integer","value":1/);

  await tab.call("focus_node", { nodeId: "ok" });
  await tab.call("set_checked", { nodeId: "music", checked: true });
  await tab.call("select", { nodeId: "items", value: "axe" });
  await tab.call("scroll", { nodeId: "items", deltaX: 0, deltaY: 2, scrollUnit: 1 });
  await tab.call("press_key", { key: "Enter" });
  const echo = tab.call<wire.UiNode>("wait_for_node", { nodeId: "echo" });
  await tab.call("set_value", { nodeId: "name", value: "Ada" });
  assert.equal((await echo).label, "You typed Ada");
  assert.deepEqual(
    (await runFrames(tab)).performed.map(({ nodeId, operation }) => [nodeId, operation]),
    [
      ["ok", { type: "click" }],
      ["ok", { type: "focus" }],
      ["music", { type: "set_checked", checked: true }],
      ["items", { type: "select", choice: "axe" }],
      ["items", { type: "scroll", deltaX: 0, deltaY: 2, unit: 1 }],
      ["name", { type: "press_key", key: "Enter", modifiers: 0, text: "" }],
      ["name", { type: "set_text", text: "Ada" }],
    ],
  );
});

test("a refused call has the code of its cause, and touches nothing", async (t) => {
  const tab = await start(t, KEYS);
  const refusals: [string, object, string, RegExp][] = [
    ["click_node", { nodeId: "nothing" }, "node_not_found", /no node "nothing"/],
    ["click_node", { nodeId: "cheat" }, "node_not_found", /no node "cheat"/],
    ["click_node", { nodeId: "unseen" }, "node_not_found", /no node "unseen"/],
    ["click_node", { nodeId: "locked" }, "disabled", /"locked" is disabled/],
    ["click_node", { nodeId: "name" }, "unsupported_action", /takes focus, set_value/],
    ["click_node", {}, "invalid_request", /"nodeId" is required/],
    ["get_ui_tree", { profile: "debug" }, "invalid_request", /no argument "profile"/],
    ["set_value", { nodeId: "name", value: "x".repeat(2 ** 20) }, "invalid_request", /bytes/],
    ["key_down", { code: "Hyper" }, "invalid_request", /invalid_value/],
    ["wait_for_node", { nodeId: "cheat", timeoutMs: 0 }, "timeout", /nothing matches/],
    ["wait_for_node", { nodeId: "cheat", timeoutMs: 30 }, "timeout", /after 30 ms/],
  ];
  for (const [name, args, code, message] of refusals) {
    const failure = await tab.fail(name, args);
    assert.equal(failure.code, code);
    assert.match(failure.message, message);
  }
  assert.deepEqual(await runFrames(tab), { injected: [], performed: [] });
});

test("an action that the game takes does not read the tree", async (t) => {
  const tab = await start(t);
  await tab.call("click_node", { nodeId: "ok" });
  const sent = await tab.page.evaluate(() => rig.sent.map(({ type }) => type));
  assert.deepEqual(sent, ["get_game_input_capabilities", "perform_action"]);
});

test("the port itself is a Player's, and has no other commands", async (t) => {
  const tab = await start(t, KEYS);
  const commands = [
    { type: "perform_action", request: { action: "click", nodeId: "cheat" } },
    { type: "perform_action", request: { action: "click", nodeId: "locked" } },
    { type: "perform_game_input", request: { type: "text_input", text: "not granted" } },
    { type: "perform_game_input", request: { type: "get_game_input_state" } },
    { type: "perform_action", request: "click" },
    { type: "reset_context", expectedSessionEpoch: 1 },
    { type: "get_spatial_info" },
  ];
  const codes = await tab.page.evaluate(
    (all) =>
      Promise.all(
        all.map((it) => rig.gua.port.invoke(it).catch((e: wire.WebMcpFailure) => e.code)),
      ),
    commands,
  );
  assert.deepEqual(codes, [
    ...["node_not_found", "disabled", "unsupported_action", "invalid_request", "invalid_request"],
    ...["engine_unsupported", "engine_unsupported"],
  ]);
});

test("World searches take each criterion, and find nothing that the Player cannot see", async (t) => {
  const tab = await start(t, { world: true });
  const searches: [object, string[]][] = [
    [{ kind: "door" }, ["door-0", "door-1"]],
    [{ id: "hero", directChild: false }, ["hero"]],
    [{ id: "trap" }, []],
    [{ visibleToPlayer: false }, []],
    [{ active: false }, []],
    [{ parentId: "hero", directChild: true, active: true }, ["door-0", "door-1"]],
    [{ stateKey: "open", stateValue: false }, ["door-1"]],
    [{ stateKey: "rank", stateValue: 0 }, ["door-0"]],
    [{ stateKey: "key", stateValue: "brass" }, ["door-1"]],
    [{ stateKey: "key", stateValue: null }, ["door-0"]],
    [{ relativeToObjectId: "hero", maxDistance: 50, limit: 1 }, ["door-0"]],
  ];
  for (const [criteria, ids] of searches) {
    const { matches } = await tab.call<wire.WorldQueryResult>("find_world_objects", criteria);
    assert.deepEqual([criteria, matches.map(({ id }) => id)], [criteria, ids]);
  }
  assert.match((await tab.fail("find_world_objects", { limit: 1 })).message, /relativeToObjectId/);

  const trap = tab.call<wire.WorldObject>("wait_for_world_object", {
    id: "trap",
    timeoutMs: 60_000,
  });
  await tab.page.evaluate(() => rig.frame.objects.forEach((it) => (it.visibleToPlayer = true)));
  assert.equal((await trap).label, "Trap");
});

test("only the game sees a sensitive value", async (t) => {
  const tab = await start(t);
  const event = await tab.call("set_value", { nodeId: "name", value: "hunter2", sensitive: true });
  const tree = await tab.call<wire.UiTree>("get_ui_tree");
  assert.doesNotMatch(JSON.stringify([event, tree]), /hunter2/);
  assert.equal(tree.nodes.at(-1)?.label, "You typed [redacted]");
  const { performed } = await runFrames(tab);
  assert.deepEqual(performed[0]?.operation, { type: "set_text", text: "hunter2" });
});

test("a handler that throws or a bad frame is reported once, and the game goes on", async (t) => {
  const tab = await start(t, KEYS);
  const { details } = await tab.fail("click_node", { nodeId: "throws" });
  assert.deepEqual(details, { requestId: 1, hostError: ActionError.InvalidValue });
  assert.equal((await tab.fail("key_down", { code: "F12" })).code, "action_failed");

  await tab.page.evaluate(() => {
    rig.frame.nodes.push(...rig.frame.nodes.slice(0, 1));
    for (let frame = 0; frame < 5; frame++) rig.step();
    rig.frame.nodes.pop();
    rig.frame.screen = "cut short \ud83d, not \\ud83d or \ud83d\ude80";
    rig.frame.values["\\\ude80"] = { type: "bool", value: true };
    rig.step();
  });
  const { screen } = await tab.call<wire.UiTree>("get_ui_tree");
  assert.equal(screen, "cut short \ufffd, not \\ud83d or \ud83d\ude80");
  const refusals = tab.errors.filter((it) => it !== "the handler broke");
  assert.equal(refusals.length, 1);
  assert.match(refusals.join(), /"ok"/);
});

test("a member of the wrong type or with a cycle is named once", async (t) => {
  const tab = await start(t);
  await tab.call("get_ui_tree");
  await tab.page.evaluate(() => {
    const ok = rig.frame.nodes[0]!;
    for (const label of [5, ok]) {
      Object.assign(ok, { label });
      for (let frame = 0; frame < 5; frame++) rig.step();
    }
    ok.label = "Fine";
  });
  assert.equal((await tab.call<wire.UiTree>("get_ui_tree")).nodes[0]?.label, "Fine");
  assert.equal(tab.errors.length, 2, tab.errors.join("\n"));
  assert.match(tab.errors.join(), /expected a string,Converting circular/);
});

test("what a game changes in place, adds, drops or takes back after a refusal is shown", async (t) => {
  const tab = await start(t, { world: true });
  await tab.call("get_ui_tree");
  await tab.page.evaluate(() => {
    const { nodes, objects, values } = rig.frame;
    const [ok, hero] = [nodes[0]!, objects[0]!];
    ok.bounds.w = -1;
    rig.step();
    ok.bounds.w = 10;
    rig.step();
    nodes.splice(1, 4);
    nodes[1]!.state!.focused = false;
    hero.position[1] = 7;
    values.lives = { type: "integer", value: 3 };
    rig.step();
    values.lives.value = 2;
    delete values.clicks;
  });
  const { nodes } = await tab.call<wire.UiTree>("get_ui_tree");
  assert.deepEqual(
    nodes.map(({ id, bounds, state }) => [id, bounds.w, state?.focused]),
    [
      ["ok", 10, undefined],
      ["name", 10, false],
      ["music", 10, undefined],
      ["items", 10, undefined],
    ],
  );
  const heroes = await tab.call<wire.WorldQueryResult>("find_world_objects", { kind: "hero" });
  assert.equal(heroes.matches[0]?.position?.y, 7);
  const { document } = await tab.call<wire.WrappedSnapshot>("get_observe_snapshot");
  assert.deepEqual(
    document.entries.map(({ name, value }) => [name, value]),
    [["lives", { type: "integer", value: 2 }]],
  );
  assert.match(tab.errors.join("\n"), /^[^\n]*negative size$/);
});

test("an aborted action that the game has not taken never happens, and input is released", async (t) => {
  const tab = await start(t, KEYS);
  await tab.call("key_down", { code: "KeyW" });
  await tab.call("get_ui_tree");
  const click = await stall(tab, "perform_action", "click_node", { nodeId: "ok" });
  await click.abort();
  await untilReleaseIsSent(tab);
  assert.deepEqual(await runFrames(tab), { injected: [W_DOWN, W_UP], performed: [] });
});

test("an aborted input is dropped, the holds before it end, and subscriptions stay", async (t) => {
  const tab = await start(t, KEYS);
  const { subscriptionId } = await tab.call<wire.ObserveSubscription>("subscribe_observations");
  await tab.call("key_down", { code: "KeyW" });
  const press = await stall(tab, "perform_game_input", "key_down", { code: "KeyA" });
  await press.abort();
  await untilReleaseIsSent(tab);
  assert.deepEqual((await runFrames(tab)).injected, [W_DOWN, W_UP]);
  await tab.call("poll_observations", { subscriptionId });
});

test("an input that times out is dropped, and the holds before it end", async (t) => {
  const tab = await start(t, KEYS);
  await tab.call("key_down", { code: "KeyW" });
  const press = await stall(tab, "perform_game_input", "key_down", { code: "KeyA" });
  await tab.page.clock.fastForward(60_000);
  assert.equal(failureOf(await press.ended)?.code, "timeout");
  assert.deepEqual((await runFrames(tab)).injected, [W_DOWN, W_UP]);
});

test("a hold outlasts a wait that runs out, and ends with its lease", async (t) => {
  const tab = await start(t, KEYS);
  await tab.call("key_down", { code: "KeyW", leaseMs: 100 });
  await tab.fail("wait_for_node", { nodeId: "nothing", timeoutMs: 1 });
  assert.deepEqual((await runFrames(tab)).injected, [W_DOWN]);
  assert.equal((await tab.call<wire.InputState>("get_game_input_state")).held[0]?.target, "KeyW");
  await tab.page.evaluate(() => rig.gua.endFrame(101));
  assert.deepEqual((await runFrames(tab)).injected, [W_DOWN, W_UP]);
});

test("unregistering removes the tools, and ends their calls, holds and subscriptions", async (t) => {
  const tab = await start(t, KEYS);
  const { subscriptionId } = await tab.call<wire.ObserveSubscription>("subscribe_observations");
  await tab.call("key_down", { code: "KeyW" });
  const wait = await stall(tab, "get_ui_tree", "wait_for_node", { nodeId: "nothing" });
  const injected = await tab.page.evaluate(async () => {
    rig.isPaused = false;
    await rig.registration.unregister();
    return rig.injected;
  });
  assert.deepEqual(injected, [W_DOWN, W_UP]);
  assert.equal(failureOf(await wait.ended)?.code, "aborted");
  assert.deepEqual(await tab.toolNames(), []);
  const poll = { type: "poll_observations", subscriptionId };
  await assert.rejects(
    tab.page.evaluate((it) => rig.gua.port.invoke(it), poll),
    /observe_rejected/,
  );
});

test("subscriptions that were called off do not use up the limit", async (t) => {
  const tab = await start(t);
  await tab.page.evaluate(async () => {
    rig.isPaused = true;
    for (let attempt = 0; attempt < 70; attempt++) {
      // After an action is taken, a read waits for the next frame.
      const click = { type: "perform_action", request: { action: "click", nodeId: "ok" } };
      const clicked = rig.gua.port.invoke(click);
      rig.gua.endFrame(0);
      rig.gua.beginFrame();
      await clicked;
      const aborter = new AbortController();
      rig.gua.port.invoke({ type: "subscribe_observations" }, aborter).catch(String);
      aborter.abort();
      rig.gua.endFrame(0);
    }
  });
  await tab.call("subscribe_observations");
});

test("stopping the runtime releases input, and fails open and later calls", async (t) => {
  const tab = await start(t, KEYS);
  await tab.call("key_down", { code: "KeyW" });
  const press = await stall(tab, "perform_game_input", "key_down", { code: "KeyA" });
  await tab.page.evaluate(() => rig.gua.stop());
  assert.equal(failureOf(await press.ended)?.code, "engine_unsupported");
  assert.equal((await tab.fail("get_ui_tree")).code, "engine_unsupported");
  assert.deepEqual((await runFrames(tab)).injected, [W_DOWN, W_UP]);
});
