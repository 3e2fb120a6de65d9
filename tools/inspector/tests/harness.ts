/** A real game, `gua inspect` on it, and its page in a real browser. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

import type { Browser, Locator, Page } from "playwright-core";

import { type Call, environment } from "../../web/generated/gua.ts";
import { gua, launchBrowser, runGame, serve, type Served } from "../../web/testing.ts";

/** For a busy machine. No test waits this long when it passes. */
const PATIENCE_MS = 60_000;

export class Rig {
  game?: Served;
  #browser?: Browser;
  /** Scripts that failed, and whatever the page's policy blocked. */
  readonly faults: string[] = [];
  readonly received: string[] = [];

  private constructor(
    readonly folder: string,
    readonly env: NodeJS.ProcessEnv,
    readonly inspector: Served,
  ) {}

  /** Games are looked for in a folder of the rig's own, so it sees no others. */
  static async start(): Promise<Rig> {
    const folder = await mkdtemp(path.join(tmpdir(), "gua inspector "));
    const env = {
      [environment.DISCOVERY_DIR]: path.join(folder, "running"),
      [environment.BRIDGE_URL]: "",
    };
    await cp(new URL("game", import.meta.url), path.join(folder, "game"), { recursive: true });
    await promisify(execFile)(gua, ["install", "godot", path.join(folder, "game")]);
    return new Rig(folder, env, await serve(["inspect"], env));
  }

  async startGame(args: string[] = [], env: NodeJS.ProcessEnv = {}): Promise<void> {
    await this.game?.stop();
    const project = path.join(this.folder, "game");
    this.game = await runGame(["--quiet", "--in-place", ...args, project], { ...this.env, ...env });
  }

  async open(): Promise<Page> {
    this.#browser ??= await launchBrowser();
    const page = await this.#browser.newPage({
      viewport: { width: 1400, height: 850 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => this.received.push(String(payload))),
    );
    await page.goto(this.inspector.url);
    return page;
  }

  /** Runs a line in which `gua` is the one under test, as another client of the game. */
  async shell(line: string): Promise<string> {
    const script = `gua() { "$0" "$@"; }; ${line}`;
    const options = { env: { ...process.env, ...this.env }, maxBuffer: Infinity };
    return (await promisify(execFile)("sh", ["-c", script, gua], options)).stdout;
  }

  readonly call = (async (command, fields) =>
    JSON.parse(
      await this.shell(`gua call ${command} '${JSON.stringify(fields)}'`),
    ) as unknown) as Call;

  /** Asks the game itself, not the page. */
  async says(id: string, text: string): Promise<void> {
    await this.call("wait", { until: { locator: { id }, text }, timeoutMs: PATIENCE_MS });
  }

  async stop(): Promise<void> {
    await Promise.all([this.#browser?.close(), this.inspector.stop(), this.game?.stop()]);
    await rm(this.folder, { recursive: true });
  }
}

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export async function choose(page: Page, text: string): Promise<Locator> {
  await page.locator("[role=treeitem]:has(.operable)", { hasText: text }).first().click();
  return panel(page, "Node");
}

export async function eventually<T>(read: () => Promise<T>, expected: T): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}
