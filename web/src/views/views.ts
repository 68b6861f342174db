import { html, noChange, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ViewName } from "../engine/frame";
import { shownViews } from "../tower/settings";
import { BinaryView } from "./binary";
import { GraphView } from "./graph";
import { MovesView } from "./moves";
import { RecursionView } from "./recursion";
import { TimeView } from "./time";
import { Turns } from "./turns";
import type { Host, View } from "./view";

const KINDS: Record<ViewName, new (host: Host) => View> = {
  moves: MovesView,
  recursion: RecursionView,
  binary: BinaryView,
  graph: GraphView,
  time: TimeView,
};

/** The open views of one figure. A closed one does not exist, and Go computes nothing for it. */
export class Views {
  readonly turns: Turns;
  private open = new Map<ViewName, View>();

  constructor(private readonly host: Host) {
    this.turns = new Turns(host.changed);
  }

  render(): TemplateResult | typeof nothing {
    const { settings, frame } = this.host.model;
    const before = this.open;
    this.open = new Map(shownViews(settings).map((name) => [name, before.get(name) ?? new KINDS[name](this.host)]));
    if (this.open.size === 0) return nothing;
    const due = this.turns.take([...this.open.keys()]);
    const section = ([name, view]: [ViewName, View]): TemplateResult | typeof noChange => {
      if (before.has(name) && !due.includes(name)) return noChange;
      const data = frame?.[name];
      const unavailable = data && "unavailable" in data;
      const body = unavailable
        ? html`<p class="note">${data.unavailable}</p>`
        : frame && data && view.render(data as never, frame);
      return html`<div class="view column ${name} ${unavailable ? "unavailable" : ""}" role="group" aria-labelledby="${name}-title">
        <h2 id="${name}-title">${view.title}</h2>${body}
      </div>`;
    };
    return html`<div class="views column">${repeat(this.open, ([name]) => name, section)}</div>`;
  }

  rendered(root: ParentNode): void {
    for (const [name, view] of this.open) {
      const section = view.rendered && root.querySelector(`.view.${name}`);
      if (section) view.rendered?.(section);
    }
  }
}
