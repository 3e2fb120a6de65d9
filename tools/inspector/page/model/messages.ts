/** What the page and its server say to each other. `src/messages.rs` is the other half. */

import type { GameInput, Push } from "../../../web/generated/gua.ts";

/** One node in one language. */
export interface Snippets {
  locator: string;
  action: string | null;
  wait: string;
}

export type Language = "csharp" | "python" | "shell";

export interface Recorded {
  json: string;
  /** What was done, but has no place in a recording. */
  omitted: string[];
}

/** What a replay needs to be told first. */
export interface RecordingNeeds {
  steps: number;
  secretKeys: string[];
  confirmedActions: string[];
}

interface Command {
  command: string;
  fields: object;
}

/** A `file` is a recording's bytes in base64. */
export interface Requests {
  read: { request: Command; result: unknown };
  operate: { request: Command; result: unknown };
  input: { request: { input: GameInput }; result: null };
  locate: { request: { nodeId: string }; result: Record<Language, Snippets> | null };
  start_recording: { request: object; result: null };
  stop_recording: { request: object; result: null };
  check_recording: { request: { file: string }; result: RecordingNeeds };
  /** False if it was stopped. */
  replay: { request: { file: string; secrets: Record<string, string> }; result: boolean };
  stop_replay: { request: object; result: null };
}

export interface Reply {
  type: "reply";
  id: number;
  result: unknown;
  error: string | null;
  /** The error is only that the game has gone. */
  gone: boolean;
}

/** What the server says unasked. After `gone` it closes the socket. */
export type News =
  | Push
  | { type: "joined" }
  | { type: "gone"; reason: string | null }
  | ({ type: "recorded" } & Recorded)
  | { type: "played"; steps: number };
