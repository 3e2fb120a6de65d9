/** Bundles the page into `generated/`, which `gua` embeds. With `--check` it only looks for drift. */

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const NOTICE = `/* Generated from tools/inspector/page by \`make inspector-page\`. Do not edit. */`;
const preactLicence = await readFile(new URL("../node_modules/preact/LICENSE", import.meta.url));
const onlyChecks = process.argv.includes("--check");

const { outputFiles = [] } = await build({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: { page: "page/main.tsx" },
  outdir: "generated",
  bundle: true,
  minify: true,
  lineLimit: 200,
  banner: { js: NOTICE, css: NOTICE },
  footer: { js: `/* Includes Preact.\n\n${preactLicence.toString()}*/` },
  write: !onlyChecks,
});

for (const { path, text } of outputFiles) {
  if (text !== (await readFile(path, "utf8"))) {
    console.error(`${path} is out of date. Run \`make inspector-page\`.`);
    process.exitCode = 1;
  }
}
