/** The page's copy of the game's tree. */

import type { TreeChanges, UiNode, UiTree } from "../../../web/generated/gua.ts";

/** The tree at one moment. */
export interface Tree {
  screen: string;
  /** In the game's order. */
  nodes: UiNode[];
  byId: Map<string, UiNode>;
  /** The roots are under `undefined`. */
  children: Map<string | undefined, UiNode[]>;
  /** Whether the node's bounds have just changed, at the time of the call. */
  isMoving(id: string): boolean;
}

/** Longer than a frame of a slow game. */
const AT_REST_AFTER_MS = 1000;

/** Takes each push at the cost of what it holds, unless nodes come or go. */
export class LiveTree {
  #screen = "";
  #order: string[] = [];
  #byId = new Map<string, UiNode>();
  #movedAt = new Map<string, number>();

  replace({ screen, nodes }: UiTree): void {
    this.#screen = screen;
    this.#order = nodes.map((node) => node.id);
    this.#byId = new Map(nodes.map((node) => [node.id, node]));
    this.#movedAt.clear();
  }

  apply({ screen, removed, changed, order, added }: TreeChanges): void {
    this.#screen = screen;
    for (const id of removed) {
      this.#byId.delete(id);
      this.#movedAt.delete(id);
    }
    const now = performance.now();
    for (const node of changed) {
      if (hasMoved(this.#byId.get(node.id), node)) this.#movedAt.set(node.id, now);
      this.#byId.set(node.id, node);
    }
    if (order?.length) this.#order = order;
    if (removed.length + added.length === 0) return;

    const kept = this.#order.filter((id) => this.#byId.has(id));
    const arrivals = new Map(added.map(({ index, node }) => [index, node.id]));
    let next = 0;
    this.#order = Array.from(
      { length: kept.length + added.length },
      (_, index) => arrivals.get(index) ?? kept[next++] ?? "",
    );
    for (const { node } of added) this.#byId.set(node.id, node);
  }

  snapshot(): Tree {
    const byId = new Map(this.#byId);
    const nodes = this.#order.map((id) => byId.get(id)).filter((node) => node !== undefined);
    const children: Tree["children"] = new Map();
    for (const node of nodes) {
      const parent = byId.get(node.parentId ?? "")?.id;
      const siblings = children.get(parent);
      if (siblings) siblings.push(node);
      else children.set(parent, [node]);
    }
    const isMoving = (id: string): boolean =>
      performance.now() - (this.#movedAt.get(id) ?? -Infinity) < AT_REST_AFTER_MS;
    return { screen: this.#screen, nodes, byId, children, isMoving };
  }
}

function hasMoved(before: UiNode | undefined, after: UiNode): boolean {
  return (["x", "y", "w", "h"] as const).some((it) => before?.bounds[it] !== after.bounds[it]);
}

/** From the parent up. It ends even if a game publishes a cycle. */
export function* ancestors(tree: Tree, node: UiNode): Generator<UiNode> {
  let parent = tree.byId.get(node.parentId ?? "");
  for (let left = tree.nodes.length; parent && left > 0; left--) {
    yield parent;
    parent = tree.byId.get(parent.parentId ?? "");
  }
}

/** Parents come before their children. With no id, it starts at the roots. */
export function descendants(tree: Tree, id: string | undefined): Set<UiNode> {
  // A loop over a set also visits what is added meanwhile, and never a node twice.
  const found = new Set(tree.children.get(id));
  for (const node of found) tree.children.get(node.id)?.forEach((child) => found.add(child));
  return found;
}

/** What a node shows besides its name. */
export function content({ label, text, value, state }: UiNode): string {
  const shown = state?.checked === undefined ? (value ?? text) : text;
  return shown === undefined || shown === label ? "" : shown;
}

/** The states that are worth a word. */
export function marks({ visible, enabled, actions, state }: UiNode): string[] {
  const all = {
    hidden: !visible,
    disabled: !enabled && actions.length > 0,
    checked: state?.checked,
    selected: state?.selected,
    focused: state?.focused,
  };
  return Object.entries(all).flatMap(([name, isSet]) => (isSet ? [name] : []));
}
