import { ask } from "../engine/client";
import { wasReplaced } from "../engine/errors";
import type { Frame } from "../engine/frame";
import type { Args } from "../engine/protocol";
import type { HanoiError, Move } from "../hanoi";
import { isGame, type Name, POSITION, PUZZLE, puzzleArgs, type Settings, shownViews } from "./settings";

/** A checked move list, which the figure follows in place of the solution. */
export interface Replay {
  /** What the engine knows it by. */
  name: string;
  goal: string;
  m: string;
  /** To show once the list has run out. */
  ending: { disk?: number | undefined; hint?: Move | undefined };
  /** Gives the list to an engine that has lost it. */
  reload(): Promise<unknown>;
}

/** One request for a frame. With no field set it shows the settings as they are. */
export interface Action {
  m?: string;
  step?: bigint;
  /** In a game: a pole pair to try, a number of best moves to make, or a number of moves to take back. */
  try?: string;
  finish?: number;
  undo?: number;
}

/** What one answer changed. */
export interface Change {
  action: Action;
  /** The one disk that moved since the frame before, if that is all that happened. */
  motion?: Move | undefined;
  /** Why a move of a game was not made. */
  refusal?: string;
}

/** The answer of the operation "jump". */
interface Target {
  m?: string;
  depth: number;
  message?: string;
}

/** Keeps a figure's settings and its latest frame in step. Data runs one way: settings → engine → frame. */
export class Model {
  /** What is asked for, right or wrong. */
  settings: Settings = {};
  /** The last good picture, and the settings that gave it. */
  frame: Frame | undefined;
  shown: Settings = {};
  /** Why settings and shown differ. */
  error: HanoiError | undefined;
  replay: Replay | undefined;
  /** What the views ask for, such as the graph's zoom. */
  viewArgs: Args = { rate: "1", per: "second" };

  private readonly listeners = new Set<(change?: Change) => void>();
  private queue: Action[] = [];
  private current: AbortController | undefined;
  private work: Promise<void> | undefined;
  private started = false;
  /** Which of these were given, and not reached by playing. What was reached, another puzzle may drop. */
  private readonly given = new Set<"m" | "played">(["m"]);

  /** The listener gets a Change when the engine has answered, and nothing when only the settings are new. */
  listen(listener: (change?: Change) => void): void {
    this.listeners.add(listener);
  }

  get busy(): boolean {
    return this.work !== undefined;
  }

  problemWith(field: Name): string | undefined {
    return this.error?.field === field ? this.error.message : undefined;
  }

  /** Starts the figure if need be, and resolves once nothing is left to do. */
  async settled(): Promise<void> {
    if (!this.started) {
      this.started = true;
      this.queue = [{}, ...this.queue.filter((action) => !isPlain(action))];
      this.drain();
    }
    while (this.work) await this.work;
  }

  /** Changes settings. A new position replaces whatever was being worked out. */
  set(change: Settings): void {
    // An m that is set again still cancels the steps on their way from it.
    const differs = (name: Name): boolean => change[name] !== this.settings[name] || (name === "m" && this.busy);
    const names = (Object.keys(change) as Name[]).filter(differs);
    const any = (group: readonly Name[]): boolean => names.some((name) => group.includes(name));
    if ("m" in change) this.given.add("m");
    if ("played" in change) this.given[change.played ? "add" : "delete"]("played");
    if (names.length === 0) return;
    // A game belongs to one position, unless its moves came with the new one.
    const endsGame = this.started && any(POSITION) && !this.given.has("played");
    this.settings = { ...this.settings, ...(endsGame && { played: undefined, assisted: undefined }), ...change };
    if (any(PUZZLE)) this.replay = undefined;
    if (any(POSITION)) this.restart();
    else if (any(["show"])) this.act({});
    this.announce();
  }

  follow(replay: Replay | undefined): void {
    if (replay === this.replay) return;
    this.replay = replay;
    this.restart();
  }

  /** Changes what the views ask for. */
  look(change: Args): void {
    this.viewArgs = { ...this.viewArgs, ...change };
    this.act({});
  }

  /** Queues an action. Those of one kind merge, so that no backlog builds up. */
  act(action: Action): void {
    const last = this.queue.at(-1);
    if (last?.step && action.step && last.step < 0n === action.step < 0n) last.step += action.step;
    else if (last?.m !== undefined && action.m !== undefined) this.queue.splice(-1, 1, action);
    else if (!(last && isPlain(action))) this.queue.push(action);
    this.drain();
  }

  /** Asks where a view's control leads, and goes there. */
  async jump(by: string, value: string | number): Promise<Target> {
    await this.settled();
    const { result } = await ask<Target>("jump", { ...this.args(this.shown), by, value: String(value) });
    if (result.m !== undefined) this.goTo({ m: result.m });
    return result;
  }

  /** Goes to a move for a view, unless that would throw away the moves of a game. */
  goTo(action: Action): void {
    const refusal = "That would end this game. To take over from another move, restart first.";
    if (this.frame?.game?.made) this.announce({ action, refusal });
    else this.act(action);
  }

  private restart(): void {
    this.current?.abort();
    this.queue = [];
    this.viewArgs = { ...this.viewArgs, listAfter: undefined, depth: undefined };
    if (this.started) this.act({});
  }

  private drain(): void {
    if (this.work || !this.started) return;
    // Waiting a tick lets attributes that change together be read together.
    this.work = Promise.resolve().then(async () => {
      for (let action = this.queue.shift(); action; action = this.queue.shift()) await this.perform(action);
      this.work = undefined;
      this.announce();
    });
  }

  private args(settings: Settings): Args {
    const { replay } = this;
    const common = { ...this.viewArgs, ...puzzleArgs(settings), views: shownViews(this.settings).join(" ") };
    if (replay) return { ...common, replay: replay.name, goal: replay.goal, m: replay.m };
    return { ...common, m: settings.m, ...(isGame(settings) && { mode: "play", played: settings.played }) };
  }

  private async perform(action: Action): Promise<void> {
    this.current = new AbortController();
    const { signal } = this.current;
    // With a bad field, the controls go on working on the last good picture.
    const usable = !this.error || isPlain(action);
    const badMove = this.error?.field === "m" || this.error?.field === "played";
    const base = usable
      ? this.settings
      : badMove
        ? { ...this.settings, m: this.shown.m, played: undefined }
        : this.shown;
    try {
      await this.show(base, action, !usable || !this.given.has("m"), usable || badMove, signal);
    } catch (cause) {
      if (wasReplaced(cause)) return;
      const error = cause as HanoiError;
      if (error.field === "try") {
        this.announce({ action, refusal: error.message });
        return;
      }
      // The same fault, met again as a view opens, is no news.
      if (error.message !== this.error?.message || error.field !== this.error.field) this.error = error;
      await this.showNearest(error, signal);
    }
  }

  /** Keeps the last good picture. If there is none yet, it draws the settings without the bad ones. */
  private async showNearest(error: HanoiError, signal: AbortSignal): Promise<void> {
    let settings = this.frame ? this.shown : this.settings;
    for (let fault = error, tries = POSITION.length; fault.field && tries > 0; tries--) {
      if (!this.frame) settings = { ...settings, [fault.field]: undefined };
      try {
        await this.show(settings, {}, false, false, signal);
        return;
      } catch (cause) {
        if (wasReplaced(cause)) return;
        fault = cause as HanoiError;
      }
    }
    this.announce({ action: {} });
  }

  /** Fetches and shows a frame. If it answers the settings, they follow it and any error is over. */
  private async show(
    base: Settings,
    action: Action,
    lenient: boolean,
    answers: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const args = { ...this.args(base), ...actionArgs(action, this.frame), lenient: lenient ? "yes" : undefined };
    const frame = await this.fetch(args, signal);
    signal.throwIfAborted();
    const moved = action.m !== undefined || action.step !== undefined;
    const position: Settings = {};
    if (this.replay) this.replay.m = frame.m;
    else if (moved || lenient) position.m = frame.m;
    if (frame.game) position.played = frame.game.played || undefined;
    if (answers || !isPlain(action)) this.settings = { ...this.settings, ...position };
    if (answers) this.error = undefined;
    if (moved && !this.replay) this.given.delete("m");
    if (frame.game && answers) this.given.delete("played");
    this.shown = { ...base, ...position };
    const motion = this.frame && motionOf(action, this.frame, frame);
    this.frame = frame;
    this.announce({ action, motion });
  }

  private async fetch(args: Args, signal: AbortSignal): Promise<Frame> {
    try {
      return (await ask<Frame>("frame", args, { signal })).result;
    } catch (cause) {
      if ((cause as HanoiError).field !== "replay" || !this.replay) throw cause;
      await this.replay.reload();
      return (await ask<Frame>("frame", args, { signal })).result;
    }
  }

  private announce(change?: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}

export function isPlain(action: Action): boolean {
  return Object.keys(action).length === 0;
}

function actionArgs(action: Action, frame: Frame | undefined): Args {
  const args: Args = { step: action.step?.toString(), try: action.try, finish: action.finish?.toString() };
  if (action.m !== undefined) args.m = action.m;
  if (action.m !== undefined || action.step !== undefined) args.played = undefined;
  if (action.undo) args.played = frame?.game?.played.slice(0, -2 * action.undo);
  return args;
}

function motionOf(action: Action, before: Frame, after: Frame): Move | undefined {
  if (action.m !== undefined || before.n !== after.n) return undefined;
  if (action.try || (action.finish === 1 && !before.game?.solved) || (action.step === 1n && before.next))
    return after.last ?? undefined;
  const undone = (action.undo === 1 || (action.step === -1n && !before.game)) && before.last;
  return undone ? { disk: undone.disk, from: undone.to, to: undone.from } : undefined;
}
