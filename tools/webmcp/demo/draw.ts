/** Paints Lantern on its canvas. */

import { HEIGHT, type Lantern, LIGHT_RADIUS, type Point, type Widget, WIDTH } from "./game.ts";

/** The canvas's pixels to one of the game's units. */
export const SCALE = 2;

const CREAM = "#f4ecd6";
const MUTED = "#93a4bd";
const AMBER = "255 196 92";
const LIME = "214 255 130";

type Pen = CanvasRenderingContext2D;

export function draw(pen: Pen, game: Lantern, timeMs: number): void {
  pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
  drawNight(pen, timeMs);
  if (game.screen === "garden") drawGarden(pen, game, timeMs);
  else glow(pen, { x: WIDTH / 2, y: game.screen === "title" ? 84 : 180 }, 190, AMBER, 0.2);
  for (const widget of game.widgets()) drawWidget(pen, widget, widget.id === game.focus);
}

function drawNight(pen: Pen, timeMs: number): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, "#0b1226");
  sky.addColorStop(1, "#16324a");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  for (let star = 1; star <= 60; star++) {
    pen.fillStyle = `rgb(255 255 255 / ${0.3 + 0.2 * Math.sin(timeMs / 900 + star)})`;
    pen.fillRect((star * star * 47.3) % WIDTH, (star * star * 19.7 + star * 31) % 320, 1.2, 1.2);
  }
  ["#0f2638", "#0b1f2c", "#08171f"].forEach((color, hill) => {
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(0, HEIGHT);
    for (let x = 0; x <= WIDTH; x += 12) {
      pen.lineTo(x, 350 + hill * 42 + 22 * Math.sin(x / (130 - hill * 20) + hill * 2.2));
    }
    pen.lineTo(WIDTH, HEIGHT);
    pen.fill();
  });
}

function drawGarden(pen: Pen, game: Lantern, timeMs: number): void {
  if (game.isChestLit || game.showsChest) {
    const { x, y } = game.chest;
    box(pen, { x: x - 16, y: y - 11, w: 32, h: 22 }, 4, "#8a5a2b", "#d9a441");
    box(pen, { x: x - 3, y: y - 4, w: 6, h: 8 }, 1, "#f3d27a");
  }
  for (const firefly of game.fireflies) {
    const at = { x: firefly.x, y: firefly.y + 3 * Math.sin(timeMs / 400 + firefly.x) };
    glow(pen, at, 28, LIME, 0.5 + 0.2 * Math.sin(timeMs / 300 + firefly.y));
    box(pen, { x: at.x - 3, y: at.y - 3, w: 6, h: 6 }, 3, "#f4ffd0");
  }

  const { x, y } = game.player;
  glow(pen, game.player, LIGHT_RADIUS, AMBER, 0.35 + 0.05 * game.caught);
  box(pen, { x: x - 6, y: y - 23, w: 12, h: 16 }, 6, "transparent", CREAM);
  box(pen, { x: x - 10, y: y - 12, w: 20, h: 25 }, 6, `rgb(${AMBER})`);
  // Members of the club carry a silver lantern.
  const metal = game.password ? "#d5e2f2" : "#7a4a21";
  for (const top of [y - 15, y + 11]) box(pen, { x: x - 9, y: top, w: 18, h: 5 }, 2, metal);
}

function drawWidget(pen: Pen, widget: Widget, isFocused: boolean): void {
  const { bounds, label, size = 16 } = widget;
  const { x, y, w, h } = bounds;
  const middle = y + h / 2;
  const write = (text: string, at: Point, font: string, color: string, align = "left"): void => {
    Object.assign(pen, { font, fillStyle: color, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, at.x, at.y, w - 24);
  };
  const edge = isFocused ? `rgb(${AMBER})` : "#3a4d6b";
  const sans = (pixels: number, weight = 400): string => `${weight} ${pixels}px system-ui`;

  switch (widget.role) {
    case "text": {
      const font = size > 30 ? `${size}px Georgia, serif` : sans(size);
      const isInCorner = x < 40;
      const at = { x: isInCorner ? x : x + w / 2, y: middle };
      return write(label, at, font, CREAM, isInCorner ? "left" : "center");
    }
    case "button": {
      const [fill, ink] = widget.isDisabled ? ["#27374f", MUTED] : [`rgb(${AMBER})`, "#2a1c05"];
      box(pen, bounds, 10, fill, isFocused ? CREAM : undefined);
      return write(label, { x: x + w / 2, y: middle }, sans(size, 600), ink, "center");
    }
    case "textbox": {
      const text = widget.text ?? "";
      const shown = (widget.isSecret ? "•".repeat(text.length) : text) + (isFocused ? "|" : "");
      box(pen, bounds, 10, "#0a1222cc", edge);
      write(label, { x: x + 2, y: y - 13 }, sans(13), MUTED);
      return write(shown, { x: x + 12, y: middle }, sans(size), CREAM);
    }
    case "checkbox":
      box(
        pen,
        { x, y: y + 4, w: 16, h: 16 },
        4,
        widget.checked ? `rgb(${AMBER})` : "#0a1222",
        edge,
      );
      return write(label, { x: x + 26, y: middle }, sans(13), MUTED);
  }
}

function box(pen: Pen, at: Widget["bounds"], radius: number, fill: string, edge?: string): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge ?? "transparent", lineWidth: 1.5 });
  pen.beginPath();
  pen.roundRect(at.x, at.y, at.w, at.h, radius);
  pen.fill();
  pen.stroke();
}

function glow(pen: Pen, { x, y }: Point, radius: number, rgb: string, strength: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= 8; stop++) {
    light.addColorStop(stop / 8, `rgb(${rgb} / ${strength * (1 - stop / 8) ** 2})`);
  }
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}
