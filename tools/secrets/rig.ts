/** A copy of the tattling game in a folder of its own, and the commands that run there. */

import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { environment } from "../web/generated/gua.ts";
import { gua } from "../web/testing.ts";
import { CONTROL, type Search } from "./search.ts";

/** The game allows it, and pushes snapshots to a connection that names it. */
export const ORIGIN = "http://127.0.0.1:1420";

/** The variables from which the game takes the secrets that no client sends it. */
export function ownSecrets(search: Search): Record<string, string> {
  const names = ["VAULT", "SAVED_PASSWORD", "NEXT_PASSWORD"];
  return { CONTROL, ...Object.fromEntries(names.map((name) => [name, search.plant(name)])) };
}

/** A process, with all that it has printed on either stream. */
class Command {
  output = "";
  readonly status: Promise<unknown>;
  readonly #lines: AsyncIterator<string, undefined>;

  constructor(readonly child: ChildProcessWithoutNullStreams) {
    this.status = once(child, "close").then(([status]: unknown[]) => status);
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text: Buffer) => (this.output += text.toString()));
    }
  }

  async line(): Promise<string> {
    const { value } = await this.#lines.next();
    if (value === undefined) throw new Error(`It ended, having printed:\n${this.output}`);
    return value;
  }

  async stop(): Promise<string> {
    this.child.kill();
    await this.status;
    return this.output;
  }
}

export class Rig {
  readonly #commands: Command[] = [];

  private constructor(
    readonly search: Search,
    readonly folder: string,
    readonly env: Record<string, string>,
  ) {}

  static async start(search: Search, more: Record<string, string> = {}): Promise<Rig> {
    const folder = await mkdtemp(path.join(tmpdir(), "gua secrets "));
    const discovery = path.join(folder, "running");
    const env = { [environment.DISCOVERY_DIR]: discovery, [environment.BRIDGE_URL]: "", ...more };
    const rig = new Rig(search, folder, env);
    await cp(new URL("game", import.meta.url), rig.path("game"), { recursive: true });
    await rig.run(["install", "godot", "game"]);
    return rig;
  }

  path(name: string): string {
    return path.join(this.folder, name);
  }

  spawn(args: string[], env: Record<string, string> = {}, program = gua): Command {
    const options = { cwd: this.folder, env: { ...process.env, ...this.env, ...env } };
    const command = new Command(spawn(program, args, options));
    this.#commands.push(command);
    return command;
  }

  /** What a command prints, which must end with this status. */
  async run(
    args: string[],
    { status = 0, input = "", env = {}, program = gua } = {},
  ): Promise<string> {
    const command = this.spawn(args, env, program);
    command.child.stdin.on("error", () => {}).end(input);
    if ((await command.status) === status) return command.output;
    throw new Error(`${program} ${args.join(" ")} did not end with ${status}:\n${command.output}`);
  }

  /** Gives the URL that the game had. It must hear so many secrets, or nothing has been proved. */
  async withGame(heard: number, drive: (url: string) => Promise<void>): Promise<string> {
    const env = { [environment.ALLOWED_ORIGINS]: ORIGIN };
    const game = this.spawn(["run", "--headless", "--in-place", "game"], env);
    try {
      const url = await game.line();
      this.search.guard(url);
      await drive(url);
      const tree = await this.run(["tree"]);
      assert.equal(tree.match(/button "heard \[redacted\]"/g)?.length ?? 0, 2 * heard, tree);
      assert.match(tree, /"\[redacted\] \[redacted\] ws:\/\/127.0.0.1\/\[redacted\]"/);
      this.search.look("gua run", (await game.stop()).replace(url, ""), "my token is");
      return url;
    } finally {
      await game.stop();
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.#commands.map((command) => command.stop()));
    await rm(this.folder, { recursive: true });
  }
}

/** The name and content of every file below a folder. */
export async function filesIn(folder: string): Promise<string> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((it) => it.isFile()).map((it) => path.join(it.parentPath, it.name));
  const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
  return [...files, ...texts].join("\n");
}
