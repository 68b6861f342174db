import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ViewName } from "../engine/frame";
import { shownViews } from "../tower/settings";
import { BinaryView } from "./binary";
import { GraphView } from "./graph";
import { MovesView } from "./moves";
import { RecursionView } from "./recursion";
import { TimeView } from "./time";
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
  private open = new Map<ViewName, View>();

  constructor(private readonly host: Host) {}

  render(): TemplateResult | typeof nothing {
    const { settings, frame } = this.host.model;
    this.open = new Map(shownViews(settings).map((name) => [name, this.open.get(name) ?? new KINDS[name](this.host)]));
    if (this.open.size === 0) return nothing;
    const section = ([name, view]: [ViewName, View]): TemplateResult => {
      const data = frame?.[name];
      const unavailable = data && "unavailable" in data;
      const body =
        !frame || !data
          ? nothing
          : unavailable
            ? html`<p class="note">${data.unavailable}</p>`
            : view.render(data as never, frame);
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
