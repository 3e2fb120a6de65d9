/** The export in other people's validators, and the commands as docs/schemas.md shows them. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { Ajv2020 } from "ajv/dist/2020.js";

import { gua, repository } from "../web/testing.ts";

interface Manifest {
  schemas: Record<string, { file: string; testCases: string }>;
  commands: Record<string, { request: string; reply: string }>;
}

interface Group {
  description: string;
  tests: { data: unknown; valid: boolean }[];
}

interface Catalog {
  commands: { name: string; request: string; guardedRequest?: string; result: string }[];
}

/** A document, the place of its schema, and the spec's verdict. */
interface Case {
  file: string;
  pointer: string;
  data: unknown;
  valid: boolean;
}

const folder = mkdtempSync(path.join(tmpdir(), "gua schemas "));
after(() => {
  rmSync(folder, { recursive: true });
});

function run(program: string, args: string[], input: string | Buffer = ""): [number, string] {
  const ended = spawnSync(program, args, { cwd: folder, input, encoding: "utf8" });
  return [ended.status ?? -1, ended.stdout + ended.stderr];
}

function python(args: string[], input?: string): string {
  assert.ok(process.env.GUA_TOOLS_PYTHON, "Source tools/toolchain/env.sh.");
  const [status, printed] = run(process.env.GUA_TOOLS_PYTHON, args, input);
  assert.equal(status, 0, printed);
  return printed;
}

const exported = (file: string): string => path.join(folder, "gua-spec", file);
const read = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

assert.equal(run(gua, ["spec", "export", "gua-spec"])[0], 0);
const manifest = read(exported("manifest.json")) as Manifest;

const examples = new Map<string, Case[]>();
for (const { file, testCases } of Object.values(manifest.schemas)) {
  for (const { description, tests } of read(exported(testCases)) as Group[]) {
    const place = { file: exported(file), pointer: `/$defs/${description}` };
    examples.set(
      description,
      tests.map((example) => ({ ...place, ...example })),
    );
  }
}

/** Each command's examples, put into their envelopes. */
function messages(): Case[] {
  const cases: Case[] = [];
  const isObject = (data: unknown): data is object => data?.constructor === Object;
  for (const command of (read(exported("commands.json")) as Catalog).commands) {
    const forms = { [command.name]: command.request };
    if (command.guardedRequest) forms[`guarded_${command.name}`] = command.guardedRequest;
    for (const [type, fields] of Object.entries(forms)) {
      const add = (side: "request" | "reply", data: unknown, valid: boolean): void => {
        const file = exported(manifest.commands[type]?.[side] ?? "");
        cases.push({ file, pointer: "", data, valid });
      };
      for (const { data, valid } of examples.get(fields) ?? []) {
        if (!isObject(data)) continue;
        add("request", { ...data, id: 1, type }, valid);
        if (valid) add("request", { ...data, id: 1, type: "another" }, false);
      }
      for (const { data, valid } of examples.get(command.result) ?? []) {
        add("reply", { id: 1, ok: true, result: data }, valid);
      }
      add("reply", { id: 1, ok: false, error: "unsupported" }, true);
      add("reply", { id: 1, ok: false }, false);
    }
  }
  return cases;
}

const cases = [...[...examples.values()].flat(), ...messages()];

function assertAgrees(verdicts: boolean[]): void {
  assert.ok(cases.length > 5000, "The export has lost its examples.");
  assert.deepEqual(
    cases.filter(({ valid }, index) => verdicts[index] !== valid),
    [],
  );
}

void test("each schema loads alone in strict Ajv, which agrees on every example", () => {
  const options = { strict: true, inlineRefs: false, code: { optimize: false } };
  const checker = new Ajv2020(options);
  const loaded = new Map<string, Ajv2020>();
  const accepts = ({ file, pointer, data }: Case): boolean => {
    let ajv = loaded.get(file);
    if (!ajv) {
      const schema = read(file) as object;
      assert.equal(checker.validateSchema(schema), true, file);
      ajv = new Ajv2020({ ...options, meta: false, validateSchema: false });
      loaded.set(file, ajv.addSchema(schema, "schema"));
    }
    return ajv.validate(`schema#${pointer}`, data);
  };
  assertAgrees(cases.map(accepts));
});

void test("Python's jsonschema agrees on every example", () => {
  const script = path.join(repository, "tools/schemas/verdicts.py");
  assertAgrees(JSON.parse(python([script], JSON.stringify(cases))) as boolean[]);
});

void test("the examples in the manual do what it says", () => {
  const manual = readFileSync(path.join(repository, "docs/schemas.md"), "utf8");
  const blocks = (language: string): string[] =>
    [...manual.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
      ([, block]) => block ?? "",
    );
  assert.notEqual(blocks("python").length, 0);
  python(["-c", blocks("python").join("")]);

  writeFileSync(path.join(folder, "session.jsonl"), blocks("json").join(""));
  cpSync(exported(""), path.join(folder, "next-spec"), { recursive: true });
  const actions = path.join(folder, "next-spec/schemas/actions.schema.json");
  writeFileSync(actions, readFileSync(actions, "utf8").replace('"maximum": 15', '"maximum": 7'));
  assert.equal(blocks("console").length, 2);
  for (const block of blocks("console")) {
    const [command = "", ...printed] = block.split("\n");
    assert.deepEqual(run(gua, command.split(" ").slice(2)), [1, printed.join("\n")]);
  }
  assert.equal(run(gua, ["spec", "diff", "gua-spec", "gua-spec"])[0], 0);
});

void test("a file saved on Windows validates like a clean one", () => {
  const tree = JSON.stringify(examples.get("UiTree")?.[0]?.data, null, 2);
  const verdicts = [
    [tree, 0, /^<stdin>: valid \(UiTree\)\n$/],
    [tree.replace('"schemaVersion": 2', '"schemaVersion": 3'), 1, /^<stdin>:2: \/schemaVersion /],
    [tree.replace(",", ""), 1, /^<stdin>:3: the document is not JSON/],
  ] as const;
  for (const [text, status, expected] of verdicts) {
    const saved = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    for (const input of [text, saved, Buffer.from(saved, "utf16le")]) {
      const ended = run(gua, ["validate"], input);
      assert.equal(ended[0], status);
      assert.match(ended[1], expected);
    }
  }
});

void test("what cannot be checked is no pass", () => {
  const attempts = [
    [["validate"], "\ufeff\r\n", /it is empty/],
    [["validate", "-"], "{}", /name its schema with --schema/],
    [["validate", "--json", "lost.json"], "", /"ok":false.*"error":"cannot read it/],
    [["validate", "--schema", "tree"], "{}", /one of: .*ui_tree/],
    [["spec", "diff", "gua-spec", "lost"], "", /cannot read a spec in lost/],
  ] as const;
  for (const [args, input, expected] of attempts) {
    const [status, printed] = run(gua, [...args], input);
    assert.equal(status, 2, printed);
    assert.match(printed, expected);
  }
});
