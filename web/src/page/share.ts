import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Frame } from "../engine/frame";
import { inside, TowerElement } from "../tower/element";
import { type Sheet, toPng, toSvg } from "../tower/picture/export";
import { paletteOf } from "../tower/picture/surface";
import { NAMES, PARTS, shownParts } from "../tower/settings";
import { Outbox } from "../ui/outbox";
import { button, grouped, selectField } from "../ui/parts";
import { figureParams, linkTo, type Params } from "./link";
import { elementSnippet, frameSnippet, isLocal, pageFile, scriptFile } from "./takeaway";

export const THEMES: [string, string][] = [
  ["", "The reader’s"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** The Share dialog: a live preview of a figure, and each way to take it elsewhere. */
export class Share {
  private readonly preview = new TowerElement();
  private readonly sizes: ResizeObserver;
  /** One for each way, so that what it has to say stands next to it. */
  private readonly outboxes = new Map<string, Outbox>();
  private readonly choices = { alone: false, autoplay: false, caption: true };
  private readonly model = this.preview[inside].model;

  /** The remark says how the figure differs from the one on the page, if it does. */
  constructor(
    private readonly initial: Params,
    private readonly remark: string,
    private readonly changed: () => void,
    private readonly closed: () => void,
  ) {
    this.sizes = new ResizeObserver(changed);
    this.sizes.observe(this.preview);
    this.model.set(Object.fromEntries(NAMES.map((name) => [name, initial[name]])));
    this.model.listen(changed);
  }

  /** Everything is made from the preview, so what is done there is shared too. */
  private get params(): Params {
    const figure = this.model.frame ? figureParams(this.model) : this.initial;
    const { show, theme } = this.model.settings;
    // A hint taken before the first move should not mark every student's game.
    return {
      ...figure,
      show,
      theme,
      assisted: figure.played && figure.assisted,
      autoplay: this.choices.autoplay ? "1" : undefined,
    };
  }

  private choice(name: keyof Share["choices"], label: string): TemplateResult {
    return checkbox(label, this.choices[name], (on) => {
      this.choices[name] = on;
      this.changed();
    });
  }

  private readonly open = (dialog: Element | undefined): void => {
    // It is not in the document until this render is over.
    if (dialog) queueMicrotask(() => (dialog as HTMLDialogElement).showModal());
    else this.sizes.disconnect();
  };

  render(): TemplateResult {
    const close = (event: Event): void => (event.target as Element).closest("dialog")?.close();
    const [file, link] = [this.fileWay(), this.linkWays()];
    return html`<dialog aria-labelledby="share-title" ${ref(this.open)} @close=${this.closed}>
      <div class="row title"><h2 id="share-title">Share this figure</h2><button type="button" @click=${close}>Close</button></div>
      <div class="halves">
        <div class="column">${this.remark ? html`<p class="note">${this.remark}</p>` : nothing}${this.options()}<div role="group" aria-label="Preview">${this.preview}</div></div>
        <div class="column ways">${isLocal() ? [file, link] : [link, file]}${this.elementWay()}${this.pictureWay()}</div>
      </div>
    </dialog>`;
  }

  private options(): TemplateResult {
    const shown = shownParts(this.model.settings);
    const part = (name: string): TemplateResult =>
      checkbox(name, shown.includes(name), (on) =>
        this.model.set({ show: PARTS.filter((each) => (each === name ? on : shown.includes(each))).join() }),
      );
    return html`
      <fieldset class="row small"><legend class="caption">Show</legend>${PARTS.map(part)}</fieldset>
      <div class="fields small">
        <fieldset class="row"><legend class="caption">On opening</legend>
          ${this.choice("autoplay", "play at once")}
          ${this.choice("alone", "the figure alone, without the page")}
        </fieldset>
        ${selectField("share-theme", "Colours", THEMES, this.params.theme ?? "", (theme) => this.model.set({ theme: theme || undefined }))}
      </div>`;
  }

  private way(title: string, body: (outbox: Outbox) => TemplateResult): TemplateResult {
    const outbox = this.outboxes.get(title) ?? new Outbox(this.changed);
    this.outboxes.set(title, outbox);
    return html`<div class="column way"><h3>${title}</h3>${body(outbox)}${outbox.render()}</div>`;
  }

  private pageParams(): Params {
    return { ...this.params, embed: this.choices.alone ? "1" : undefined };
  }

  private fileWay(): TemplateResult {
    return this.way(
      "File",
      (outbox) => html`
        <p class="note">One HTML file that opens in exactly this state, with no network. Upload it to your course, or carry it on a stick.</p>
        <p>${button("Download this figure", () => void outbox.download("hanoi-figure.html", "text/html", pageFile(this.pageParams())), true, "primary")}</p>`,
    );
  }

  private linkWays(): TemplateResult {
    const link = linkTo(this.pageParams());
    if (link.length > LIMITS.linkChars) {
      return this.way(
        "Link",
        () =>
          html`<p class="problem">This figure needs more than ${grouped(LIMITS.linkChars)} characters, which is too long for a link. Download it as a file instead.</p>`,
      );
    }
    const local = html`<p class="problem">This page is open on your own computer, so its link and its iframe are no use to students. Give them the file instead.</p>`;
    const snippet = frameSnippet(this.params, Math.ceil((this.preview.offsetHeight + 40) / 20) * 20);
    return html`
      ${this.way("Link", (outbox) => html`${isLocal() ? local : nothing}${copyable("link", link, outbox)}`)}
      ${this.way("Iframe", (outbox) => html`<p class="note">For Canvas, Moodle and most course sites: paste it into the HTML editor.</p>${copyable("iframe", snippet, outbox)}`)}`;
  }

  private elementWay(): TemplateResult {
    return this.way("Script and element", (outbox) => {
      const download = button(
        "Download hanoi.js",
        () => void outbox.download("hanoi.js", "text/javascript", scriptFile()),
      );
      return html`<p class="note">For a site of your own. Put hanoi.js beside the page; one copy serves any number of figures.</p>
        ${copyable("element", elementSnippet(this.params), outbox, download)}`;
    });
  }

  private pictureWay(): TemplateResult {
    return this.way("Picture", (outbox) => {
      const sheet = async (): Promise<Sheet> => {
        await this.preview.ready;
        const { frame, settings } = this.model;
        const palette = paletteOf(this.preview[inside].stage.canvas);
        return {
          frame: frame as Frame,
          palette,
          counts: shownParts(settings).includes("counts"),
          caption: this.choices.caption,
        };
      };
      return html`<p class="note">For slides and exam papers, as the preview stands.</p>
        <fieldset class="row small" aria-label="Picture">
          ${button("Download PNG", async () => outbox.downloadImage("hanoi.png", await sheet().then(toPng)))}
          ${button("Download SVG", () => void outbox.download("hanoi.svg", "image/svg+xml", sheet().then(toSvg)))}
          ${this.choice("caption", "with the caption")}
        </fieldset>`;
    });
  }
}

function checkbox(label: string, checked: boolean, set: (on: boolean) => void): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${checked} @change=${change}> ${label}</label>`;
}

function copyable(name: string, text: string, outbox: Outbox, more?: TemplateResult): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea readonly rows=${name === "link" ? 2 : 3} aria-label="The ${name}" .value=${text} @focus=${selectAll}></textarea>
    <div class="row small">${button(`Copy the ${name}`, () => void outbox.copy(text))}${more}</div>`;
}
