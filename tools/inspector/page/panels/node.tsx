/** The chosen node: what can be done to it, how to find it in a test, and its fields. */

import type { VNode } from "preact";

import type { UiNode } from "../../../web/generated/gua.ts";
import { boundsOf } from "../model/geometry.ts";
import { rounded } from "../model/text.ts";
import type { Tree } from "../model/tree.ts";
import { Empty, Wrapped } from "../parts/controls.tsx";
import { Locator } from "./locator.tsx";
import { NodeActions } from "./node-actions.tsx";

export function NodePanel(props: { tree: Tree; node?: UiNode; hasLeft: boolean }): VNode {
  const { tree, node } = props;
  return (
    <section class="panel node" aria-label="Node">
      {node ? (
        <>
          <div class="bar">
            <span class={node.actions.length > 0 ? "role operable" : "role"}>{node.role}</span>
            <h2>{node.label}</h2>
          </div>
          <div class="scroll padded">
            <NodeActions key={node.id} tree={tree} node={node} />
            <Locator nodeId={node.id} />
            <h3>Fields</h3>
            <dl>
              {fields(node).map(([name, value]) => (
                <>
                  <dt>{name}</dt>
                  <dd>{name === "id" ? <Wrapped text={value} /> : value}</dd>
                </>
              ))}
            </dl>
          </div>
        </>
      ) : (
        <Empty title={props.hasLeft ? "That node has left the tree" : "No node is chosen"}>
          Click a node in the picture or the tree, or press <kbd>/</kbd> to search.
        </Empty>
      )}
    </section>
  );
}

function fields(node: UiNode): [string, string][] {
  const { id, label, text, value, visible, enabled, state } = node;
  const box = boundsOf(node);
  const bounds =
    box && `${rounded(box.w)} × ${rounded(box.h)} at ${rounded(box.x)}, ${rounded(box.y)}`;
  return Object.entries({ id, label, text, value, visible, enabled, bounds, ...state })
    .filter(([, shown]) => shown !== undefined)
    .map(([name, shown]) => [name, String(shown)]);
}
