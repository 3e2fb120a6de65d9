/** What a game says of one frame. The core reads these as `NodeDocument` and `ObjectDocument`. */

import type {
  AgentPolicy,
  Bounds,
  NodeState,
  ObservedValue,
  Role,
} from "../../../web/generated/gua.ts";

export interface Frame {
  /** Names the screen, and the scene of the World objects. */
  screen: string;
  nodes: FrameNode[];
  objects?: FrameObject[];
  /** Observed values, by name. An agent sees them all. */
  values?: Record<string, ObservedValue>;
}

export interface FrameNode {
  /** Unique in the frame, and the same from frame to frame. */
  id: string;
  parentId?: string;
  role: Role;
  /** What a person would call it. Never a textbox's content. */
  label: string;
  text?: string;
  value?: string;
  /** True by default. */
  visible?: boolean;
  /** True by default. */
  enabled?: boolean;
  bounds: Bounds;
  state?: NodeState;
  /** Its text and value are never published. */
  sensitive?: boolean;
  policy?: AgentPolicy;
}

export interface FrameObject {
  id: string;
  parentId?: string;
  /** A lower-case name, such as `enemy`. */
  kind: string;
  label: string;
  description?: string;
  domainId?: string;
  relatedUiNodeId?: string;
  position: [number, number] | [number, number, number];
  /** Without it, an agent never learns of the object. */
  visibleToPlayer: boolean;
  /** True by default. An agent sees no inactive object. */
  active?: boolean;
  tags?: string[];
  state?: Record<string, string | number | boolean | null>;
  policy?: AgentPolicy;
}
