/** All that the page knows of the game. It outlives a game, and looks for the next. */

import { type LogEntry, limits } from "../../../web/generated/gua.ts";
import { Connection } from "./connection.ts";
import type { News, Recorded } from "./messages.ts";
import { LiveTree, type Tree } from "./tree.ts";

const RETRY_MS = 500;
/** A game can change on every frame, which is faster than anyone reads. */
const REDRAW_MS = 80;

export type Presence = "waiting" | "live" | "gone" | "no_server";

export interface View {
  presence: Presence;
  /** Why there is no game, if there is more to say than that. */
  reason: string | null;
  /** Only while the game is live. */
  game?: Connection;
  tree: Tree;
  logs: LogEntry[];
  recorded?: Recorded;
  playedSteps: number;
}

export class Session {
  #tree = new LiveTree();
  /** By sequence and text, since the first pushes can repeat the end of the backlog. */
  #logs = new Map<string, LogEntry>();
  #isRedrawDue = false;
  view: View = {
    presence: "waiting",
    reason: null,
    tree: this.#tree.snapshot(),
    logs: [],
    playedSteps: 0,
  };
  onChange?: (view: View) => void;

  constructor(address: URL) {
    let hasServer = false;
    let connection: Connection;
    const connect = (): void => {
      hasServer = false;
      connection = new Connection(address, onNews, onClose);
    };
    const onNews = (news: News): void => {
      hasServer = true;
      this.#receive(news, connection);
    };
    const onClose = (): void => {
      if (!hasServer) this.#show({ presence: "no_server", reason: null, game: undefined });
      else if (this.view.game) this.#show({ presence: "gone", game: undefined });
      setTimeout(connect, RETRY_MS);
    };
    // A page that the browser keeps for its Back button must not keep its holds too.
    addEventListener("pagehide", () => connection.close());
    connect();
  }

  #receive(news: News, connection: Connection): void {
    switch (news.type) {
      case "joined":
        this.#logs.clear();
        return this.#show({ presence: "live", game: connection });
      case "gone": {
        const presence = this.view.tree.nodes.length > 0 ? "gone" : "waiting";
        return this.#show({ presence, reason: news.reason, game: undefined });
      }
      case "recorded":
        return this.#show({ recorded: news });
      case "played":
        return this.#show({ playedSteps: news.steps });
      case "tree_snapshot":
        this.#tree.replace(news.tree);
        return this.#redrawSoon(news.logs);
      case "tree_changes":
        this.#tree.apply(news.changes);
        return this.#redrawSoon(news.logs);
    }
  }

  #redrawSoon(logs: LogEntry[]): void {
    for (const entry of logs) this.#logs.set(`${entry.sequence} ${entry.message}`, entry);
    for (const oldest of this.#logs.keys()) {
      if (this.#logs.size <= limits.MAX_LOG_ENTRIES) break;
      this.#logs.delete(oldest);
    }
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    setTimeout(() => {
      this.#isRedrawDue = false;
      this.#show({ tree: this.#tree.snapshot(), logs: [...this.#logs.values()] });
    }, REDRAW_MS);
  }

  #show(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.onChange?.(this.view);
  }
}
