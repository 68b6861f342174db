import type { Move } from "../hanoi";
import { poleName } from "../ui/parts";
import { type Change, isPlain, type Model } from "./model";
import type { Player } from "./player";
import { POSITION } from "./settings";

/** A person's side of a game: the disk in hand, what was undone, and what to tell them. Go has the rules. */
export class Game {
  /** The pole whose top disk is in hand. */
  held: number | undefined;
  hint: Move | undefined;
  /** Why the latest attempt came to nothing. */
  refusal = "";
  /** Pole pairs, the next to redo last. */
  private undone: string[] = [];
  private played = "";
  private position: (string | undefined)[] = [];

  constructor(
    private readonly model: Model,
    private readonly player: Player,
    private readonly changed: () => void,
  ) {
    model.listen((change) => change && this.follow(change));
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Takes up a pole's top disk, or puts down the one in hand. */
  choose(pole: number): void {
    const { held } = this;
    this.player.pause();
    this.held = undefined;
    this.refusal = "";
    if (held === undefined) {
      // With a move on its way the picture is out of date, and Go judges the pair anyway.
      if (this.model.busy || this.model.frame?.stacks[pole]?.count) this.held = pole;
      else this.model.act({ try: poleName(pole).repeat(2) });
    } else if (held !== pole) {
      this.model.act({ try: poleName(held) + poleName(pole) });
    }
    this.changed();
  }

  putBack(): void {
    if (this.held !== undefined) this.choose(this.held);
  }

  undo(moves = 1): void {
    this.player.pause();
    this.putBack();
    this.model.act({ undo: moves });
  }

  async redo(): Promise<void> {
    this.putBack();
    await this.model.settled();
    const pair = this.undone.at(-1);
    if (pair) this.model.act({ try: pair });
  }

  restart(): void {
    this.player.pause();
    this.putBack();
    this.model.act({ m: this.model.shown.m ?? "0" });
  }

  async showHint(): Promise<void> {
    await this.model.settled();
    this.hint = this.model.frame?.game?.hint;
    // Where there is no hint, asking Go to make the move gets the reason.
    if (this.hint) this.model.set({ assisted: "" });
    else this.model.act({ finish: 1 });
    this.changed();
  }

  private follow({ action, refusal }: Change): void {
    const played = this.model.frame?.game?.played ?? "";
    const position = POSITION.map((name) => this.model.shown[name]);
    const redrawn = isPlain(action) && position.every((value, i) => value === this.position[i]);
    this.refusal = refusal ?? "";
    if (refusal || redrawn) return;
    if (action.undo) this.undone.push(...(this.played.slice(played.length).match(/../g)?.reverse() ?? []));
    else if (action.try && action.try === this.undone.at(-1)) this.undone.pop();
    else this.undone = [];
    if (action.finish) this.model.set({ assisted: "" });
    if (action.m !== undefined) this.model.set({ assisted: undefined });
    if (!action.try) this.held = undefined;
    this.hint = undefined;
    this.played = played;
    this.position = position;
  }
}
