/** All that Lantern tells Gua: what is on the screen, and how to operate it. */

import {
  ActionError,
  type AdapterRequest,
  type Frame,
  type FrameNode,
  type FrameObject,
  type Game,
  type InputAction,
  type InputChange,
} from "../src/runtime/index.ts";
import type { Controls } from "./controls.ts";
import { SCALE } from "./draw.ts";
import type { Lantern, Point, Widget } from "./game.ts";

export class Adapter implements Game {
  constructor(
    private readonly game: Lantern,
    private readonly controls: Controls,
  ) {}

  actions(): InputAction[] {
    const active = this.game.screen === "garden";
    const common = { active, bindings: [], aliases: [], tags: [], agentExposure: "auto" as const };
    return [
      {
        ...common,
        id: "move",
        description: "Walk. Positive x is right, and positive y is down.",
        valueType: "vector2",
        range: { minimum: -1, maximum: 1 },
        holdable: true,
        risk: "safe",
        requiresConfirmation: false,
      },
      {
        ...common,
        id: "give_up",
        description: "Let the fireflies go, and return to the menu.",
        valueType: "button",
        holdable: false,
        risk: "caution",
        requiresConfirmation: true,
      },
    ];
  }

  describe(): Frame {
    const { game } = this;
    return {
      screen: game.screen,
      nodes: game.widgets().map((widget) => nodeOf(widget, game.focus)),
      objects: game.screen === "garden" ? objectsOf(game) : [],
      values: { caught: { type: "integer", value: game.caught } },
    };
  }

  perform({ nodeId, operation }: AdapterRequest): ActionError | void {
    // An earlier request of this frame may have changed the screen.
    const widget = this.game.widgets().find(({ id }) => id === nodeId);
    if (!widget) return ActionError.NodeNotFound;
    if (widget.isDisabled) return ActionError.Disabled;

    this.game.focus = widget.id;
    if (operation.type === "click") this.controls.click(widget);
    else if (operation.type === "set_text") widget.edit?.(operation.text);
    else if (operation.type === "press_key") this.controls.press(operation.key, operation.text);
    else if (operation.type !== "focus") return ActionError.Unsupported;
  }

  inject(change: InputChange): void {
    if (change.type === "key") {
      this.controls.agentKeys[change.down ? "add" : "delete"](change.code);
    } else if (change.type === "action" && change.actionId === "move") {
      this.controls.stick = change.value as Point;
    } else if (change.type === "action" && change.held) {
      this.game.leave();
    }
  }
}

function nodeOf(widget: Widget, focus?: string): FrameNode {
  const { id, role, label, text, checked, bounds } = widget;
  return {
    id,
    role,
    label,
    text,
    enabled: !widget.isDisabled,
    bounds: { x: bounds.x * SCALE, y: bounds.y * SCALE, w: bounds.w * SCALE, h: bounds.h * SCALE },
    state: { focused: id === focus, checked },
    sensitive: widget.isSecret,
    policy: widget.isForDevelopers ? { exposure: "private" } : undefined,
  };
}

function objectsOf(game: Lantern): FrameObject[] {
  const object = (id: string, kind: string, label: string, { x, y }: Point): FrameObject => ({
    id,
    kind,
    label,
    position: [Math.round(x), Math.round(y)],
    visibleToPlayer: true,
  });
  return [
    { ...object("player", "player", game.name, game.player), state: { caught: game.caught } },
    ...game.fireflies.map((it) => object(it.id, "firefly", "Firefly", it)),
    { ...object("chest", "chest", "Chest", game.chest), visibleToPlayer: game.isChestLit },
  ];
}
