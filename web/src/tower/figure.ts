import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client";
import type { Frame } from "../engine/frame";
import type { HanoiError, Solved } from "../hanoi";
import { Outbox } from "../ui/outbox";
import { button } from "../ui/parts";
import { themeFor } from "../ui/theme";
import { Views } from "../views/views";
import { gameControls, gameStatus, inputs, playerControls } from "./controls";
import { Game } from "./game";
import { handleKey } from "./keys";
import { type Change, isPlain, Model } from "./model";
import { columnsFor } from "./picture/layout";
import type { Scene } from "./picture/paint";
import { Player } from "./player";
import { Poles } from "./poles";
import { displayProblem, isGame, puzzleArgs, shownParts, shownViews, speedOf } from "./settings";
import { Stage } from "./stage";
import { goalSentence, sentence } from "./words";

const FLIGHT_MS = 420;
/** A flight shorter than this is only a flicker. */
const LEAST_FLIGHT_MS = 60;

/** What is inside a <hanoi-tower>: its parts, and the template that puts them together. */
export class Figure {
  readonly model = new Model();
  readonly player: Player;
  readonly game: Game;
  readonly stage: Stage;
  readonly views: Views;
  private readonly poles: Poles;
  private readonly outbox: Outbox;
  private lit: Scene["lit"];

  constructor(
    readonly renderRoot: ParentNode,
    changed: () => void,
  ) {
    const { model } = this;
    const redraw = (): void => {
      this.stage.redraw();
      changed();
    };
    this.stage = new Stage(() => this.scene(), changed);
    this.player = new Player(model, changed);
    this.game = new Game(model, this.player, redraw);
    this.poles = new Poles(this.stage, this.game);
    this.outbox = new Outbox(changed);
    this.views = new Views({
      model,
      changed,
      pause: () => this.player.pause(),
      light: (disks) => {
        this.lit = disks;
        this.stage.redraw();
      },
    });
    model.listen((change) => {
      if (change) this.animate(change);
      changed();
    });
  }

  get problem(): HanoiError | undefined {
    return this.model.error ?? displayProblem(this.model.settings);
  }

  /** The full result for what is on show; in a game, for where the game began. */
  async solve(): Promise<Solved> {
    await this.model.settled();
    if (this.model.error) throw this.model.error;
    return this.solveShown();
  }

  focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".stage")?.focus();
  }

  private async solveShown(): Promise<Solved> {
    const { shown } = this.model;
    return (await ask<Solved>("solve", { ...puzzleArgs(shown), m: shown.m })).result;
  }

  private scene(): Scene | undefined {
    const { frame, replay } = this.model;
    const { held, hint } = this.game;
    if (!frame) return undefined;
    const ending = replay && !frame.next ? replay.ending : undefined;
    const hand = held === undefined ? undefined : { pole: held, at: this.poles.dragAt };
    return { frame, hand, lit: this.lit, marked: ending?.disk, hint: ending?.hint ?? hint };
  }

  private animate({ action, motion }: Change): void {
    const duration = this.player.playing ? Math.min(850 / speedOf(this.model.settings), 1.5 * FLIGHT_MS) : FLIGHT_MS;
    const { dragAt } = this.poles;
    this.stage.fly(duration < LEAST_FLIGHT_MS ? undefined : motion, dragAt ? duration / 2 : duration, dragAt);
    this.poles.dragAt = undefined;
    this.views.turns.arrived(this.player.playing || action.m !== undefined);
    if (!isPlain(action)) this.outbox.clear();
  }

  render(): TemplateResult {
    const { model, player, game, stage, problem } = this;
    const { frame, settings } = model;
    const parts = shownParts(settings);
    const playing = frame ? !!frame.game : isGame(settings);
    const besideField = parts.includes("inputs") && (problem?.field === "n" || problem?.field === "m");
    const rows = frame ? Math.ceil(frame.poles / columnsFor(frame.poles, stage.size)) : 1;
    const controls = playing ? gameControls(model, game, player) : playerControls(model, player);
    return html`<div class="figure theme ${shownViews(settings).length > 0 ? "with-views" : ""}" data-theme=${themeFor(settings.theme)}
      @keydown=${(event: KeyboardEvent) => handleKey(event, this)}>
      <div class="main">
        ${parts.includes("inputs") ? inputs(model) : nothing}
        ${problem && !besideField ? html`<p class="notice" role="alert">${frame && problem.field ? html`<b>${problem.field}:</b>` : nothing} ${problem.message}</p>` : nothing}
        <div class="stage ${rows > 1 ? "tall" : ""}" .style=${`--rows:${rows}`} tabindex="0" role="group" aria-label="Tower of Hanoi" aria-describedby="sentence" aria-busy=${model.busy && !player.playing}>
          ${stage.canvas}
          ${frame ? this.poles.render(frame, parts.includes("counts")) : nothing}
          <span class="working" aria-hidden="true">Working…</span>
        </div>
        <div class="words">
          <p id="sentence" aria-live=${player.playing ? "off" : "polite"}>${frame ? sentence(frame) : ""}</p>
          <p class="note goal">${frame ? this.goalLine(frame, parts) : nothing}</p>
          ${this.outbox.render()}
        </div>
        ${playing ? gameStatus(game, frame?.game) : nothing}
        ${parts.includes("controls") ? controls : nothing}
        <slot name="tools"></slot>
      </div>
      ${this.views.render()}
    </div>`;
  }

  private goalLine(frame: Frame, parts: string[]): TemplateResult {
    const { model } = this;
    const link = (label: string, act: () => void): TemplateResult => button(label, act, true, "link");
    const copy = (label: string, brief: string, field: "m" | "total"): TemplateResult | typeof nothing => {
      const full = async (): Promise<string> => (await this.solveShown())[field];
      return brief.includes("…") ? link(label, () => void this.outbox.copy(full())) : nothing;
    };
    const editable = parts.includes("inputs") || (parts.includes("controls") && !frame.game);
    const endOnC = (): void => {
      const { played, assisted } = model.settings;
      // A game from move 0 began in the same state whatever the goal, so its moves still stand.
      model.set({ goal: "C", ...(frame.m === "0" && { played, assisted }) });
      this.focus();
    };
    return html`${goalSentence(frame)}
      ${frame.endsOnB && editable ? link("End on C", endOnC) : nothing}
      ${copy("Copy the move number", frame.briefM, "m")} ${copy("Copy the total", frame.briefTotal, "total")}`;
  }
}
