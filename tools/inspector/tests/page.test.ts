/** The page in Chromium, on a game in Godot. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, beforeEach, test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { limits } from "../../web/generated/gua.ts";
import { button, choose, eventually, panel, Rig } from "./harness.ts";

const MARKUP = `<img src=x onerror="document.title='$(id)'">`;
const SECRET = "correct horse";

let rig: Rig;
let page: Page;

before(async () => {
  rig = await Rig.start();
  await rig.startGame();
});
after(() => rig.stop());
beforeEach(async () => {
  await rig.shell("gua click --role button --name Forget");
  page = await rig.open();
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(rig.faults.splice(0), []);
});

const action = (id: string): Locator => page.getByRole("group", { name: id, exact: true });
const chosenRow = (): Locator => page.getByRole("treeitem", { selected: true });
const isFrozen = async (): Promise<boolean> =>
  (await rig.call("engine_step", { frames: 0 })).frozen;

test("markup from the game is text in every panel", async () => {
  const node = await choose(page, MARKUP);
  await node.getByRole("heading", { name: MARKUP }).waitFor();
  await button(action("erase"), "Press").click();
  await page.getByRole("dialog").getByText(MARKUP).waitFor();
  await page.keyboard.press("Escape");
  for (const name of ["World", "Values", "Log"]) {
    await page.getByRole("tab", { name }).click();
    await page.getByRole("cell").filter({ hasText: "<img src=x onerror=" }).first().waitFor();
    assert.equal(await page.locator("main img").count(), 0);
  }
  assert.equal(await page.title(), "Gua Inspector");
});

test("the page's policy would stop markup that did get in", async () => {
  await assert.rejects(
    page.evaluate((markup) => (document.body.innerHTML = markup), MARKUP),
    /TrustedHTML/,
  );
  rig.faults.length = 0;
});

test("the game's token never reaches the page, even when the game prints it", async () => {
  await page.getByRole("tab", { name: "Log" }).click();
  await page.getByRole("cell", { name: "my token is" }).waitFor();
  const token = new URL(rig.game?.url ?? "").pathname.slice(1);
  assert.match(token, /^\w{32}$/);
  assert.ok(!(rig.received.join() + (await page.content())).includes(token));
});

test("a request that is malformed is refused, and one that is too large ends its socket", async () => {
  const outcome = await page.evaluate(async (size) => {
    const socket = new WebSocket(location.href.replace("http", "ws"));
    await new Promise((open) => (socket.onopen = open));
    socket.send(`{"id": 7, "type": "replay", "file": "", "secrets": "hush"}`);
    const reply = await new Promise<string>((resolve) => {
      socket.onmessage = ({ data }: MessageEvent<string>) =>
        data.includes(`"reply"`) && resolve(data);
    });
    socket.send(" ".repeat(size));
    await new Promise((closed) => (socket.onclose = closed));
    return reply;
  }, limits.MAX_REQUEST_BYTES + 1);
  assert.match(outcome, /"id":7.*not one of the Inspector's requests/);
  assert.doesNotMatch(outcome, /hush/);
  await button(await choose(page, "Load"), "Click").click();
  await rig.says("said", "First");
  rig.faults.length = 0;
});

test("a wrong URL or a taken port is an error at once", async () => {
  await assert.rejects(rig.shell("gua inspect --url nonsense"), { code: 2, stderr: /ws:\/\// });
  const { port } = new URL(rig.inspector.url);
  await assert.rejects(rig.shell(`gua inspect --port ${port}`), {
    code: 2,
    stderr: /cannot listen/,
  });
});

test("the tree follows nodes that come, go and change places", async () => {
  const items = () =>
    page
      .getByRole("treeitem")
      .filter({ hasText: /item \d/ })
      .locator(".name");
  await eventually(() => items().allTextContents(), ["item 0", "item 1", "item 2"]);
  await rig.shell("gua click --role button --name Shuffle");
  await eventually(() => items().allTextContents(), ["item 2", "item 3", "item 1"]);
});

test("a click in the picture picks the node that is there, and a double click the one behind", async () => {
  const { nodes } = await rig.call("get_ui_tree", {});
  const {
    x = 0,
    y = 0,
    w = 0,
    h = 0,
  } = nodes.find(({ label }) => label === "Shuffle")?.bounds ?? {};
  const picture = await page.locator("svg image").boundingBox();
  assert.ok(picture);
  const scale = picture.width / 480;
  const centre = [picture.x + (x + w / 2) * scale, picture.y + (y + h / 2) * scale] as const;

  await page.mouse.click(...centre);
  await chosenRow().getByText("Shuffle").waitFor();
  assert.equal((await page.locator("svg .chosen").getAttribute("d"))?.split("h")[0], `M${x} ${y}`);
  await page.mouse.dblclick(...centre);
  await chosenRow().getByText("Buttons").waitFor();
});

test("a node is found and clicked with the keyboard alone", async () => {
  await page.getByRole("treeitem").first().waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("button load");
  await page.getByText(/^2 of \d+ nodes$/).waitFor();
  await page.keyboard.press("Enter");
  await chosenRow().getByText("Load").waitFor();
  await page.keyboard.press("End");
  await panel(page, "Node").getByText("Game/Buttons/Second", { exact: true }).waitFor();
  const click = button(page, "Click");
  for (let tabs = 0; !(await click.evaluate((it) => it.matches(":focus"))); tabs++) {
    assert.ok(tabs < 5, "Tab does not reach the node's actions");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await rig.says("said", "Second");
});

test("a copied command finds its very node, whatever its name and namesakes", async () => {
  const cases = [
    [MARKUP, 0, "Markup"],
    ["Load", 1, "Second"],
    ["Load", 0, "First"],
  ] as const;
  for (const [hasText, nth, name] of cases) {
    await page.getByRole("treeitem").filter({ hasText }).nth(nth).click();
    await panel(page, "Node").getByText(`Game/Buttons/${name}`, { exact: true }).waitFor();
    await page.getByRole("tab", { name: "Shell" }).click();
    await button(page, "Copy action").click();
    await button(page, "Copy action").getByText("Copied").waitFor();
    await rig.shell(await page.evaluate(() => navigator.clipboard.readText()));
    await rig.says("said", name);
  }
});

test("each kind of control can be operated, and a refusal gives its cause", async () => {
  await (await choose(page, "Nickname")).getByLabel("Text").fill("Ada L.");
  await page.keyboard.press("Enter");
  await rig.says("said", "Ada L.");

  await button(await choose(page, "Music"), "Check").click();
  await rig.says("said", "music true");

  await (await choose(page, "Volume")).getByLabel("Value").fill("7");
  await page.keyboard.press("Enter");
  await rig.says("said", "volume 7");

  const node = await choose(page, "Level");
  await node.getByLabel("Option").fill("Hard");
  await button(node, "Select").click();
  await rig.says("said", "level 1");

  await node.getByLabel("Option").fill("Impossible");
  await button(node, "Select").click();
  await page.getByRole("alert").getByText("invalid_value").waitFor();
});

test("a text of several lines keeps them when it is edited", async () => {
  const node = await choose(page, "Poem");
  await node.getByLabel("Text").press("Control+End");
  await page.keyboard.type("/three");
  await button(node, "Fill").click();
  await eventually(
    async () => (await rig.call("get_ui_tree", {})).nodes.find(({ id }) => id === "said")?.text,
    "one\ntwo/three",
  );
});

test("Release all and closing the page end this page's holds, and no other's", async () => {
  const other = await rig.open();
  await button(other.getByRole("group", { name: "crouch" }), "Hold").click();
  await rig.says("held", "crouch");
  await button(action("run"), "Set").click();
  await rig.says("held", "crouch run");
  const held = page.getByRole("list", { name: "Held" }).getByRole("listitem");
  await held.getByText(/^run = 1 · \d+ s$/).waitFor();
  assert.equal(await held.count(), 1);

  await button(page, "Release all").click();
  await rig.says("held", "crouch");
  // Frozen, a lease does not run out, so only the closing can end this hold.
  await rig.shell("gua freeze");
  await other.close();
  await eventually(async () => {
    await rig.shell("gua step");
    return (await rig.call("get_ui_tree", {})).nodes.find(({ id }) => id === "held")?.text;
  }, "nothing");
  await rig.shell("gua resume");
});

test("a vector, a text and a physical key reach the game", async () => {
  await action("aim").getByLabel("y").fill("-0.5");
  await button(action("aim"), "Set").click();
  await rig.says("said", "aim (1.0, -0.5)");
  await action("say").getByLabel("Text").fill("hello");
  await button(action("say"), "Set").click();
  await rig.says("said", "say hello");
  await page.getByLabel("Physical key").selectOption("F7");
  await button(panel(page, "Game"), "Press key").click();
  await rig.says("said", "key F7");
});

test("an action that needs confirmation is sent only after a yes", async () => {
  await button(action("erase"), "Press").click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(action("erase"), "Press").click();
  await button(page.getByRole("dialog"), "Send").click();
  await button(action("crouch"), "Hold").click();
  await rig.says("held", "crouch");
  await rig.says("said", "erased 1 time");
});

test("a frozen game runs just the frames that are stepped, until the page closes", async () => {
  await button(page, "Freeze").click();
  const status = page.getByRole("status").getByText("Frozen at frame");
  const frame = Number((await status.textContent())?.split(" ").at(-1));
  await button(page, "Step 10 frames").click();
  await page.getByText(`Frozen at frame ${frame + 10}`).waitFor();
  assert.ok(await isFrozen());
  await page.close();
  await eventually(isFrozen, false);
});

test("a password is masked and recorded as a key, which a replay asks for", async () => {
  await button(page, "Record").click();
  await button(page, "Stop recording").waitFor();
  const field = (await choose(page, "Password")).getByLabel("Text");
  assert.equal(await field.getAttribute("type"), "password");
  await field.fill(SECRET);
  await field.press("Enter");
  await rig.says("said", `${SECRET.length} characters`);
  await button(action("crouch"), "Hold").click();
  await button(action("crouch"), "Release").waitFor();
  await button(page, "Stop recording").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  const saved = await readFile(await download.path(), "utf8");
  assert.ok(!(saved + rig.received.join()).includes(SECRET));
  assert.deepEqual(await page.getByText("The recording lacks").allTextContents(), []);

  const buffer = Buffer.from(`\ufeff${saved}`, "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer });
  await page.getByRole("dialog").getByLabel("Secret").fill("four");
  await button(page, "Replay 2 steps").click();
  await page.getByText("Replayed 2 steps").waitFor();
  await rig.says("said", "4 characters");
  await rig.says("held", "nothing");
});

test("a recording that is cut short is refused with the cause", async () => {
  await button(page, "Freeze").click({ trial: true });
  const buffer = Buffer.from(`{"schemaVersion": 2, "steps": [{"action": "cli`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer });
  await page.getByRole("alert").getByText("cut short").waitFor();
});

test("stopping a replay releases what it held", async () => {
  const step = (relativeMilliseconds: number) => ({
    action: "game_input",
    operation: "set_game_input_action",
    arguments: { actionId: "crouch", value: true, leaseMs: 60_000 },
    relativeMilliseconds,
    preRevision: 0,
    postRevision: 0,
    sensitive: false,
  });
  await button(page, "Freeze").click({ trial: true });
  const buffer = Buffer.from(JSON.stringify({ schemaVersion: 2, steps: [step(0), step(600_000)] }));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer });
  await button(page, "Replay 2 steps").click();
  await rig.says("held", "crouch");
  await button(page, "Stop replay (1/2)").click();
  await page.getByText("Stopped the replay").waitFor();
  await rig.shell("gua wait --id held --has-text nothing --timeout 20");
});

test("the picture of one game is not shown under the tree of the next", async () => {
  await page.locator("svg image").waitFor();
  await page.getByLabel("Live").uncheck();
  await rig.startGame([], { CROWD: "1" });
  await page.getByRole("treeitem").getByText("listitem").waitFor();
  assert.equal(await page.locator("svg image").count(), 0);
});

test("the page says when the game goes, keeps its recording, and carries on with the next", async () => {
  await button(page, "Record").click();
  await button(page, "Stop recording").waitFor();
  await button(await choose(page, "Shuffle"), "Click").click();
  await rig.says("said", "Shuffle");
  await page.locator("svg image").waitFor();
  await button(await choose(page, "Quit"), "Click").click();
  await page.getByRole("alert").getByText("The game has gone away").waitFor();
  assert.ok(await button(page, "Click").isDisabled());
  assert.equal(await page.locator("svg image").count(), 1);

  await rig.startGame(["--headless"]);
  await page.getByRole("status").getByText("Live").waitFor();
  await page.getByText("the game is headless").waitFor();
  await button(page, "Replay").click();
  await button(page, "Replay 2 steps").waitFor();
});

test("a control that never rests can be clicked, and a recording says what that took", async () => {
  await rig.startGame(["--headless"], { RESTLESS: "1" });
  const node = await choose(page, "Restless");
  const bounds = node.getByText(/^\d+ × \d+ at /);
  const first = await bounds.textContent();
  await button(page, "Record").click();
  await button(page, "Stop recording").waitFor();
  await eventually(async () => (await bounds.textContent()) !== first, true);
  await button(node, "Click").click();
  await rig.says("said", "Restless");
  await button(page, "Stop recording").click();
  await page.getByText("The recording lacks `allowMoving`").waitFor();
});

test("of 10,000 nodes only those in view are drawn, and any can be reached", async () => {
  await rig.startGame(["--headless"], { CROWD: "10000" });
  await page.getByText(/ of 10,0\d\d nodes/).waitFor();
  assert.ok((await page.getByRole("treeitem").count()) < 100);
  await page.getByRole("tree").press("End");
  await chosenRow().getByText("extra 9999").waitFor();
  await page.getByLabel("Search nodes").fill("extra 4321");
  await page.getByText(/^1 of 10,0\d\d nodes/).waitFor();
});

test("of a thousand actions only the first are drawn, and a search finds the others", async () => {
  await rig.startGame(["--headless"], { ACTIONS: "1000" });
  await page.getByText("300 of 1,005 actions").waitFor();
  assert.equal(await page.locator(".action").count(), 300);
  await page.getByLabel("Search actions").fill("spell999");
  await button(action("spell999"), "Press").click();
  await rig.says("said", "spell999 true");
});
