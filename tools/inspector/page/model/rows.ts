/** Which nodes the tree panel lists, and how deep each is. */

import type { UiNode } from "../../../web/generated/gua.ts";
import { ancestors, type Tree } from "./tree.ts";

export interface Row {
  node: UiNode;
  depth: number;
  /** Undefined for a row with nothing under it. */
  isExpanded?: boolean;
  /** Otherwise it is listed only because something under it matches. */
  isMatch: boolean;
}

export interface Filter {
  search: string;
  showsHidden: boolean;
  collapsed: ReadonlySet<string>;
}

/** A test for text that has every word of the search, in any case. */
export function searcher(search: string): (lowercase: string) => boolean {
  const words = search.toLowerCase().split(/\s+/);
  return (lowercase) => words.every((word) => lowercase.includes(word));
}

const searchable = new WeakMap<UiNode, string>();

function textOf(node: UiNode): string {
  let text = searchable.get(node);
  if (text === undefined) {
    text = [node.role, node.label, node.text, node.value].join(" ").toLowerCase();
    searchable.set(node, text);
  }
  return text;
}

/** An id is often a path, so it is matched by its end: else a name would find all that is under it. */
export function matcher({ search, showsHidden }: Filter): (node: UiNode) => boolean {
  const [hasWords, id] = [searcher(search), search.trim()];
  return (node) =>
    (node.visible || showsHidden) && (id === "" || hasWords(textOf(node)) || node.id.endsWith(id));
}

export function listRows(tree: Tree, filter: Filter): { rows: Row[]; matches: number } {
  const matches = new Set(tree.nodes.filter(matcher(filter)));
  const parents = new Set<UiNode>();
  for (const node of matches) {
    for (const ancestor of ancestors(tree, node)) {
      if (parents.has(ancestor)) break;
      parents.add(ancestor);
    }
  }

  const rows: Row[] = [];
  const pending: Row[] = [];
  const visit = (parent: string | undefined, depth: number): void => {
    for (const node of tree.children.get(parent)?.toReversed() ?? []) {
      const isExpanded = parents.has(node) ? !filter.collapsed.has(node.id) : undefined;
      const isMatch = matches.has(node);
      if (isMatch || isExpanded !== undefined) pending.push({ node, depth, isExpanded, isMatch });
    }
  };
  visit(undefined, 0);
  for (let row = pending.pop(); row; row = pending.pop()) {
    rows.push(row);
    if (row.isExpanded) visit(row.node.id, row.depth + 1);
  }
  return { rows, matches: matches.size };
}
