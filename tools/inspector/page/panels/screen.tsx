/** The game's picture with the nodes' bounds over it. A game that has no picture gets the bounds alone. */

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import {
  type Bounds,
  type CapturedScreenshot,
  Refusal,
  Role,
  type UiNode,
} from "../../../web/generated/gua.ts";
import type { Connection } from "../model/connection.ts";
import { boundsOf, extent, nodesAt, overlap, shownBounds } from "../model/geometry.ts";
import { content, type Tree } from "../model/tree.ts";
import { usePolled } from "../parts/context.ts";
import { Toggle } from "../parts/controls.tsx";
import type { Choice } from "./tree.tsx";

/** Each picture costs the game a read-back from its GPU. */
const PAUSE_MS = 400;
const MOST_CAPTIONS = 200;

interface Placed {
  node: UiNode;
  box: Bounds;
}

const capture = (game: Connection): Promise<CapturedScreenshot> =>
  game.read("capture_screenshot", {});

export function ScreenPanel(props: {
  tree: Tree;
  chosen?: UiNode;
  pointed?: UiNode;
  choose: (choice: Choice) => void;
  point: (id?: string) => void;
}): VNode {
  const { tree, chosen, pointed } = props;
  const [isLive, setLive] = useState(true);
  const [showsBounds, setShowsBounds] = useState(true);
  const { value: picture, error } = usePolled(isLive ? capture : undefined, PAUSE_MS);
  const { width, height } = picture ?? extent(tree);
  const placed = useMemo(
    () => (showsBounds ? inView(tree, { x: 0, y: 0, w: width, h: height }) : []),
    [tree, showsBounds, width, height],
  );
  const outlines = useMemo(() => placed.map(({ box }) => outline(box)).join(""), [placed]);
  const captioned = error ? placed.filter(({ node }) => !tree.children.has(node.id)) : [];

  const stage = useRef<SVGSVGElement>(null);
  const nodesUnder = ({ clientX, clientY }: MouseEvent): UiNode[] => {
    const toPixels = stage.current?.getScreenCTM()?.inverse();
    return nodesAt(tree, new DOMPoint(clientX, clientY).matrixTransform(toPixels));
  };
  // Each further click of a double or triple click takes the next node there.
  const pick = (event: MouseEvent): void => {
    const nodes = nodesUnder(event);
    const node = nodes[Math.max(0, event.detail - 1) % nodes.length];
    if (node) props.choose({ id: node.id });
  };

  return (
    <section class="panel screen" aria-label="Screen">
      <div class="bar">
        <h2>{tree.screen || "Screen"}</h2>
        <span class="faint grow clipped">
          {pointed ? `${pointed.role} ${pointed.label ?? ""}` : picture && `${width} × ${height}`}
        </span>
        <Toggle label="Bounds" isOn={showsBounds} set={setShowsBounds} />
        <Toggle label="Live" isOn={isLive} set={setLive} />
      </div>
      <div class="stage">
        <svg
          ref={stage}
          role="img"
          aria-label="The game's screen"
          viewBox={`0 0 ${width} ${height}`}
          onClick={pick}
          onPointerMove={(event) => props.point(nodesUnder(event)[0]?.id)}
          onPointerLeave={() => props.point(undefined)}
        >
          <rect class="blank" width={width} height={height} />
          {picture && <image href={pngOnly(picture.dataUri)} width={width} height={height} />}
          {captioned.slice(0, MOST_CAPTIONS).map((it) => (
            <Caption {...it} size={width / 54} />
          ))}
          <path class="outlines" d={outlines} />
          <path class="pointed" d={outline(pointed && boundsOf(pointed))} />
          <path class="chosen" d={outline(chosen && boundsOf(chosen))} />
        </svg>
      </div>
      {error && (
        <footer>{error === Refusal.Unsupported ? "The game grants no screenshots" : error}</footer>
      )}
    </section>
  );
}

/** The address comes from the game, which must not make the page fetch anything. */
function pngOnly(uri: string): string | undefined {
  return uri.startsWith("data:image/png;base64,") ? uri : undefined;
}

function outline(box?: Bounds): string {
  return box ? `M${box.x} ${box.y}h${box.w}v${box.h}h${-box.w}z` : "";
}

/** Containers would only clutter the picture. */
function inView(tree: Tree, screen: Bounds): Placed[] {
  return tree.nodes.flatMap((node) => {
    const whole = node.role !== Role.Panel && node.role !== Role.Screen && boundsOf(node);
    const box = whole && overlap(whole, screen) && shownBounds(tree, node);
    return box ? { node, box } : [];
  });
}

/** An inner `svg` cuts off what does not fit. */
function Caption({ node, box, size }: Placed & { size: number }): VNode {
  return (
    <svg x={box.x} y={box.y} width={box.w} height={box.h}>
      <text x="50%" y="50%" font-size={Math.min(size, box.h * 0.6)}>
        {content(node) || node.label}
      </text>
    </svg>
  );
}
