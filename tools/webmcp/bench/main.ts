/** For `make bench`: prints the seconds of each task in page.ts. main.ts BALLAST_BYTES SIZE… */

import assert from "node:assert/strict";

import { launchBrowser } from "../../web/testing.ts";
import { serveWith, Tab, WEBMCP } from "../tests/browser.ts";
import type { measure as Measure } from "./page.ts";

declare const measure: typeof Measure;

const server = await serveWith("bench/page.ts");
const browser = await launchBrowser(WEBMCP);
try {
  const figures: Record<string, unknown> = {};
  const [ballastBytes = 0, ...sizes] = process.argv.slice(2).map(Number);
  for (const size of sizes) {
    const page = await browser.newPage();
    const { errors } = new Tab(page);
    await page.goto(`${server.url}/package/`);
    await page.addScriptTag({ url: "/page.js", type: "module" });
    figures[size] = await page.evaluate((input) => measure(input), { size, ballastBytes });
    // A frame that is refused is only reported.
    assert.deepEqual(errors, []);
    await page.close();
  }
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
  await server.stop();
}
