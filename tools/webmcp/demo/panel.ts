/** The panel beside the game: what an agent sees, and the tools that it calls. Text stays text. */

import type { UiTree, WorldObjectTree } from "../../web/generated/gua.ts";
import { isObject } from "../src/errors.ts";
import type { GuaInPagePort, ModelContext, WebMcpTool } from "../src/index.ts";
import type { CallTool } from "./agent.ts";

const LONGEST_LOG = 50;
const REFRESH_MS = 200;

export function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A row of a list: a tag, a name, and a detail. */
function row(...cells: [string, string, string]): HTMLLIElement {
  const item = document.createElement("li");
  for (const textContent of cells) {
    item.append(Object.assign(document.createElement("span"), { textContent, title: textContent }));
  }
  return item;
}

export async function showPlayerView(port: GuaInPagePort): Promise<never> {
  for (let shown = ""; ; await new Promise((resolve) => setTimeout(resolve, REFRESH_MS))) {
    // A hidden tab runs no frames, and a read that waits for one then fails.
    const trees = await Promise.all([
      port.invoke({ type: "get_ui_tree" }) as Promise<UiTree>,
      port.invoke({ type: "get_world_object_tree" }) as Promise<WorldObjectTree>,
    ]).catch(() => undefined);
    const revisions = trees?.map(({ revision }) => revision).join();
    if (!trees || !revisions || revisions === shown) continue;
    shown = revisions;

    const [{ nodes }, { objects }] = trees;
    element("view").replaceChildren(
      ...nodes.map(({ role, label = "", text, enabled }) =>
        row(role, label, enabled ? (text ?? (role === "textbox" ? "withheld" : "")) : "disabled"),
      ),
      ...objects.map(({ kind, label = "", position: { x, y } }) => row(kind, label, `${x}, ${y}`)),
    );
  }
}

/** Logs each call, and keeps the tools for the scripted agent, which needs no WebMCP. */
export class ToolLog implements ModelContext {
  readonly #tools = new Map<string, WebMcpTool>();

  constructor(private readonly browser?: ModelContext) {}

  registerTool(tool: WebMcpTool, options: { signal: AbortSignal }): void | Promise<void> {
    const execute: WebMcpTool["execute"] = async (input, call) => {
      const result = await tool.execute(input, call);
      log(tool.name, input, result);
      return result;
    };
    this.#tools.set(tool.name, { ...tool, execute });
    return this.browser?.registerTool({ ...tool, execute }, options);
  }

  readonly call: CallTool = async <Result>(name: string, args: object = {}) => {
    const result = await this.#tools.get(name)?.execute(args);
    if (!isObject(result) || result.isError) throw new Error(`${name} failed`);
    return result as Result;
  };
}

function log(name: string, input: unknown, result: unknown): void {
  const hasFailed = isObject(result) && result.isError === true;
  // Only a result shows that a value went into a secret field, so a failure shows no arguments.
  const isSecret = [input, result].some((it) => isObject(it) && it.sensitive);
  const args = Object.entries(isObject(input) ? input : {}).map(
    ([key, value]) => `${key}: ${isSecret && key === "value" ? "•••" : JSON.stringify(value)}`,
  );
  const entry = row(hasFailed ? "failed" : "ok", name, hasFailed ? "" : args.join(", "));
  entry.classList.toggle("failed", hasFailed);
  element("calls").prepend(entry);
  element("calls").children[LONGEST_LOG]?.remove();
}
