/** Ends a call at once on abort or timeout, whether or not the work behind it notices. */

import { WebMcpErrorCode as Code } from "../../web/generated/gua.ts";
import { GuaWebError } from "./errors.ts";

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** `work` gets a signal that stands for both. */
export async function within<T>(
  what: string,
  { signal, timeoutMs }: CallOptions,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const ending = new AbortController();
  const abort = (): void => ending.abort(new GuaWebError(Code.Aborted, `${what} was aborted`));
  const expire = (): void =>
    ending.abort(new GuaWebError(Code.Timeout, `${what} timed out after ${timeoutMs} ms`));

  if (signal?.aborted) abort();
  ending.signal.throwIfAborted();
  signal?.addEventListener("abort", abort);
  const timer = timeoutMs === undefined ? undefined : setTimeout(expire, timeoutMs);
  try {
    return await new Promise<T>((resolve, reject) => {
      ending.signal.addEventListener("abort", () => reject(ending.signal.reason as GuaWebError));
      work(ending.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
