/** Where the page takes nodes to be. It needs no browser. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { type Bounds, Role, type UiNode, type UiTree } from "../../web/generated/gua.ts";
import { nodesAt, shownBounds } from "../page/model/geometry.ts";
import { LiveTree, type Tree } from "../page/model/tree.ts";

/** Each node is the child of the one before, and has its place for an id. */
function chain(links: [Role, Bounds][]): Tree {
  const nodes = links.map(([role, bounds], index): UiNode => {
    const parent = index > 0 && { parentId: `${index - 1}` };
    return { id: `${index}`, ...parent, role, bounds, visible: true, enabled: true, actions: [] };
  });
  const live = new LiveTree();
  live.replace({ screen: "", nodes } as UiTree);
  return live.snapshot();
}

const square = (from: number, to: number): Bounds => ({
  x: from,
  y: from,
  w: to - from,
  h: to - from,
});

test("scrolling ancestors cut a node, up to the nearest dialog", () => {
  const tree = chain([
    [Role.Scrollarea, square(0, 10)],
    [Role.List, square(5, 20)],
    [Role.Button, square(0, 30)],
    [Role.List, square(15, 30)],
    [Role.Button, square(0, 30)],
    [Role.Dialog, square(0, 40)],
    [Role.Button, square(0, 30)],
  ]);
  assert.deepEqual(
    tree.nodes.slice(2).map((node) => shownBounds(tree, node)),
    [square(5, 10), undefined, undefined, square(0, 40), square(0, 30)],
  );
  const hits = nodesAt(tree, { x: 7, y: 7 }).map((node) => node.id);
  assert.deepEqual(hits, ["6", "5", "0", "1", "2"]);
});

test("finding what is at a point looks at each node of a deep chain only a few times", () => {
  const DEPTH = 1000;
  const panels = Array.from({ length: DEPTH }, (): [Role, Bounds] => [Role.Panel, square(0, 9)]);
  const tree = chain([[Role.Dialog, square(0, 10)], ...panels]);
  let looks = 0;
  for (const node of tree.nodes) {
    const { role } = node;
    Object.defineProperty(node, "role", { get: () => (looks++, role) });
  }
  assert.equal(nodesAt(tree, { x: 1, y: 1 }).length, DEPTH + 1);
  assert.ok(looks < 10 * DEPTH, `${looks} looks`);
});
