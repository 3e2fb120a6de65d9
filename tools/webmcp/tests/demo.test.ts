/** The demo, played in Chromium by an agent and by a person. */

import assert from "node:assert/strict";
import { describe, test, type TestContext } from "node:test";

import type * as wire from "../../web/generated/gua.ts";
import { playOneRound } from "../demo/agent.ts";
import { type Tab, useBrowser } from "./browser.ts";

const MARKUP = `<img src=x onerror="document.title='run'">`;

describe("with WebMCP", () => {
  const open = useBrowser();

  async function start(t: TestContext): Promise<Tab> {
    const tab = await open(t, "/demo/");
    await tab.page.locator("#view").getByText("Your name").waitFor();
    return tab;
  }

  test("an agent wins through the browser's tools alone, and its password shows nowhere", async (t) => {
    const tab = await start(t);
    const results: unknown[] = [];
    await playOneRound(async <Result>(name: string, args?: object) => {
      results.push(await tab.call(name, args));
      return results.at(-1) as Result;
    });
    assert.equal((await tab.call<wire.UiTree>("get_ui_tree")).screen, "won");
    assert.match(JSON.stringify(await tab.call("get_observe_snapshot")), /"caught".*"value":5/);
    assert.doesNotMatch(JSON.stringify(results) + (await tab.page.content()), /moonlit|cheat/);
    assert.deepEqual(tab.errors, []);
  });

  test("a label that is markup stays text, in results and in the page", async (t) => {
    const tab = await start(t);
    await tab.call("set_value", { nodeId: "name", value: MARKUP });
    await tab.call("set_value", { nodeId: "password", value: "not marked sensitive" });
    await tab.call("click_node", { nodeId: "start" });
    const { objects } = await tab.call<wire.WorldObjectTree>("get_world_object_tree");
    assert.equal(objects[0]?.label, MARKUP);
    assert.equal(
      (await tab.call<wire.UiNode>("wait_for_node", { nodeId: "keeper" })).label,
      MARKUP,
    );

    await tab.page.locator("#view li", { hasText: "player" }).getByText(MARKUP).waitFor();
    assert.equal(await tab.page.locator("#calls").getByText("<img src=x").count(), 1);
    assert.equal(await tab.page.locator("img").count(), 0);
    assert.doesNotMatch(await tab.page.content(), /not marked sensitive/);
    assert.match(await tab.page.title(), /^Lantern/);
  });

  test("an agent learns of the chest only by walking to it, and must confirm giving up", async (t) => {
    const tab = await start(t);
    const { page } = tab;
    // A person turns on the developers' switch, and starts the game by keyboard.
    const { width = 0, height = 0 } = (await page.locator("canvas").boundingBox()) ?? {};
    await page.locator("canvas").click({ position: { x: width / 2, y: height * 0.8 } });
    await page.keyboard.press("Escape");
    await page.keyboard.type("Ada");
    await page.keyboard.press("Tab");
    await page.keyboard.type("a password\n");
    assert.equal((await tab.call<wire.UiNode>("wait_for_node", { nodeId: "keeper" })).label, "Ada");

    const chest = { kind: "chest" };
    const unlit = await tab.call<wire.WorldQueryResult>("find_world_objects", chest);
    assert.deepEqual(unlit.matches, []);
    const walk = { actionId: "move", value: { x: 1, y: 1 }, leaseMs: 60_000 };
    await tab.call("set_game_input_action", walk);
    await tab.call("wait_for_world_object", { ...chest, timeoutMs: 60_000 });

    const filters = { valueType: "button", active: true, id: "give_up" };
    const found = await tab.call<wire.InputActionMatches>("find_game_input_actions", filters);
    assert.equal(found.actions[0]?.requiresConfirmation, true);
    const refusal = await tab.fail("press_game_input_action", { actionId: "give_up" });
    assert.match(refusal.message, /needs confirmation/);
    assert.equal((await tab.call<wire.UiTree>("get_ui_tree")).screen, "garden");
    await tab.call("press_game_input_action", { actionId: "give_up", confirmed: true });
    assert.equal((await tab.call<wire.UiTree>("get_ui_tree")).screen, "title");
  });
});

describe("without WebMCP", () => {
  const open = useBrowser(["--disable-features=WebMCP"]);

  test("the page says so, and its scripted agent still plays", async (t) => {
    const { page } = await open(t, "/demo/");
    await page.getByRole("status").getByText("No WebMCP in this browser").waitFor();
    await page.getByRole("button", { name: "Watch a scripted agent play" }).click();
    await page.locator("#view").getByText("Firefly").first().waitFor();
  });
});
