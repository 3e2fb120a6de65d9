/** The npm package as a user gets it, with the example from the manual. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { repository } from "../../web/testing.ts";
import { built, useBrowser } from "./browser.ts";

const open = useBrowser();

test("the manual's example passes tsc, and runs, with the packed package", async (t) => {
  const project = path.join(built, "a user");
  const inProject = (file: string) => path.join(project, file);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: project, encoding: "utf8" }).trim();
  mkdirSync(project, { recursive: true });
  t.after(() => rmSync(project, { recursive: true }));
  writeFileSync(inProject("package.json"), `{ "type": "module" }`);
  const tarball = run("npm", "pack", "--silent", "../package");
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);

  const manual = readFileSync(path.join(repository, "docs/webmcp.md"), "utf8");
  writeFileSync(inProject("game.ts"), /```js\n(.*?)```/s.exec(manual)?.[1] ?? assert.fail());
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
  writeFileSync(inProject("tsconfig.json"), JSON.stringify({ compilerOptions }));
  run(path.join(repository, "tools/node_modules/.bin/tsc"));

  await build({
    entryPoints: [inProject("game.ts")],
    bundle: true,
    format: "esm",
    outdir: project,
  });
  const tab = await open(t, "/package/");
  await assert.rejects(
    tab.page.evaluate(`import("/a user/game.js")`),
    /HTTP 404.*put gua.wasm there/,
  );

  copyFileSync(inProject("node_modules/gua-webmcp/gua.wasm"), inProject("gua.wasm"));
  await tab.page.reload();
  await tab.page.evaluate(`import("/a user/game.js").then(() => {})`);
  await tab.call("click_node", { nodeId: "dig" });
  assert.match(JSON.stringify(await tab.call("get_observe_snapshot")), /"coins".*"value":1/);
});
