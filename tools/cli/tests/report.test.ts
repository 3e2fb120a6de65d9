/** The HTML report of `gua conformance`, for a broken adapter, in a real browser. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import type { Browser, Locator, Page } from "playwright-core";

import { gua, launchBrowser } from "../../web/testing.ts";

const MARKUP = "</pre><img id=planted src=missing.png><script>document.title='ran'</script>";
const SECRET = "sesame-17";
const rect = { x: 20, y: 40, w: 120, h: 50 };

const suite = {
  tests: "adapter",
  level: "gua",
  cases: [
    {
      id: "bounds/drawn",
      rule: "bounds.pixels",
      scene: { widgets: [{ id: "red", role: "panel", color: "#ff0000", rect }] },
      steps: [{ pixels: "red", color: "#ff0000" }],
    },
    {
      id: "tree/text",
      rule: "tree.text",
      scene: { widgets: [{ id: "code", role: "textbox", label: MARKUP, secret: true, rect }] },
      steps: [
        { do: "set_value", node: "code", with: { value: SECRET } },
        { node: "code", expect: { label: "Code" } },
      ],
    },
  ],
};

const folder = mkdtempSync(path.join(tmpdir(), "gua report "));
const report = path.join(folder, "report.html");
const fetched: string[] = [];
let browser: Browser;
let page: Page;

before(async () => {
  mkdirSync(path.join(folder, "cases"));
  writeFileSync(path.join(folder, "cases/mine.json"), JSON.stringify(suite));
  // The fixture says its token and some markup again and again, as a careless game might.
  const script = `while :; do echo "token=$GUA_BRIDGE_TOKEN $1"; sleep 0.2; done & exec "$0" y-flipped`;
  const fixture = ["sh", "-c", script, path.join(path.dirname(gua), "gua-broken"), MARKUP];
  const args = ["conformance", "--suite", folder, "--html", report, "--", ...fixture];
  const run = spawnSync(gua, args, { encoding: "utf8" });
  assert.equal(run.status, 1, run.stderr);

  browser = await launchBrowser();
  page = await browser.newPage();
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(report).href);
});

after(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});

function fact(id: string, name: string): Locator {
  return page.locator(`details[id="${id}"] dt:text-is("${name}") + dd`);
}

test("a failure shows its rule, expected and received, and the wire log, without a click", async () => {
  for (const [name, words] of [
    ["Rule", /bounds\.pixels Bounds are physical pixels/],
    ["Expected", /"y":40/],
    ["Received", /"y":390/],
    ["Wire log", /main > .*capture_screenshot/],
    ["Scene", /#ff0000/],
  ] as const) {
    assert.ok(await fact("bounds/drawn", name).isVisible(), name);
    assert.match(await fact("bounds/drawn", name).innerText(), words);
  }
});

test("the picture is the screenshot, under the reported and the true bounds", async () => {
  const picture = fact("bounds/drawn", "Picture");
  const size = await picture.locator("image").evaluate(async (element) => {
    const image = new Image();
    image.src = element.getAttribute("href") ?? "";
    await image.decode();
    return [image.width, image.height];
  });
  const drawn = await picture.locator(".expected").boundingBox();
  const reported = await picture.locator(".reported").boundingBox();

  assert.deepEqual(size, [640, 480]);
  assert.ok(drawn && reported);
  assert.equal(Math.round(reported.y - drawn.y), 350);
});

test("the adapter's text stays text, and the page fetches nothing", async () => {
  for (const name of ["Received", "Wire log", "Output"]) {
    assert.ok((await fact("tree/text", name).innerText()).includes(MARKUP), name);
  }
  assert.equal(await page.locator("#planted, script").count(), 0);
  assert.deepEqual(fetched, [pathToFileURL(report).href]);
});

test("neither the token nor a secret is in the file", () => {
  const html = readFileSync(report, "utf8");

  assert.deepEqual(new Set(html.match(/token=\S*/g)), new Set(["token=[token]"]));
  assert.ok(html.includes("[secret]") && !html.includes(SECRET));
});

test("a phone needs no sideways scrolling", async () => {
  await page.setViewportSize({ width: 375, height: 700 });

  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});
