/** What every panel may use. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";

import { type Connection, Gone } from "../model/connection.ts";
import { messageOf } from "../model/text.ts";

export interface Inspector {
  /** Undefined while there is no game. */
  game?: Connection;
  /** Does what the user asked for, and shows the outcome: an error, or else any text returned. */
  attempt: (work: (game: Connection) => Promise<unknown>) => void;
  /** Counts the attempts that have ended. */
  attempts: number;
}

export const InspectorContext = createContext<Inspector>({
  attempt: () => {},
  attempts: 0,
});

export function useInspector(): Inspector {
  return useContext(InspectorContext);
}

export interface Polled<T> {
  value?: T;
  error?: string;
}

/**
 * Reads again and again, one read at a time, and at once after the user has done something.
 * A page that nobody sees reads nothing, and one game's answer is never shown for the next.
 * `read` must be the same function on each render.
 */
export function usePolled<T>(
  read: ((game: Connection) => Promise<T>) | undefined,
  pauseMs: number,
  firstPauseMs = 0,
): Polled<T> {
  const { game, attempts } = useInspector();
  const [polled, setPolled] = useState<Polled<T> & { from?: Connection }>({});
  useEffect(() => {
    if (!game || !read) return;
    let isWanted = true;
    let timer: number | undefined;
    const poll = async (): Promise<void> => {
      if (!document.hidden) {
        const outcome = await read(game).then(
          (value) => ({ value }),
          // What a game showed last stays when it goes.
          (error) => (error instanceof Gone ? undefined : { error: messageOf(error) }),
        );
        if (isWanted && outcome) setPolled({ ...outcome, from: game });
      }
      if (isWanted) timer = window.setTimeout(() => void poll(), pauseMs);
    };
    timer = window.setTimeout(() => void poll(), firstPauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [game, read, pauseMs, firstPauseMs, attempts]);
  if (game) return polled.from === game ? polled : {};
  return polled.value ? polled : { error: "There is no game to ask." };
}

const readCapabilities = async (game: Connection): Promise<string[]> =>
  (await game.read("get_version", {})).capabilities;

/** A game can grant and withdraw things as it runs. Undefined until it has answered. */
export function useCapabilities(): string[] | undefined {
  return usePolled(readCapabilities, 1000).value;
}
