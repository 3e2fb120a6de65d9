/** The search of `secrets.test.ts`, in all that the Python and C# SDKs print and write. */

import assert from "node:assert/strict";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";

import { gua, repository } from "../web/testing.ts";
import { coloursIn } from "./pictures.ts";
import { filesIn, ownSecrets, Rig } from "./rig.ts";
import { Search } from "./search.ts";

const search = new Search();
const KEYS = ["PASSWORD", "VALUE", "TYPED", "SAID"];
const env = {
  ...ownSecrets(search),
  ...Object.fromEntries(KEYS.map((key) => [`GUA_SECRET_${key}`, search.plant(key)])),
  GUA_SECRET_NUMBER: search.hide("the number", "0.718281828"),
  GUA_BRIDGE_TOKEN: search.guard(`ws://host/${"0f1e2d3c4b5a6978".repeat(2)}`),
  GUA_EXECUTABLE: gua,
  GUA_RUNTIME_NATIVE_DIR: path.dirname(gua),
  PYTHONPATH: path.join(repository, "sdk-python/src"),
  PYTHONDONTWRITEBYTECODE: "1",
};
// What the timeline spells into a password field that is there for it alone.
for (const key of ["KeyQ", "KeyX"]) search.hide("a key of a password", key);

let rig: Rig;
before(async () => {
  rig = await Rig.start(search, env);
  for (const name of ["python", "csharp"]) {
    await cp(new URL(name, import.meta.url), rig.path(name), { recursive: true });
  }
});
after(() => rig.stop());
afterEach(() => assert.deepEqual(search.faults(), []));

function pytest(file: string, status: number): Promise<string> {
  const options = ["-p", "pytest_gua", "--gua-project=game", "--basetemp=tmp", "--color=no"];
  return rig.run([...options, file], { program: "pytest", status });
}

/** The recording has a secret number, which the game takes only as a number. */
async function exportRecording(language: string, file: string): Promise<void> {
  const code = await rig.run(["replay", "python.json", "--export", language, "--project", "game"]);
  search.look(`the test in ${language}`, code);
  // The game publishes its actions itself, which a recording cannot know.
  await writeFile(rig.path(file), code.replace(/actions=\[.*?\], |Actions = .*?\}, /, ""));
}

test("nothing that pytest prints or keeps holds a secret, nor does a picture", async () => {
  const output = await pytest("python/send_secrets.py", 1);
  assert.match(output, /WaitTimeoutError: timeout: could not .*absent[^]*the popup got 2 char/);
  search.look("pytest", output);
  const trace = await readFile(rig.path("tmp/test_that_fails0/trace.html"), "utf8");
  search.look("the trace", trace.replace(/base64,[^"]+/g, ""));
  search.look("the recording", await readFile(rig.path("python.json"), "utf8"), "KeyJ");

  const screenshot = await readFile(rig.path("tmp/test_that_fails0/failure.png"), "base64");
  const raw = await readFile(rig.path("raw.png"), "base64");
  const files = [raw, screenshot].map((png) => `"data:image/png;base64,${png}"`).join("");
  const [screen, ...pictures] = await coloursIn(files + trace);
  assert.ok(screen?.magenta, "the screen shows secrets");
  assert.ok(pictures[0]?.cyan, "the failure's screenshot shows the rest");
  assert.ok(
    pictures.length > 2 && pictures.slice(1).some(({ cyan }) => cyan > 0),
    "the rest is there",
  );
  assert.deepEqual(
    pictures.filter(({ magenta }) => magenta > 0),
    [],
  );
});

test("an exported pytest sends each secret as what it was", async () => {
  await exportRecording("python", "test_exported.py");
  search.look("pytest", await pytest("test_exported.py", 0), "1 passed");
});

test("no exception or evidence of C#'s holds a secret, and its exported test passes", async () => {
  await exportRecording("csharp", "csharp/Exported.cs");
  const sdk = `-p:GuaSdk=${path.join(repository, "sdk-csharp")}`;
  await rig.run(["build", "csharp", "--output", "built", sdk], { program: "dotnet" });
  search.look("the exceptions", await rig.run(["built/Secrets.dll"], { program: "dotnet" }));
  const evidence = await filesIn(rig.path("evidence"));
  assert.match(evidence, /trace\.html/);
  search.look("the evidence", evidence.replace(/base64,[^"]+/g, ""));
  const [folder] = await readdir(rig.path("evidence"));
  const screenshot = await readFile(rig.path(`evidence/${folder}/screenshot.png`), "base64");
  const [colours] = await coloursIn(`data:image/png;base64,${screenshot}`);
  assert.ok(colours?.cyan && colours.magenta === 0, "its screenshot shows all but the secrets");
  search.look("the recording", await readFile(rig.path("csharp.json"), "utf8"));
});
