import type { TemplateResult } from "lit";
import type { Figure } from "../tower/figure";
import type { Settings } from "../tower/settings";

/** What a part of the page may use. */
export interface Workbench {
  figure: Figure;
  /** Asks for a render. */
  changed(): void;
  /** Shows another puzzle, from its defaults, as a step that Back undoes. */
  open(settings: Settings): void;
}

/** A tab's side of the page. The figure stands beside it. */
export interface Panel {
  render(): TemplateResult;
  /** Called as its tab is chosen or left. */
  setActive?(active: boolean): void;
}
