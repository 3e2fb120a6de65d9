/** Serves what build.sh made to Chromium, and calls tools through the browser's own WebMCP. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, before, type TestContext } from "node:test";

import { context } from "esbuild";
import type { Browser, JSHandle, Page } from "playwright-core";

import type { WebMcpFailure } from "../../web/generated/gua.ts";
import { launchBrowser, repository, type Served } from "../../web/testing.ts";
import { failureOf } from "./results.ts";

export const built = path.join(repository, "target/webmcp");
export const WEBMCP = ["--enable-features=WebMCP"];

export interface BrowserDocument {
  modelContext: {
    getTools(): Promise<{ name: string }[]>;
    executeTool(tool: unknown, input: object, options: { signal?: AbortSignal }): Promise<string>;
  };
}

/** A page, as an agent in the browser has it. */
export class Tab {
  /** What the page threw or reported. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", ({ message }) => this.errors.push(message));
  }

  async toolNames(): Promise<string[]> {
    const names = await this.page.evaluate(async () => {
      const tools = await (document as unknown as BrowserDocument).modelContext.getTools();
      return tools.map(({ name }) => name);
    });
    return names.sort();
  }

  async call<Result>(name: string, args: object = {}): Promise<Result> {
    const result = await this.execute(name, args);
    assert.equal(failureOf(result), undefined);
    return result as Result;
  }

  async fail(name: string, args: object = {}): Promise<WebMcpFailure> {
    return failureOf(await this.execute(name, args)) ?? assert.fail(`${name} succeeded`);
  }

  async execute(name: string, args: object, aborter?: JSHandle<AbortController>): Promise<unknown> {
    const json = await this.page.evaluate(
      async ({ name, args, aborter }) => {
        const { modelContext } = document as unknown as BrowserDocument;
        const tool = (await modelContext.getTools()).find((it) => it.name === name);
        return modelContext.executeTool(tool, args, { signal: aborter?.signal });
      },
      { name, args, aborter },
    );
    return JSON.parse(json);
  }
}

/** Serves what was built, and beside it a script of tools/webmcp as a bundle of the same name. */
export async function serveWith(script: string): Promise<Served> {
  assert.ok(existsSync(path.join(built, "demo/gua.wasm")), "Run: make webmcp-debug-build");
  const server = await context({
    entryPoints: [path.join(repository, "tools/webmcp", script)],
    bundle: true,
    format: "esm",
    outdir: built,
    write: false,
    logLevel: "error",
  });
  const { port } = await server.serve({ servedir: built, host: "127.0.0.1", port: 0 });
  return { url: `http://127.0.0.1:${port}`, stop: () => server.dispose() };
}

/** Starts a server and a browser for the calling file, and gives the way to open a page in them. */
export function useBrowser(flags = WEBMCP): (test: TestContext, address: string) => Promise<Tab> {
  let browser: Browser;
  let server: Served;
  before(async () => {
    server = await serveWith("tests/rig.ts");
    browser = await launchBrowser(flags);
  });
  after(async () => {
    await server.stop();
    await browser.close();
  });

  return async (test, address) => {
    const tab = new Tab(await browser.newPage());
    test.after(() => tab.page.close());
    tab.page.setDefaultTimeout(120_000);
    await tab.page.goto(server.url + address);
    return tab;
  };
}
