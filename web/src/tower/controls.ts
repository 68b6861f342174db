import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Score } from "../engine/frame";
import { button, choices, moveText, textField } from "../ui/parts";
import type { Game } from "./game";
import type { Action, Model } from "./model";
import type { Player } from "./player";
import { DEFAULT_DISKS, isOn, type Settings, speedOf, withDisks } from "./settings";
import { standing } from "./words";

const ICONS = {
  First: "M4 4h2.4v12H4zM16 4v12l-9-6z",
  Back: "M13.2 3.6l1.6 1.6L10 10l4.8 4.8-1.6 1.6L6.8 10z",
  Play: "M6 3.5v13l11-6.5z",
  Pause: "M5 4h3.6v12H5zM11.4 4H15v12h-3.6z",
  Forward: "M6.8 3.6L5.2 5.2 10 10l-4.8 4.8 1.6 1.6 6.4-6.4z",
  Last: "M16 4h-2.4v12H16zM4 4v12l9-6z",
};

const SPEEDS: number[] = [0.5, 1, 2, 4, 8, 20, 100, 1e3, 1e6, 1e9, 1e18];

/** Editing it also makes the further change, if one is given. */
export function disksField(model: Model, further: Settings = {}): TemplateResult {
  const { settings, frame } = model;
  const value = settings.n ?? String(frame?.n ?? DEFAULT_DISKS);
  const onInput = (n: string): void => model.set({ ...withDisks(n, settings), ...further });
  return textField({ id: "disks", label: "Disks", value, problem: model.problemWith("n"), onInput });
}

export function inputs(model: Model): TemplateResult {
  return html`<div class="fields inputs">
    ${disksField(model)}
    ${textField({
      id: "move",
      label: "Move",
      value: model.settings.m ?? "0",
      placeholder: "0, 45, 2^5, end",
      problem: model.problemWith("m"),
      onInput: (m) => model.set({ m }),
    })}
  </div>`;
}

function speedMenu(model: Model): TemplateResult {
  const speed = speedOf(model.settings);
  const label = (value: number): string => `${value < 1e6 ? value : value.toExponential().replace("+", "")} / s`;
  const options = [...new Set([...SPEEDS, speed])]
    .sort((a, b) => a - b)
    .map((value): [string, string] => [String(value), label(value)]);
  const choose = (event: Event): void => model.set({ speed: (event.target as HTMLSelectElement).value });
  return html`<select class="speed" aria-label="Speed" title="Moves a second" @change=${choose}>${choices(options, String(speed))}</select>`;
}

export function playerControls(model: Model, player: Player): TemplateResult {
  const { frame } = model;
  const control = (name: keyof typeof ICONS, act: () => void, enabled: boolean, kind = ""): TemplateResult =>
    html`<button type="button" class=${kind} aria-label=${name} title=${name} aria-disabled=${!enabled} @click=${act}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]}></path></svg>
    </button>`;
  const go = (action: Action) => (): void => {
    player.pause();
    model.act({ ...action });
  };
  const scrub = (event: Event): void => {
    const { value, max } = event.target as HTMLInputElement;
    go({ m: frame?.everyMove ? value : `end*${value}/${max}` })();
  };
  const [back, on] = [!!frame?.last || !!model.error, !!frame?.next || !!model.error];
  const stop = String(Math.round((frame?.share ?? 0) * (frame?.stops ?? 0)));
  // While a scrub is being answered, the thumb stays under the finger.
  const thumb = model.busy && !player.playing ? noChange : live(stop);
  return html`<div class="player">
    <input type="range" aria-label="Position in the solution" aria-valuetext=${frame ? `${frame.briefM} of ${frame.briefTotal}` : nothing}
      min="0" max=${frame?.stops ?? 0} .value=${thumb} @input=${scrub}>
    <div class="buttons">
      ${control("First", go({ m: "0" }), back)}
      ${control("Back", go({ step: -1n }), back)}
      ${control(player.playing ? "Pause" : "Play", () => player.toggle(), true, "primary")}
      ${control("Forward", go({ step: 1n }), on)}
      ${control("Last", go({ m: "end" }), on)}
    </div>
    ${speedMenu(model)}
  </div>`;
}

export function gameStatus(game: Game, score: Score | undefined): TemplateResult {
  const advice = game.refusal || (game.hint ? `Hint: ${moveText(game.hint)}.` : "");
  return html`<div class="standing" role="status">
    <p class=${score?.wasted && !score.solved ? "detour" : ""}>${score ? standing(score) : ""}</p>
    <p class=${game.refusal ? "problem" : "small"}>${advice}</p>
  </div>`;
}

export function gameControls(model: Model, game: Game, player: Player): TemplateResult {
  const score = model.frame?.game;
  const [begun, open] = [!!score?.made, !!score && !score.solved];
  return html`<div class="row game">
    ${button("Undo", () => game.undo(), begun)}
    ${button("Redo", () => void game.redo(), game.canRedo)}
    ${button("Restart", () => game.restart(), begun || isOn(model.settings.assisted))}
    ${button("Hint", () => void game.showHint(), open)}
    ${button(player.playing ? "Pause" : "Finish for me", () => player.toggle(), open)}
    ${player.playing ? speedMenu(model) : nothing}
  </div>`;
}
