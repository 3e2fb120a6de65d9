/** What the module promises whatever an engine's port does. The ports here are scripted. */

import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { afterEach, test } from "node:test";

import { PortGlobal } from "../../web/generated/gua.ts";
import * as gua from "../src/index.ts";
import { failureOf } from "./results.ts";

type Script = Partial<Record<string, () => unknown>>;

const FIELD = { id: "field", visible: true, enabled: true, actions: ["set_value"] };
const RELEASE_ALL = { type: "perform_game_input", request: { type: "release_all_game_inputs" } };
const never = () => new Promise(() => undefined);

afterEach(() => Object.values(PortGlobal).forEach((it) => Reflect.deleteProperty(globalThis, it)));

/** Installs a port that ignores its signal, and answers in JSON text as Godot's does. */
function install(script: Script, name: PortGlobal = PortGlobal.Godot) {
  const sent: gua.PortCommand[] = [];
  const answers: Script = {
    get_game_input_capabilities: () => ["raw_keyboard_input_v1"],
    get_ui_tree: () => ({ nodes: [FIELD, { ...FIELD, id: "unseen", visible: false }] }),
    ...script,
  };
  const port: gua.GuaInPagePort = {
    async invoke(command) {
      sent.push(command);
      return JSON.stringify(await answers[command.type]?.());
    },
  };
  Reflect.set(globalThis, name, port);
  return sent;
}

async function register(bridge = gua.createGodotWebBridge(), refused?: string) {
  const offered = new Map<string, gua.WebMcpTool>();
  const modelContext: gua.ModelContext = {
    registerTool(tool, { signal }) {
      if (tool.name === refused) throw new Error("Duplicate tool name");
      setMaxListeners(100, signal);
      offered.set(tool.name, tool);
      signal.addEventListener("abort", () => offered.delete(tool.name));
    },
  };
  const options = { document: { modelContext }, defaultTimeoutMs: 50 };
  const registration = await gua.registerGuaWebMcp(bridge, options);
  const call = (name: string, args: object, signal?: AbortSignal) =>
    (offered.get(name) ?? assert.fail(`no tool ${name}`)).execute(args, { signal });
  return { ...registration, offered, call };
}

test("nothing is registered without WebMCP, without a port, or if one tool is refused", async () => {
  const noPort = await register();
  assert.deepEqual([noPort.supported, noPort.error?.code], [false, "engine_unsupported"]);
  assert.match(noPort.error?.message ?? "", /__guaGodotWebPort/);

  const sent = install({});
  const noApi = await gua.registerGuaWebMcp(gua.createGodotWebBridge(), { document: {} });
  assert.deepEqual([noApi.supported, noApi.error?.code], [false, "webmcp_unsupported"]);

  const clash = await register(undefined, "scroll");
  assert.deepEqual([clash.supported, clash.offered.size], [false, 0]);
  assert.match(clash.error?.message ?? "", /scroll: Duplicate tool name/);
  assert.deepEqual(sent, [{ type: "get_game_input_capabilities" }]);
});

test("each capability adds its own tools, and an unknown one turns all input off", async () => {
  const toolsWith = async (answer: () => unknown) => {
    install({ get_game_input_capabilities: answer }, PortGlobal.Unity);
    return (await register(gua.createUnityWebGlBridge())).registeredTools;
  };
  const base = await toolsWith(() => []);
  assert.equal(base.length, 12);
  assert.ok(base.includes("wait_for_world_object"));

  const families = {
    game_input_lease_v1: [],
    text_input_v1: ["text_input"],
    raw_keyboard_input_v1: ["key_down", "key_up", "press_physical_key"],
    semantic_game_input_search_v1: ["find_game_input_actions"],
    semantic_game_input_metadata_v1: ["get_game_input_actions_v2", "find_game_input_actions_v2"],
  };
  for (const [capability, family] of Object.entries(families)) {
    assert.deepEqual(
      (await toolsWith(() => [capability])).sort(),
      [...base, ...family, "get_game_input_state", "release_all_game_inputs"].sort(),
    );
  }
  assert.deepEqual(await toolsWith(() => ["text_input_v1", "spatial_read_r1"]), base);
  assert.deepEqual(await toolsWith(() => Promise.reject(new Error("unknown command"))), base);
});

test("calls go to a port that has replaced the first, whose capabilities add no tools", async () => {
  install({ get_game_input_capabilities: () => [] });
  const { call, offered } = await register();
  install({ get_ui_tree: () => ({ screen: "second" }) });
  assert.deepEqual(await call("get_ui_tree", {}), { screen: "second" });
  assert.equal(offered.has("key_down"), false);
});

test("a port that never answers input is told to release all, on timeout and on abort", async () => {
  const sent = install({ perform_game_input: never });
  const { call } = await register();
  assert.equal(failureOf(await call("key_down", { code: "KeyW" }))?.code, "timeout");
  assert.deepEqual(sent.at(-1), RELEASE_ALL);

  sent.length = 0;
  const aborter = new AbortController();
  const pressed = call("key_down", { code: "KeyW" }, aborter.signal);
  aborter.abort();
  assert.equal(failureOf(await pressed)?.code, "aborted");
  assert.deepEqual(sent.at(-1), RELEASE_ALL);
});

test("a hidden target, or a call that was aborted already, never reaches the game", async () => {
  const sent = install({});
  const { call } = await register();
  const args = { nodeId: "unseen", value: "" };
  assert.equal(failureOf(await call("set_value", args))?.code, "hidden");
  const late = await call("set_value", { ...args, nodeId: "field" }, AbortSignal.abort());
  assert.equal(failureOf(late)?.code, "aborted");
  assert.ok(sent.every(({ type }) => type !== "perform_action"));
});

test("a failed completion has its code and details, and a mere receipt is no success", async () => {
  install({});
  const { call } = await register();
  const failureWith = async (completion: object) => {
    install({ perform_action: () => completion });
    return failureOf(await call("set_value", { nodeId: "field", value: "" }));
  };
  const codes = ["node_not_found", "hidden", "disabled", "unsupported_action", "invalid_request"];
  for (const [index, code] of [...codes, "action_failed"].entries()) {
    const failure = await failureWith({ requestId: 7, succeeded: false, error: -2 - index });
    assert.deepEqual(
      [failure?.code, failure?.details],
      [code, { requestId: 7, hostError: -2 - index }],
    );
  }
  assert.equal((await failureWith({ requestId: 7 }))?.code, "engine_unsupported");
});

test("a sensitive value that a port repeats is blanked or redacted", async () => {
  const value = `pass"word`;
  const args = { nodeId: "field", value, sensitive: true };
  install({ perform_action: () => ({ requestId: 1, succeeded: true, value }) });
  const { call } = await register();
  const blank = { requestId: 1, succeeded: true, value: "", sensitive: true };
  assert.deepEqual(await call("set_value", args), blank);

  const message = `${value} is wrong in ${JSON.stringify({ value })}`;
  const leak = Object.assign(new Error(message), { code: value, details: { value } });
  install({ perform_action: () => Promise.reject(leak) });
  assert.deepEqual(failureOf(await call("set_value", args)), {
    code: "action_failed",
    message: `[REDACTED] is wrong in {"value":"[REDACTED]"}`,
  });
});
