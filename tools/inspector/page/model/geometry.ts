/** Where nodes are on the screen, and which one a point means. */

import { type Bounds, type Point, Role, type UiNode } from "../../../web/generated/gua.ts";
import { descendants, type Tree } from "./tree.ts";

const CLIPPING: Role[] = [Role.Scrollarea, Role.List];
const FLOATING: Role[] = [Role.Dialog, Role.Menu];

/** A Player may be given only some of a node's bounds. */
export function boundsOf({ bounds: { x, y, w, h } }: UiNode): Bounds | undefined {
  return x === undefined || y === undefined || !w || !h ? undefined : { x, y, w, h };
}

/** The part of a node that its scrolling ancestors leave in view. */
export function shownBounds(tree: Tree, node: UiNode): Bounds | undefined {
  const bounds = node.visible ? boundsOf(node) : undefined;
  const windows = windowsOf(tree);
  if (!bounds || FLOATING.includes(node.role) || !windows.has(node.parentId)) return bounds;
  const view = windows.get(node.parentId);
  return view && overlap(bounds, view);
}

/** By the id of each node that cuts its children: what can be seen of them, if anything. */
type Windows = Map<string | undefined, Bounds | undefined>;

const knownWindows = new WeakMap<Tree, Windows>();

function windowsOf(tree: Tree): Windows {
  let windows = knownWindows.get(tree);
  if (windows) return windows;
  knownWindows.set(tree, (windows = new Map() as Windows));
  for (const node of descendants(tree, undefined)) {
    if (FLOATING.includes(node.role)) continue;
    const own = CLIPPING.includes(node.role) ? boundsOf(node) : undefined;
    const outer = windows.get(node.parentId);
    if (windows.has(node.parentId))
      windows.set(node.id, own && outer ? overlap(own, outer) : outer);
    else if (own) windows.set(node.id, own);
  }
  return windows;
}

export function overlap(a: Bounds, b: Bounds): Bounds | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [w, h] = [Math.min(a.x + a.w, b.x + b.w) - x, Math.min(a.y + a.h, b.y + b.h) - y];
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

/**
 * The nodes at a point, the likeliest first. The tree does not say what is drawn on top, so that
 * is the smallest node of the last dialog or menu there, or else the smallest of all.
 */
export function nodesAt(tree: Tree, { x, y }: Point): UiNode[] {
  const holds = (box?: Bounds): boolean =>
    !!box && x >= box.x && y >= box.y && x < box.x + box.w && y < box.y + box.h;
  const hits = tree.nodes.filter((node) => holds(boundsOf(node)) && holds(shownBounds(tree, node)));
  const top = hits.findLast((node) => FLOATING.includes(node.role));
  const onTop = new Set(top && [top, ...descendants(tree, top.id)]);
  const isOnTop = (node: UiNode): number => Number(onTop.has(node));
  const area = ({ bounds }: UiNode): number => (bounds.w ?? 0) * (bounds.h ?? 0);
  return hits.reverse().sort((a, b) => isOnTop(b) - isOnTop(a) || area(a) - area(b));
}

/** The screen's size as far as the roots tell it, for a game that has no picture. */
export function extent(tree: Tree): { width: number; height: number } {
  const size = { width: 1, height: 1 };
  for (const root of tree.children.get(undefined) ?? []) {
    const box = boundsOf(root);
    if (!box) continue;
    size.width = Math.max(size.width, box.x + box.w);
    size.height = Math.max(size.height, box.y + box.h);
  }
  return size;
}
