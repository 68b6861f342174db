import type { HanoiError } from "../hanoi";

export function refusal(code: HanoiError["code"], message: string, field?: string): HanoiError {
  return Object.assign(new Error(message), { code }, field ? { field } : {});
}

/** Makes a user's text short enough to repeat in a message. */
export function quote(text: string): string {
  return `"${text.length > LIMITS.quotedChars ? `${text.slice(0, LIMITS.quotedChars)}…` : text}"`;
}

/** Refuses a file that is too large, before any work is done on it. */
export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    const message = `That text is larger than ${LIMITS.fileBytes / 2 ** 20} MB, the most that is read here. The command line reads any size.`;
    throw refusal("limit", message, "text");
  }
}

/** Whether a request failed only because a newer one replaced it. */
export function wasReplaced(cause: unknown): boolean {
  return cause instanceof DOMException && cause.name === "AbortError";
}
