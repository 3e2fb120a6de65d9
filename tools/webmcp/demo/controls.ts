/** The keys, clicks and steering that reach the game, from a person or from an agent. */

import { HEIGHT, type Lantern, type Point, type Widget, WIDTH } from "./game.ts";

const STEERING: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Controls {
  /** The two are kept apart, so that an agent's release never ends a person's hold. */
  readonly #personKeys = new Set<string>();
  readonly agentKeys = new Set<string>();
  stick: Point = { x: 0, y: 0 };

  constructor(private readonly game: Lantern) {}

  get direction(): Point {
    const direction = { ...this.stick };
    for (const code of new Set([...this.#personKeys, ...this.agentKeys])) {
      direction.x += STEERING[code]?.x ?? 0;
      direction.y += STEERING[code]?.y ?? 0;
    }
    return direction;
  }

  click(widget: Widget): void {
    this.game.focus = widget.id;
    widget.click?.();
  }

  /** A key for the focused widget, with the text that it types. False if it means nothing there. */
  press(key: string, text: string): boolean {
    const widgets = this.#usable();
    const index = widgets.findIndex(({ id }) => id === this.game.focus);
    const widget = widgets[index];
    const typed = widget?.text ?? "";
    if (key === "Tab") {
      this.game.focus = widgets[index + 1]?.id;
      return this.game.focus !== undefined;
    }
    if (key === "Escape") this.game.leave();
    else if (key === "Enter") (widget?.click ? widget : widgets.find(isButton))?.click?.();
    else if (key === "Backspace") widget?.edit?.([...typed].slice(0, -1).join(""));
    else if (text && widget?.edit) widget.edit(typed + text);
    else return false;
    return true;
  }

  listenTo(canvas: HTMLCanvasElement): void {
    canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
      const x = (offsetX * WIDTH) / canvas.clientWidth;
      const y = (offsetY * HEIGHT) / canvas.clientHeight;
      const widget = this.#usable().find(
        ({ bounds: it }) => x >= it.x && x < it.x + it.w && y >= it.y && y < it.y + it.h,
      );
      if (widget) this.click(widget);
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || (event.key === "Tab" && event.shiftKey)) return;
      this.#personKeys.add(event.code);
      const text = [...event.key].length === 1 ? event.key : "";
      if (this.press(event.key, text) || STEERING[event.code]) event.preventDefault();
    });
    canvas.addEventListener("keyup", ({ code }) => this.#personKeys.delete(code));
    canvas.addEventListener("blur", () => this.#personKeys.clear());
  }

  #usable(): Widget[] {
    return this.game.widgets().filter((it) => it.role !== "text" && !it.isDisabled);
  }
}

function isButton(widget: Widget): boolean {
  return widget.role === "button";
}
