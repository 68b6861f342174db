import { html, nothing, type TemplateResult } from "lit";
import type { HanoiError } from "../hanoi";
import { button } from "../ui/parts";

/** Runs one request at a time for a panel: a newer one replaces the one before. */
export class Task {
  private progress: number | undefined;
  private current: AbortController | undefined;

  constructor(private readonly changed: () => void) {}

  cancel(): void {
    this.current?.abort();
    this.progress = undefined;
  }

  /** Calls done with the result or the error, unless the work was replaced first. */
  async run<Result>(
    work: (options: { signal: AbortSignal; onProgress(share: number): void }) => Promise<Result>,
    done: (result: Result | undefined, error?: HanoiError) => void,
  ): Promise<void> {
    this.cancel();
    this.current = new AbortController();
    const { signal } = this.current;
    const onProgress = (share: number): void => {
      if (this.progress !== undefined && share - this.progress < 0.01) return;
      this.progress = share;
      this.changed();
    };
    const [result, error] = await work({ signal, onProgress }).then(
      (value) => [value, undefined] as const,
      (cause: HanoiError) => [undefined, cause] as const,
    );
    if (signal.aborted) return;
    this.progress = undefined;
    done(result, error);
    this.changed();
  }

  /** A progress bar with a Cancel button, while the work is long enough to show. */
  render(cancelled: () => void): TemplateResult | typeof nothing {
    if (this.progress === undefined) return nothing;
    const cancel = (): void => {
      this.cancel();
      cancelled();
      this.changed();
    };
    return html`<div class="row small"><progress aria-label="Progress" value=${this.progress || nothing}></progress>${button("Cancel", cancel)}</div>`;
  }
}
