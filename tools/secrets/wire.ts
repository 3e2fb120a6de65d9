/** A bare client of a game's socket, which keeps all that it is sent. */

import assert from "node:assert/strict";
import { once } from "node:events";

import type { JournalEntry } from "../web/generated/gua.ts";

interface Reply {
  id?: number;
  result?: unknown;
  error?: string;
}

export class Wire {
  readonly replies: string[] = [];
  readonly pushes: string[] = [];
  /** Not redacted, as a client gives it to `gua trace`. */
  readonly journal: JournalEntry[] = [];
  readonly #awaited = new Map<number | undefined, (reply: Reply) => void>();

  private constructor(readonly socket: WebSocket) {
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as Reply;
      const settle = this.#awaited.get(reply.id);
      (settle ? this.replies : this.pushes).push(data);
      settle?.(reply);
    };
  }

  static async connect(url: string, headers = {}): Promise<Wire> {
    assert.ok("WebSocket" in globalThis, "Set NODE_OPTIONS=--experimental-websocket.");
    // Headers are Node's own addition, which the DOM's types lack.
    const wire = new Wire(new WebSocket(url, { headers } as never));
    await once(wire.socket, "open");
    return wire;
  }

  async ask(command: string, fields: object = {}): Promise<Reply> {
    const id = this.#awaited.size + 1;
    const reply = await new Promise<Reply>((settle) => {
      this.#awaited.set(id, settle);
      this.socket.send(JSON.stringify({ id, type: command, ...fields }));
    });
    const { result, error } = reply;
    this.journal.push({ command, fields, startedMs: id, durationMs: 0, result, error });
    return reply;
  }

  /** The result of a command that must succeed. */
  async use(command: string, fields: object = {}): Promise<unknown> {
    const { result, error } = await this.ask(command, fields);
    assert.equal(error, undefined, command);
    return result;
  }
}
