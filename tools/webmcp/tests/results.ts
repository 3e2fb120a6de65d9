/** Reads a tool's result. */

import type { WebMcpFailure } from "../../web/generated/gua.ts";

export function failureOf(result: unknown): WebMcpFailure | undefined {
  const { isError, content } = (result ?? {}) as { isError?: true; content: [{ text: string }] };
  return isError && (JSON.parse(content[0].text) as { error: WebMcpFailure }).error;
}
