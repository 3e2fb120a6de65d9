/** Numbers and errors, as the page words them. */

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function rounded(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
