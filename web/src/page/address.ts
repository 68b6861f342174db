import { linkTo, type Params, parseParams } from "./link";

/** Safari throws after 100 changes of address in 10 seconds. */
const PAUSE_MS = 150;

/** Keeps the address bar and the page in step. */
export class Address {
  /** Whether the figure no longer fits in a link. */
  tooLong = false;
  private waiting: Params | undefined;
  private resting = false;
  private newEntry = false;

  /** Saved is the state that a downloaded figure carries in its file. */
  constructor(
    private readonly saved: string,
    navigated: () => void,
  ) {
    addEventListener("popstate", () => {
      this.waiting = undefined;
      this.newEntry = false;
      navigated();
    });
  }

  read(): Params {
    const given = { ...parseParams(location.search), ...parseParams(location.hash) };
    const namesPuzzle = given.n ?? given.start ?? given.goal;
    return namesPuzzle === undefined ? { ...parseParams(this.saved), ...given } : given;
  }

  /** Makes the next write a step that Back undoes. */
  mark(): void {
    if (this.waiting) this.flush(this.waiting);
    this.newEntry = parent === self;
  }

  write(params: Params): void {
    this.tooLong = linkTo(params).length > LIMITS.linkChars;
    // An address that went on showing the last short figure would be wrong.
    this.waiting = this.tooLong ? { tab: params.tab, embed: params.embed } : params;
    if (this.resting) return;
    if (!this.flush(this.waiting)) return;
    this.resting = true;
    setTimeout(() => this.wake(), PAUSE_MS);
  }

  private wake(): void {
    this.resting = !!this.waiting && this.flush(this.waiting);
    if (this.resting) setTimeout(() => this.wake(), PAUSE_MS);
  }

  private flush(params: Params): boolean {
    const link = linkTo(params);
    this.waiting = undefined;
    if (link === location.href) return false;
    try {
      history[this.newEntry ? "pushState" : "replaceState"](null, "", link);
    } catch {
      // Some frames have no address to change. Share still works there.
    }
    this.newEntry = false;
    return true;
  }
}
