/** One socket to the server, which stands for one visit to one game. It pairs requests with replies. */

import { type Call, limits } from "../../../web/generated/gua.ts";
import type { News, Reply, Requests } from "./messages.ts";

export class Gone extends Error {
  override message = "The game has gone away.";
}

export class Connection {
  readonly #socket: WebSocket;
  readonly #open = new Map<number, (reply: Omit<Reply, "type" | "id">) => void>();
  #lastId = 0;

  constructor(address: URL, onNews: (news: News) => void, onClose: () => void) {
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as News | Reply;
      if (message.type !== "reply") return onNews(message);
      this.#open.get(message.id)?.(message);
      this.#open.delete(message.id);
    };
    this.#socket.onclose = () => {
      onClose();
      for (const settle of this.#open.values()) settle({ result: null, error: null, gone: true });
    };
  }

  ask<Type extends keyof Requests>(
    type: Type,
    fields: Requests[Type]["request"],
  ): Promise<Requests[Type]["result"]> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const text = JSON.stringify({ id, type, ...fields });
      if (this.#socket.readyState !== WebSocket.OPEN) throw new Gone();
      if (new Blob([text]).size > limits.MAX_REQUEST_BYTES) throw new Error(TOO_LARGE);
      this.#open.set(id, ({ result, error, gone }) => {
        if (gone) reject(new Gone());
        else if (error !== null) reject(new Error(error));
        else resolve(result);
      });
      this.#socket.send(text);
    });
  }

  /** A command that only looks. A slow one holds up nothing that the user does. */
  readonly read = ((command, fields) => this.ask("read", { command, fields })) as Call;

  /** A command on the connection that owns this page's input and freeze. */
  readonly operate = ((command, fields) => this.ask("operate", { command, fields })) as Call;

  close(): void {
    this.#socket.close();
  }
}

const TOO_LARGE = `That is more than the ${limits.MAX_REQUEST_BYTES} bytes that a request may have.`;
