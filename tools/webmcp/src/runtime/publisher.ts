/** Sends the core what differs between one frame and the next. */

import type { ObservedValue } from "../../../web/generated/gua.ts";
import type { Frame, FrameNode, FrameObject } from "./frame.ts";
import { type Edit, Mirror } from "./mirror.ts";

/** `FrameEdit` in wasm/src/frame.rs. */
export interface FrameEdit {
  screen: string;
  nodes: Edit<FrameNode>;
  objects: Edit<FrameObject>;
  valueNames: Edit<string>;
  values: Edit<ObservedValue>;
}

export class Publisher {
  readonly #nodes = new Mirror<FrameNode>();
  readonly #objects = new Mirror<FrameObject>();
  readonly #valueNames = new Mirror<string>();
  readonly #values = new Mirror<ObservedValue>();

  constructor(private readonly send: (edit: FrameEdit) => void) {}

  publish({ nodes, objects = [], values, ...rest }: Frame): void {
    if (![nodes, objects].every(Array.isArray)) {
      throw new TypeError("a frame's nodes and objects must be arrays");
    }
    const [names, observed] = split(values ?? {});
    const edit = {
      // The core names a member that is missing or unknown.
      ...rest,
      nodes: this.#nodes.editTo(nodes),
      objects: this.#objects.editTo(objects),
      valueNames: this.#valueNames.editTo(names),
      values: this.#values.editTo(observed),
    };
    try {
      this.send(edit);
      this.#nodes.apply(edit.nodes);
      this.#objects.apply(edit.objects);
      this.#valueNames.apply(edit.valueNames);
      this.#values.apply(edit.values);
    } catch (refusal) {
      // The core may have taken the edit before it refused the frame.
      [this.#nodes, this.#objects, this.#valueNames, this.#values].forEach((it) => it.forget());
      throw refusal;
    }
  }
}

/** `Object.entries` takes twice as long once there are thousands. */
function split(values: Record<string, ObservedValue>): [string[], ObservedValue[]] {
  const [names, observed]: [string[], ObservedValue[]] = [[], []];
  for (const name of Object.keys(values)) {
    const value = values[name];
    if (value === undefined) continue;
    names.push(name);
    observed.push(value);
  }
  return [names, observed];
}
