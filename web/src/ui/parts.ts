// Small templates that the figure and the page share.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Move } from "../hanoi";
import { diskProperty } from "./theme";

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 move", "1,023 moves". A string is a number that Go has already formatted. */
export function counted(count: number | string, noun: string): string {
  const text = typeof count === "number" ? grouped(count) : count;
  return `${text} ${noun}${text === "1" ? "" : "s"}`;
}

export function poleName(index: number): string {
  return String.fromCharCode(65 + index);
}

export function poleIndex(name: string): number {
  return name.charCodeAt(0) - 65;
}

export function moveText({ disk, from, to }: Move): string {
  return `disk ${grouped(disk)} from ${from} to ${to}`;
}

/** For a style property. A style attribute would break under a strict policy. */
export function diskColour(disk: number): string {
  return `--colour:var(${diskProperty(disk)})`;
}

export function diskChip(disk: number): TemplateResult {
  return html`<span class="disk" .style=${diskColour(disk)}>${grouped(disk)}</span>`;
}

/** A button that stays focusable while it has nothing to do, so that keyboard focus is never lost. */
export function button(label: string | TemplateResult, act: () => void, enabled = true, kind = ""): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
}

export function toggle(label: string, pressed: boolean, act: () => void): TemplateResult {
  return html`<button type="button" aria-pressed=${pressed} @click=${act}>${label}</button>`;
}

interface TextField {
  id: string;
  label: string;
  value: string;
  onInput(text: string): void;
  placeholder?: string | undefined;
  problem?: string | undefined;
}

export function textField({ id, label, value, onInput, placeholder, problem }: TextField): TemplateResult {
  return html`<div class="field ${id}">
    <label for=${id}>${label}</label>
    <input id=${id} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder=${placeholder ?? nothing} aria-invalid=${!!problem} aria-describedby=${problem ? `${id}-problem` : nothing}
      .value=${live(value)} @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}>
    ${problem ? html`<p id="${id}-problem" class="problem" role="alert">${problem}</p>` : nothing}
  </div>`;
}

export function choices(options: [value: string, label: string][], chosen: string): TemplateResult[] {
  return options.map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}

export function selectField(
  id: string,
  label: string,
  options: [value: string, label: string][],
  chosen: string,
  onChange: (value: string) => void,
): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value)}>${choices(options, chosen)}</select>
  </div>`;
}
