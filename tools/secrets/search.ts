/**
 * Secrets that can be recognised anywhere, and the search for them.
 *
 * A planted text is two marks around characters that need escaping. The marks are letters and
 * digits, so they survive JSON, percent-encoding, HTML and a string literal of any language, and
 * either one betrays a copy that was cut short.
 */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

const AWKWARD = `<"é&\\ /'>`;

function marksOf(name: string): [string, string] {
  const digest = createHash("sha256").update(name).digest("hex");
  return [`x${digest.slice(0, 9)}`, `y${digest.slice(9, 18)}`];
}

/** No secret. It goes where secrets go, so a place that lacks it has not been searched at all. */
export const CONTROL = marksOf("control").join(AWKWARD);
export const CONTROL_MARK = marksOf("control")[0];

export class Search {
  readonly #names = new Map<string, string>();
  readonly #faults: string[] = [];

  /** A text that is this name's alone. */
  plant(name: string): string {
    const marks = marksOf(name);
    for (const mark of marks) this.#names.set(mark, name);
    return marks.join(AWKWARD);
  }

  /** A secret that cannot have marks, and needs no escaping. */
  hide(name: string, secret: string): string {
    this.#names.set(secret, name);
    return secret;
  }

  /** The token in the URL is a secret too. */
  guard(url: string): string {
    const token = new URL(url).pathname.slice(1);
    assert.match(token, /^\w{32}$/);
    this.#names.set(token.slice(0, 16), "the token").set(token.slice(16), "the token");
    return token;
  }

  /** The text must hold `proof`, and no secret. */
  look(place: string, text: string, proof = CONTROL_MARK): void {
    if (!text.includes(proof)) this.#faults.push(`${place} lacks ${proof}: ${text.slice(0, 600)}`);
    for (const [mark, name] of this.#names) {
      const at = text.indexOf(mark);
      if (at < 0) continue;
      this.#faults.push(`${place} has ${name}: ${text.slice(Math.max(0, at - 80), at + 60)}`);
    }
  }

  /** What was wrong since the last call. */
  faults(): string[] {
    return this.#faults.splice(0);
  }
}
