/** What the TypeScript tests share: `gua`, a game that it runs, and a real browser. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { type Browser, chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const gua = process.env.GUA_EXECUTABLE ?? path.join(repository, "target/debug/gua");

/** Something that listens until it is stopped. */
export interface Served {
  url: string;
  stop(): Promise<void>;
}

/** Runs a command of `gua` that prints a URL and then keeps running. */
export async function serve(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Served> {
  const child = spawn(gua, args, {
    cwd: repository,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  for await (const url of createInterface({ input: child.stdout })) {
    const stop = async (): Promise<void> => {
      child.kill();
      await ended;
    };
    child.stdout.resume();
    return { url, stop };
  }
  throw new Error(`gua ${args.join(" ")} ended without printing a URL`);
}

export function runGame(args: string[], env?: NodeJS.ProcessEnv): Promise<Served> {
  return serve(["run", ...args], env);
}

export function launchBrowser(args: string[] = []): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_EXECUTABLE;
  assert.ok(executablePath, "Set CHROMIUM_EXECUTABLE, or source tools/toolchain/env.sh.");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}
