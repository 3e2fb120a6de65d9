/** Lantern: catch five fireflies. The game's state and rules, which know nothing of Gua. */

export const WIDTH = 720;
export const HEIGHT = 480;
export const LIGHT_RADIUS = 110;
const SPEED = 0.24;
const CATCH_RADIUS = 26;

export interface Point {
  x: number;
  y: number;
}

export interface Firefly extends Point {
  id: string;
}

export interface Widget {
  id: string;
  role: "text" | "button" | "textbox" | "checkbox";
  label: string;
  bounds: Point & { w: number; h: number };
  /** The size of a text's letters. */
  size?: number;
  text?: string;
  checked?: boolean;
  isDisabled?: boolean;
  isSecret?: boolean;
  isForDevelopers?: boolean;
  click?(): void;
  edit?(text: string): void;
}

const PERCHES: Point[] = [
  { x: 150, y: 170 },
  { x: 330, y: 110 },
  { x: 580, y: 160 },
  { x: 540, y: 330 },
  { x: 200, y: 360 },
];

export class Lantern {
  screen: "title" | "garden" | "won" = "title";
  name = "";
  password = "";
  showsChest = false;
  focus: string | undefined = "name";
  player: Point = { x: 0, y: 0 };
  fireflies: Firefly[] = [];
  readonly chest: Point = { x: 660, y: 430 };

  get caught(): number {
    return this.screen === "title" ? 0 : PERCHES.length - this.fireflies.length;
  }

  get isChestLit(): boolean {
    return distance(this.player, this.chest) < LIGHT_RADIUS;
  }

  /** Moves the player along `direction`, of which each part is from -1 to 1. */
  update(direction: Point, elapsedMs: number): void {
    if (this.screen !== "garden") return;
    const step =
      (SPEED * Math.min(elapsedMs, 50)) / Math.max(1, Math.hypot(direction.x, direction.y));
    this.player.x = Math.min(Math.max(this.player.x + direction.x * step, 16), WIDTH - 16);
    this.player.y = Math.min(Math.max(this.player.y + direction.y * step, 70), HEIGHT - 16);
    this.fireflies = this.fireflies.filter((it) => distance(it, this.player) > CATCH_RADIUS);
    if (this.fireflies.length === 0) this.screen = "won";
  }

  leave(): void {
    this.screen = "title";
    this.focus = "name";
  }

  widgets(): Widget[] {
    if (this.screen === "title") return this.#menu();
    if (this.screen === "garden") {
      return [
        text("keeper", this.name, { x: 20, y: 16, w: 520, h: 28 }, 17),
        text("score", `${this.caught} of ${PERCHES.length}`, { x: 600, y: 16, w: 100, h: 28 }, 17),
      ];
    }
    return [
      text("verdict", "The lantern is full", { x: 110, y: 150, w: 500, h: 56 }, 40),
      text("praise", `Well caught, ${this.name}`, { x: 60, y: 210, w: 600, h: 28 }, 17),
      {
        id: "again",
        role: "button",
        label: "Play again",
        bounds: row(274),
        click: () => this.leave(),
      },
    ];
  }

  #menu(): Widget[] {
    return [
      text("heading", "Lantern", { x: 210, y: 52, w: 300, h: 64 }, 54),
      {
        id: "name",
        role: "textbox",
        label: "Your name",
        bounds: row(166),
        text: this.name,
        edit: (name) => (this.name = name),
      },
      {
        id: "password",
        role: "textbox",
        label: "Club password (optional)",
        bounds: row(242),
        text: this.password,
        isSecret: true,
        edit: (password) => (this.password = password),
      },
      {
        id: "start",
        role: "button",
        label: "Start",
        bounds: row(308),
        isDisabled: this.name === "",
        click: () => this.#start(),
      },
      {
        id: "cheat",
        role: "checkbox",
        label: "Developers: show the chest",
        bounds: { x: 250, y: 372, w: 220, h: 24 },
        checked: this.showsChest,
        isForDevelopers: true,
        click: () => (this.showsChest = !this.showsChest),
      },
    ];
  }

  #start(): void {
    this.screen = "garden";
    this.focus = undefined;
    this.player = { x: WIDTH / 2, y: 270 };
    this.fireflies = PERCHES.map((perch, index) => ({ id: `firefly-${index + 1}`, ...perch }));
  }
}

function text(id: string, label: string, bounds: Widget["bounds"], size: number): Widget {
  return { id, role: "text", label, bounds, size };
}

function row(y: number): Widget["bounds"] {
  return { x: 220, y, w: 280, h: 42 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
