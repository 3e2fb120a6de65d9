/** Failures as an agent gets them: a code of the spec, and a message without secrets. */

import {
  WebMcpErrorCode as Code,
  type WebMcpFailure,
  type WebMcpFailureDetails,
} from "../../web/generated/gua.ts";

export class GuaWebError extends Error {
  override readonly name = "GuaWebError";

  constructor(
    readonly code: Code,
    message: string,
    readonly details?: WebMcpFailureDetails,
  ) {
    super(message);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A port may reject with anything. Only a known code and the message are passed on. */
export function toFailure(error: unknown): WebMcpFailure {
  const { code, message } = isObject(error) ? error : { code: undefined, message: error };
  return {
    code: Object.values(Code).find((known) => known === code) ?? Code.ActionFailed,
    message: typeof message === "string" ? message : "the engine failed, and gave no cause",
    ...(error instanceof GuaWebError && error.details && { details: error.details }),
  };
}

/** Removes the secret from a message that may quote it, plainly or as JSON. */
export function redact(message: string, secret: unknown): string {
  const text = typeof secret === "string" ? secret : (JSON.stringify(secret) ?? "");
  if (text === "") return message;
  const escaped = JSON.stringify(text).slice(1, -1);
  const parts = message.split(escaped).flatMap((part) => part.split(text));
  return parts.join("[REDACTED]");
}
