/** `gua compare` and `gua trace` on a real game, and the trace's page in a real browser. */

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import type { Browser, Page } from "playwright-core";

import type { ActRequest, JournalEntry, TraceRequest, UiTree } from "../../web/generated/gua.ts";
import { type Served, gua, launchBrowser, repository, runGame } from "../../web/testing.ts";

const MARKUP = `</text></svg><img src=x onerror="document.title='run'">`;
const folder = mkdtempSync(path.join(tmpdir(), "gua evidence "));
let game: Served;
let browser: Browser;

before(async () => {
  game = await runGame(["--in-place", "tools/cli/tests/shop"]);
  browser = await launchBrowser();
});

after(async () => {
  await Promise.all([game.stop(), browser.close()]);
  rmSync(folder, { recursive: true });
});

function environment(): NodeJS.ProcessEnv {
  const PATH = [path.dirname(gua), process.env.PATH].join(path.delimiter);
  return { ...process.env, PATH, GUA_BRIDGE_URL: game.url };
}

function run(
  program: string,
  ...args: string[]
): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(program, args, { cwd: folder, env: environment(), encoding: "utf8" });
}

/** Does what an SDK does: acts, tells `gua trace` of each act, and asks for the page. */
async function traceOf(acts: ActRequest[], title: string): Promise<Page> {
  const tracer = spawn(gua, ["trace"], { env: environment(), stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: tracer.stdout })[Symbol.asyncIterator]();
  await replies.next();
  const saveAs = path.join(folder, "trace.html");
  const began = Date.now();
  for (const fields of acts) {
    const startedMs = Date.now() - began;
    const { status, stdout } = run(gua, "call", "act", JSON.stringify(fields), "--json");
    const reply = JSON.parse(stdout) as { error?: string };
    const outcome = status === 0 ? { result: reply } : { error: reply.error };
    const durationMs = Date.now() - began - startedMs;
    const entry: JournalEntry = { command: "act", fields, startedMs, durationMs, ...outcome };
    const request: TraceRequest = { saveAs, title, failure: reply.error };
    // Saving waits for a look at the game, so each step has its own however busy the machine is.
    tracer.stdin.write(`${JSON.stringify(entry)}\n${JSON.stringify(request)}\n`);
    assert.equal((await replies.next()).value, JSON.stringify({ file: saveAs }));
  }
  tracer.stdin.end();
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(saveAs).href);
  assert.deepEqual(complaints, []);
  return page;
}

test("the documented comparisons pass, and then tell a change from what cannot be tried", () => {
  const manual = readFileSync(path.join(repository, "docs/screenshots.md"), "utf8");
  const example = run("sh", "-ec", /```sh\n(.*?)```/s.exec(manual)?.[1] ?? "false");
  assert.equal(example.status, 0, example.stderr);

  run(gua, "hover", "--name", "Lamp");
  const changed = run(gua, "compare", "shop", "--id", "clock", "--timeout", "200ms", "--json");
  assert.equal(changed.status, 1);
  assert.match(changed.stdout, /"reason":"pixel_difference"/);
  assert.match(changed.stderr, /diff +gua-artifacts.shop.default.\d+.diff\.png/);

  const notPng = run(gua, "compare", "shop", path.join(repository, "LICENSE"));
  assert.equal(notPng.status, 2);
  assert.match(notPng.stderr, /LICENSE is not a PNG/);
});

test("a trace leads from a failure to its cause, and the game's markup stays text", async () => {
  const action = { type: "click" } as const;
  const page = await traceOf(
    [
      { locator: { name: "Lamp" }, action },
      { locator: { name: MARKUP }, action },
      { locator: { role: "button", name: "Pay" }, action, timeoutMs: 300 },
    ],
    MARKUP,
  );

  assert.equal(await page.title(), `${MARKUP} · Gua trace`);
  assert.equal(await page.locator("img, script").count(), 0);
  assert.match(
    await page.locator("#failure").innerText(),
    /disabled.*In step 3: click button "Pay"/s,
  );
  assert.ok(
    (await page.locator("#errors").innerText()).includes(`there is no price for ${MARKUP}`),
  );
  assert.equal(await page.locator("#errors a").getAttribute("href"), "#step-2");
  assert.match(await page.locator("#step-3").innerText(), /of the 300 ms allowed/);
  assert.match(await page.locator("#end").innerText(), /button "Pay" disabled/);

  const lamp = page.locator("#step-1");
  await lamp.locator("summary").press("Enter");
  assert.match(await lamp.locator(".changes").innerText(), /"1 lamp".*was "The basket is empty"/);
  assert.match(await lamp.locator(".logs").innerText(), /sold a lamp/);
  assert.equal(await lamp.getByRole("img").count(), 2);

  // Were some text ever to become markup, the policy would still keep it from running.
  const refusal = page.waitForEvent("console", (message) =>
    message.text().includes("inline event handler"),
  );
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP);
  await refusal;
  assert.notEqual(await page.title(), "run");
});

test("a secret is neither in a trace's text nor in its pictures", async () => {
  const action = { type: "set_value", value: "hunter2" } as const;
  const page = await traceOf([{ locator: { id: "voucher" }, action, sensitive: true }], "hunter2");
  assert.doesNotMatch(await page.content(), /hunter2/);

  const { nodes } = JSON.parse(run(gua, "tree", "--json").stdout) as UiTree;
  const colours = (id: string): Promise<number> =>
    page.evaluate(
      ({ x = 0, y = 0, w = 0, h = 0 }) => {
        const canvas = new OffscreenCanvas(480, 300).getContext("2d");
        const shown = document.querySelector("#end use")?.getAttribute("href") ?? "";
        const picture = document.querySelector<SVGImageElement>(`${shown} image`);
        if (!canvas || !picture) throw new Error("the end has no picture");
        canvas.drawImage(picture, 0, 0);
        return new Set(new Uint32Array(canvas.getImageData(x, y, w, h).data.buffer)).size;
      },
      nodes.find((node) => node.id === id)?.bounds ?? {},
    );
  assert.deepEqual([await colours("voucher"), await colours("basket")], [1, 1]);
  assert.ok((await colours("clock")) > 1);
});
