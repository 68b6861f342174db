import type { Model } from "./model";
import { POSITION, type Settings, speedOf } from "./settings";

const FRAME_MS = 17;
const LONGEST_WAIT_MS = 60_000;

/**
 * Plays a figure by the clock. Each tick asks for all the moves that have fallen due,
 * so a slow or hidden figure skips frames and never falls behind.
 */
export class Player {
  playing = false;
  /** The clock starts only once there is a position to start from. */
  private waiting = false;
  private visible = false;
  private since = 0;
  private speed = 0;
  /** Moves asked for since then. */
  private made = 0;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
  ) {
    let before: Settings = model.settings;
    model.listen((change) => {
      const { settings, frame } = model;
      const repositioned = !change && POSITION.some((name) => settings[name] !== before[name]);
      const over = change && !model.error && (frame?.game ? frame.game.solved : !frame?.next);
      before = settings;
      if (repositioned || change?.refusal || (over && this.made > 0) || (change && !frame)) this.pause();
      if (this.playing && this.speed !== speedOf(settings)) this.rewind(1);
      if (this.playing && !model.busy && !this.cancel) this.schedule();
    });
  }

  async play(): Promise<void> {
    if (this.playing) return;
    this.playing = this.waiting = true;
    this.made = 0;
    this.changed();
    await this.model.settled();
    if (!this.playing || !this.waiting) return;
    const { frame } = this.model;
    const again = frame && !frame.game && !frame.next;
    if (again) this.model.act({ m: "0" });
    this.waiting = false;
    this.rewind(again ? 1 : 0);
    this.schedule();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else void this.play();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.stopTicking();
    this.changed();
  }

  /** A figure out of sight does no work, and catches up when it is back. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.schedule();
  }

  /** Restarts the clock, with the first move due after so many beats. */
  private rewind(beats: number): void {
    this.speed = speedOf(this.model.settings);
    this.since = performance.now() + (beats * 1000) / this.speed;
    this.made = 0;
    this.stopTicking();
  }

  private stopTicking(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  private schedule(): void {
    this.stopTicking();
    if (!this.playing || this.waiting || !this.visible) return;
    const wait = this.since + (this.made * 1000) / this.speed - performance.now();
    if (wait > FRAME_MS) {
      const timer = setTimeout(() => this.tick(), Math.min(wait, LONGEST_WAIT_MS));
      this.cancel = () => clearTimeout(timer);
    } else {
      const request = requestAnimationFrame(() => this.tick());
      this.cancel = () => cancelAnimationFrame(request);
    }
  }

  private tick(): void {
    this.cancel = undefined;
    if (this.model.busy) return; // it announces when it is free
    const due = Math.floor(((performance.now() - this.since) * this.speed) / 1000) + 1 - this.made;
    if (due < 1) {
      this.schedule();
      return;
    }
    this.made += due;
    this.model.act(this.model.frame?.game ? { finish: Math.min(due, 1000) } : { step: BigInt(due) });
  }
}
