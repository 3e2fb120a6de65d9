/**
 * Secrets go into a game in Godot that repeats them, by each way that there is to drive one, and
 * nothing that comes out may hold them or the game's token. Each way has secrets of its own.
 */

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";

import { Agent, eventually } from "../mcp/tests/agent.ts";
import { environment } from "../web/generated/gua.ts";
import { gua, launchBrowser, repository } from "../web/testing.ts";
import { filesIn, ORIGIN, ownSecrets, Rig } from "./rig.ts";
import { CONTROL, CONTROL_MARK, Search } from "./search.ts";
import { Wire } from "./wire.ts";

const PATIENCE_MS = 60_000;
const READINGS = [
  "get_ui_tree",
  "get_logs",
  "get_diagnostics",
  "get_world_object_tree",
  "get_observe_snapshot",
];
const TWINS = { role: "button", name: "heard", match: "contains" };

const search = new Search();
const OWN_SECRETS = ownSecrets(search);

let rig: Rig;
before(async () => (rig = await Rig.start(search, OWN_SECRETS)));
after(() => rig.stop());
afterEach(() => assert.deepEqual(search.faults(), []));

function secretsOf(way: string): Record<"password" | "value" | "typed" | "said", string> {
  return {
    password: search.plant(`the password of ${way}`),
    value: search.plant(`the sensitive value of ${way}`),
    typed: search.plant(`the typed text of ${way}`),
    said: search.plant(`the text action of ${way}`),
  };
}

const fill = (id: string, value: string, more = {}) => ({
  locator: { id },
  action: { type: "set_value", value },
  timeoutMs: PATIENCE_MS,
  ...more,
});
const on = (id: string, type: string) => ({ locator: { id }, action: { type } });

async function searchRecording(json: string): Promise<void> {
  search.look("the recording", json);
  await writeFile(rig.path("recording.json"), json);
  for (const language of ["csharp", "python"]) {
    const args = ["replay", "recording.json", "--export", language, "--project", "game"];
    search.look(`the test in ${language}`, await rig.run(args));
  }
}

test("the search finds a secret and a token in every form, and a place without its proof", () => {
  const own = new Search();
  const url = `ws://127.0.0.1:1/${"0123456789abcdef".repeat(2)}`;
  own.guard(url);
  const inHtml = (text: string) => text.replace(/\W/g, (it) => `&#${it.charCodeAt(0)};`);
  const cutShort = (text: string) => text.slice(0, -12);
  for (const text of [own.plant("it"), url]) {
    for (const form of [String, JSON.stringify, encodeURIComponent, inHtml, cutShort]) {
      own.look("here", form(CONTROL) + form(text));
      assert.match(own.faults().join(), /^here has (it|the token)/);
    }
  }
  own.look("here", "");
  assert.match(own.faults().join(), /^here lacks/);
});

test("no reply, push or trace on the wire holds a secret", async () => {
  await rig.withGame(5, async (url) => {
    const { password, value, typed, said } = secretsOf("the wire");
    const tracer = rig.spawn(["trace"]);
    await tracer.line();
    const [wire, follower] = [await Wire.connect(url, { Origin: ORIGIN }), await Wire.connect(url)];
    await follower.use("subscribe_tree");
    const { subscriptionId } = (await wire.use("subscribe_observations")) as Record<string, never>;

    await wire.use("act", fill("plain", CONTROL, { returnChanges: true }));
    await wire.use("act", fill("password", password, { returnChanges: true }));
    await wire.use("act", fill("note", value, { returnChanges: true, sensitive: true }));
    const queued = search.plant("the queued value of the wire");
    await wire.use("set_value", { nodeId: "note", value: queued, sensitive: true });
    await wire.use("act", on("chat", "focus"));
    await wire.use("text_input", { text: typed, sensitive: true });
    await wire.use("set_game_input_action", { actionId: "say", value: said, sensitive: true });
    await wire.use("wait", { until: { locator: TWINS, count: 12 }, timeoutMs: PATIENCE_MS });

    const failures = {
      "a failed handler": on("fail", "click"),
      "several matches": { locator: TWINS, action: { type: "click" } },
      "near matches": fill("nothing", value, { sensitive: true, timeoutMs: 1 }),
    };
    for (const [name, fields] of Object.entries(failures)) {
      const proof = name === "near matches" ? "nothing" : CONTROL_MARK;
      search.look(name, (await wire.ask("act", fields)).error ?? "", proof);
    }
    await wire.use("act", fill("plain", `${CONTROL}, so that the tree changes`));
    for (const command of READINGS) search.look(command, JSON.stringify(await wire.use(command)));
    const changes = await wire.use("poll_observations", { subscriptionId });
    search.look("poll_observations", JSON.stringify(changes));
    assert.match(JSON.stringify(await wire.use("get_observe_snapshot")), /"vault"/);
    while (await wire.use("poll_events"));
    search.look("the replies", wire.replies.join());
    for (const [name, { pushes }] of Object.entries({ snapshots: wire, changes: follower })) {
      await eventually(() => pushes.join().includes("my own are"));
      search.look(`the pushes of ${name}`, pushes.join());
    }

    const lines = [...wire.journal, { saveAs: "trace.html", title: "It", failure: url }];
    tracer.child.stdin.end(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    await tracer.status;
    search.look("gua trace", tracer.output, "trace.html");
    search.look("the trace", await readFile(rig.path("trace.html"), "utf8"));
    for (const { socket } of [wire, follower]) socket.close();
  });
});

test("no command prints a secret", async () => {
  await rig.withGame(3, async () => {
    const { password, value, typed } = secretsOf("the command line");
    const followers = [rig.spawn(["logs", "--follow"]), rig.spawn(["values", "--watch"])];
    const enter = async (line: string, input: string, proof: string) =>
      search.look(line, await rig.run(line.split(" "), { input, env: { IT: input } }), proof);
    await enter("fill --id password --changes --secret-env IT", password, "heard");
    await enter("fill --id note --changes --json --secret-stdin", value, "heard");
    await rig.run(["focus", "--id", "chat"]);
    await enter("input type --json --secret-stdin", typed, "{");
    await rig.run(["fill", "--id", "plain", CONTROL]);

    const statuses = {
      "click --id fail": 1,
      "click --name heard --match contains": 1,
      "wait --observed heard --contains nothing --timeout 200ms": 1,
      "tree --all": 0,
      logs: 0,
      objects: 0,
      values: 0,
      check: 0,
      "call get_diagnostics": 0,
    };
    for (const [line, status] of Object.entries(statuses)) {
      for (const args of [line, `${line} --json`]) {
        search.look(args, await rig.run(args.split(" "), { status }));
      }
    }
    for (const follower of followers) {
      await eventually(() => follower.output.includes(CONTROL_MARK));
      search.look(follower.child.spawnargs.join(" "), await follower.stop());
    }
  });
});

test("nothing that MCP says or writes holds a secret, nor does a replay of it", async (t) => {
  const { password, value, typed, said } = secretsOf("MCP");
  const agent = await Agent.start(t, OWN_SECRETS);
  await agent.use("launch", { project: rig.path("game"), headless: true, inPlace: true });
  const running = await filesIn(agent.env[environment.DISCOVERY_DIR] ?? "");
  search.guard(/ws:[^"]+/.exec(running)?.[0] ?? "");

  await agent.use("start_recording");
  await agent.use("act", fill("password", password, { secretKey: "password" }));
  await agent.use("set_value", { nodeId: "note", value, sensitive: true, secretKey: "value" });
  await agent.use("act", on("chat", "focus"));
  await agent.use("text_input", { text: typed, sensitive: true, secretKey: "typed" });
  const say = { actionId: "say", value: said, sensitive: true, secretKey: "said" };
  await agent.use("set_game_input_action", say);
  search.look("act", await agent.use("act", fill("plain", CONTROL)));
  search.look("stop_recording", await agent.use("stop_recording"));
  const saved = await agent.json<{ path: string }>("save_recording", { name: "it" });
  search.look("a failed handler", (await agent.refusal("act", on("fail", "click"))).error);
  for (const tool of ["outline", "state", ...READINGS]) search.look(tool, await agent.use(tool));
  assert.equal((await agent.use("outline")).match(/"heard \[redacted\]"/g)?.length, 8);

  const secrets = secretsOf("a replay by MCP");
  await agent.use("restart");
  search.look("replay_recording", await agent.use("replay_recording", { secrets }));
  search.look("outline", await agent.use("outline"));
  await agent.client.close();
  search.look("all that MCP said", agent.transcript);
  search.look("the artifact folder", await filesIn(path.join(agent.home, ".gua")));
  await searchRecording(await readFile(saved.path, "utf8"));

  const variables = Object.entries(secretsOf("gua replay")).map(
    ([key, secret]) => [`GUA_SECRET_${key.toUpperCase()}`, secret] as const,
  );
  await rig.withGame(4, async () => {
    const args = ["replay", saved.path, "--timing", "skip_delays"];
    search.look("gua replay", await rig.run(args, { env: Object.fromEntries(variables) }));
  });
});

test("the Inspector neither gets, shows nor records a secret", async (t) => {
  await rig.withGame(3, async () => {
    const { password, value, said } = secretsOf("the Inspector");
    const [inspector, browser] = [rig.spawn(["inspect"]), await launchBrowser()];
    t.after(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    let received = "";
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => (received += String(payload))),
    );
    await page.goto(await inspector.line());
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const node = page.getByRole("region", { name: "Node", exact: true });
    const choose = async (id: string) => {
      await page.getByLabel("Search nodes").fill(id);
      await page.keyboard.press("Enter");
      await node.getByRole("definition").getByText(id, { exact: true }).first().waitFor();
      return node;
    };
    let buttons = 0;
    const enter = async (form: typeof node, text: string) => {
      await form.getByLabel("Secret").setChecked(text !== CONTROL && text !== password);
      await form.getByLabel("Text").fill(text);
      await page.keyboard.press("Enter");
      const wait = `wait --timeout 60 --name heard --match contains --count ${(buttons += 2)}`;
      await rig.run(wait.split(" "));
    };

    await button("Record").click();
    await button("Stop recording").waitFor();
    await enter(await choose("password"), password);
    await enter(await choose("note"), value);
    await enter(page.getByRole("group", { name: "say" }), said);
    await enter(await choose("plain"), CONTROL);
    await choose("fail");
    await button("Click").click();
    search.look("the page's alert", await page.getByRole("alert").innerText());
    await page.getByLabel("Search nodes").fill("");
    for (const name of ["World", "Values", "Log"]) {
      await page.getByRole("tab", { name }).click();
      await page.getByRole("cell", { name: CONTROL_MARK }).first().waitFor();
      search.look(`the page with its ${name}`, await page.content());
    }
    await button("Stop recording").click();
    const [file] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    await searchRecording(await readFile(await file.path(), "utf8"));
    search.look("the page's socket", received);
    search.look("gua inspect", await inspector.stop(), "http://127.0.0.1");
  });
});

test("no report of a failed conformance case holds its secrets", async () => {
  const { password, value } = secretsOf("a case");
  const field = (id: string, y: number) => ({
    id,
    role: "textbox",
    label: id,
    rect: { x: 20, y, w: 200, h: 40 },
    secret: id === "password",
  });
  const failing = {
    id: "actions/secrets/it-fails",
    rule: "actions.sensitive",
    scene: { widgets: [field("password", 20), field("note", 80), field("plain", 140)] },
    steps: [
      { do: "set_value", node: "password", with: { value: password } },
      { do: "set_value", node: "note", with: { value, sensitive: true } },
      { do: "set_value", node: "plain", with: { value: CONTROL } },
      { node: "plain", expect: { value: CONTROL } },
      { call: "get_ui_tree", expect: { $not: { $mentions: CONTROL_MARK } } },
    ],
  };
  for (const folder of ["suite/cases/actions", "suite/scenes", "reports"]) {
    await mkdir(rig.path(folder), { recursive: true });
  }
  const file = JSON.stringify({ tests: "runtime", level: "strict", cases: [failing] });
  await writeFile(rig.path("suite/cases/actions/secrets.json"), file);

  // The runner chooses the fixture's token, which a shell on the way notes.
  const note = `echo "ws://host/$${environment.BRIDGE_TOKEN}" > url; exec "$@"`;
  const project = path.join(repository, "conformance/fixtures/godot");
  const fixture = ["sh", "-c", note, "sh", gua, "run", "--show-output", "--headless", project];
  const formats = ["json", "junit", "html"];
  const reports = formats.flatMap((format) => [`--${format}`, `reports/${format}`]);
  const args = ["conformance", "--suite", "suite", ...reports, "--", ...fixture];
  const output = await rig.run(args, { status: 1 });
  search.guard((await readFile(rig.path("url"), "utf8")).trim());
  search.look("gua conformance", output);
  for (const format of formats) {
    search.look(`the ${format} report`, await readFile(rig.path(`reports/${format}`), "utf8"));
  }
});
