/** `gua mcp` behind the official client, with folders of its own, so that it finds no other game. */

import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

import { environment } from "../../web/generated/gua.ts";
import { gua, repository } from "../../web/testing.ts";

export const demo = path.join(repository, "sdk-gdscript/demo");
export const form = path.join(repository, "tools/cli/tests/form");

export type Arguments = Record<string, unknown>;

export const ENDINGS = ["the end of its input", "SIGTERM"] as const;
type Ending = (typeof ENDINGS)[number];

export interface Failure {
  error: string;
  hint?: string;
  outcome?: string;
}

/** A first import of a project takes long on a busy machine. */
const PATIENCE_MS = 180_000;

export class Agent {
  readonly client = new Client({ name: "test", version: "0" });
  /** Everything that the server has said, on either stream. */
  transcript = "";

  private constructor(
    readonly home: string,
    readonly env: Record<string, string>,
    readonly transport: StdioClientTransport,
  ) {}

  static async start(
    t: TestContext,
    more: Record<string, string> = {},
    ...args: string[]
  ): Promise<Agent> {
    const home = await realpath(await mkdtemp(path.join(tmpdir(), "gua mcp ")));
    const env = {
      ...(process.env as Record<string, string>),
      [environment.BRIDGE_URL]: "",
      [environment.DISCOVERY_DIR]: path.join(home, "running"),
      TMPDIR: home,
      ...more,
    };
    const server = {
      command: gua,
      args: ["mcp", ...args],
      cwd: home,
      env,
      stderr: "pipe" as const,
    };
    const agent = new Agent(home, env, new StdioClientTransport(server));
    agent.transport.stderr?.on("data", (text: Buffer) => (agent.transcript += text.toString()));
    t.after(async () => {
      await agent.client.close();
      await rm(home, { recursive: true });
    });
    await agent.client.connect(agent.transport);
    return agent;
  }

  /** The server's process, for what the client cannot do. */
  get server(): ChildProcessWithoutNullStreams {
    return this.transport["_process"] as ChildProcessWithoutNullStreams;
  }

  /** Unlike the client's `close`, it follows up with no signal: the server must end by itself. */
  async end(ending: Ending): Promise<void> {
    const { server } = this;
    const exit = once(server, "exit", { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (ending === "SIGTERM") server.kill(ending);
    else server.stdin.end();
    assert.deepEqual(await exit, [0, null]);
  }

  async call(name: string, args: Arguments = {}, signal?: AbortSignal): Promise<CallToolResult> {
    const options = { timeout: PATIENCE_MS, ...(signal && { signal }) };
    const result = await this.client.callTool({ name, arguments: args }, undefined, options);
    this.transcript += textOf(result as CallToolResult);
    return result as CallToolResult;
  }

  /** The text of a call that must succeed. */
  async use(name: string, args: Arguments = {}): Promise<string> {
    const result = await this.call(name, args);
    assert.ok(!result.isError, `${name}: ${textOf(result)}`);
    return textOf(result);
  }

  async json<Result>(name: string, args: Arguments = {}): Promise<Result> {
    return JSON.parse(await this.use(name, args)) as Result;
  }

  /** The account of a call that must fail. */
  async refusal(name: string, args: Arguments = {}): Promise<Failure> {
    const result = await this.call(name, args);
    assert.ok(result.isError, `${name} succeeded: ${textOf(result)}`);
    return JSON.parse(textOf(result)) as Failure;
  }
}

/** Writes a project of one button, Go, that has this script. It gives the arguments to launch it. */
export async function writeProject(agent: Agent, ...script: string[]): Promise<Arguments> {
  const project = path.join(agent.home, "my game");
  const files = {
    "project.godot": ["config_version=5", "[application]", 'run/main_scene="res://go.tscn"'],
    "go.gd": ["extends Button", ...script],
    "go.tscn": [
      "[gd_scene format=3]",
      '[ext_resource type="Script" path="res://go.gd" id="1"]',
      '[node name="Go" type="Button"]',
      'text = "Go"',
      'script = ExtResource("1")',
    ],
  };
  await mkdir(project, { recursive: true });
  for (const [name, lines] of Object.entries(files)) {
    await writeFile(path.join(project, name), `${lines.join("\n")}\n`);
  }
  return { project, headless: true, inPlace: true };
}

/** Runs another command of `gua`, which must succeed. */
export async function run(agent: Agent, ...args: string[]): Promise<void> {
  await promisify(execFile)(gua, args, { env: agent.env });
}

function textOf(result: CallToolResult): string {
  return result.content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

/** The locator of the control that a result shows with this role, and a name that starts so. */
export function shown(result: string, role: string, start = ""): Arguments {
  const line = new RegExp(`^[+~ ]*${role} ("${start}[^"]*")`, "m").exec(result);
  assert.ok(line?.[1], `There is no ${role} "${start}…" in:\n${result}`);
  return { role, name: JSON.parse(line[1]) as string };
}

export async function eventually(holds: () => Promise<boolean> | boolean): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `It never held that ${holds.toString()}`);
    await sleep(20);
  }
}
