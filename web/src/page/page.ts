import { type CSSResult, html, nothing, render, type TemplateResult } from "lit";
import { quote } from "../engine/errors";
import type { ViewName } from "../engine/frame";
import { inside, TowerElement } from "../tower/element";
import {
  DEFAULT_SHOW,
  isOn,
  NAMES,
  NO_POSITION,
  type Settings,
  shownParts,
  shownViews,
  VIEWS,
} from "../tower/settings";
import { Outbox } from "../ui/outbox";
import { button, choices, grouped } from "../ui/parts";
import { readerPrefersDark, sharedStyles, themeFor } from "../ui/theme";
import { Address } from "./address";
import { BatchPanel } from "./batch";
import { CheckPanel } from "./check";
import { Explore } from "./explore";
import { talkToParent } from "./framed";
import { figureParams, type Params } from "./link";
import type { Panel, Workbench } from "./panel";
import { Presentation } from "./presentation";
import { Share, THEMES } from "./share";
import { pageStyles } from "./styles";
import { TablePanel } from "./table";
import { pageFile } from "./takeaway";

const TABS = { explore: "Explore", batch: "Batch", check: "Check", table: "Table" };
type Tab = keyof typeof TABS;

/** Turns the document into the page. Saved is the state that a downloaded figure opens in. */
export function startPage(saved: string): void {
  const styles: CSSResult[] = [...sharedStyles, pageStyles];
  document.adoptedStyleSheets = styles.map((style) => style.styleSheet as CSSStyleSheet);
  new Page(saved).start();
}

class Page {
  private readonly tower = new TowerElement();
  private readonly model = this.tower[inside].model;
  private readonly changed = (): void => {
    if (!this.renderDue) queueMicrotask(() => this.render());
    this.renderDue = true;
  };
  private readonly bench: Workbench = {
    figure: this.tower[inside],
    changed: this.changed,
    open: (settings) => this.open(settings),
  };
  private readonly panels: Partial<Record<Tab, Panel>> = {
    batch: new BatchPanel(this.bench),
    check: new CheckPanel(this.bench),
    table: new TablePanel(this.bench),
  };
  private readonly explore = new Explore(this.bench, (views) => this.showViews(views));
  private readonly presentation = new Presentation(this.tower, () => this.embed, this.changed);
  private readonly outbox = new Outbox(this.changed);
  private readonly address: Address;
  private share: Share | undefined;
  private tab: Tab = "explore";
  private embed = false;
  /** The parts that the address names. The full page adds those that it always has. */
  private parts: string[] = [];
  private warning = "";
  private renderDue = false;

  constructor(saved: string) {
    this.address = new Address(saved, () => this.load());
  }

  start(): void {
    this.load();
    this.render();
    void this.tower.ready;
    this.model.listen(() => {
      this.writeAddress();
      this.changed();
    });
    readerPrefersDark.addEventListener("change", this.changed);
    talkToParent(this.tower);
  }

  private load(): void {
    const params = this.address.read();
    const { tab = "explore" } = params;
    const known = Object.hasOwn(TABS, tab);
    this.warning = known ? "" : `There is no tab ${quote(tab)}. Use ${Object.keys(TABS).join(", ")}.`;
    this.share = undefined;
    this.embed = isOn(params.embed);
    this.parts = [...new Set([...(this.embed ? [] : shownParts({})), ...shownParts(params)])];
    this.model.set(Object.fromEntries(NAMES.map((name) => [name, params[name]])));
    this.setTab(known && !this.embed ? (tab as Tab) : "explore");
  }

  private params(): Params {
    const show = this.parts.join();
    const { player } = this.tower[inside];
    return {
      ...figureParams(this.model),
      show: this.parts.join(" ") === DEFAULT_SHOW ? undefined : show,
      autoplay: isOn(this.model.settings.autoplay) && (this.embed || player.playing) ? "1" : undefined,
      tab: this.tab === "explore" ? undefined : this.tab,
      embed: this.embed ? "1" : undefined,
    };
  }

  private writeAddress(): void {
    const { frame, busy } = this.model;
    if (frame && !busy) this.address.write(this.params());
  }

  private setTab(tab: Tab): void {
    const before = this.tab;
    this.tab = tab;
    if (tab !== before) this.panels[before]?.setActive?.(false);
    this.applyShow();
    this.panels[tab]?.setActive?.(true);
  }

  private showViews(views: ViewName[]): void {
    this.parts = [...shownParts({}), ...VIEWS.filter((view) => views.includes(view))];
    this.applyShow();
  }

  private applyShow(): void {
    const always = ["inputs", "controls", "counts"];
    const parts = {
      explore: [...always, ...this.parts],
      batch: always,
      table: always,
      check: ["controls", "counts", "graph"],
    }[this.tab];
    this.model.set({ show: [...new Set(this.embed ? this.parts : parts)].join(" ") });
    this.writeAddress();
    this.changed();
  }

  private open(settings: Settings): void {
    this.address.mark();
    this.tower.pause();
    this.model.set({ ...NO_POSITION, ...settings });
    if (
      this.tower[inside].stage.canvas.getBoundingClientRect().top < 0 ||
      this.tower.getBoundingClientRect().top > innerHeight / 2
    ) {
      this.tower.scrollIntoView({ block: "start" });
    }
  }

  private openShare(): void {
    this.tower.pause();
    const remark = this.model.replay
      ? "A pasted list is never shared. This is its puzzle, with the best solution."
      : "";
    const closed = (): void => {
      this.share = undefined;
      this.changed();
    };
    this.share = new Share({ ...figureParams(this.model), show: this.parts.join() }, remark, this.changed, closed);
    this.changed();
  }

  private render(): void {
    this.renderDue = false;
    const { embed, tab, presentation } = this;
    const alone = embed || presentation.active;
    const root = document.documentElement;
    root.classList.add("theme");
    root.classList.toggle("embed", embed);
    root.classList.toggle("presenting", presentation.active);
    const theme = themeFor(this.model.settings.theme);
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    const panel = alone ? undefined : this.panels[tab];
    document.body.classList.toggle("wide", !!panel || shownViews(this.model.settings).length > 0);
    render(!alone && tab === "explore" ? html`<div slot="tools">${this.explore.render()}</div>` : nothing, this.tower);
    render(
      html`${alone ? nothing : this.header()}
        <main id="workspace" class=${panel ? "split" : ""}>
          ${alone ? html`<h1 class="unseen">Tower of Hanoi</h1>` : this.warnings()}
          ${presentation.active ? button("Exit", () => presentation.stop(), true, "exit") : nothing}
          <div id="tab" class="tab" role=${alone ? nothing : "tabpanel"} aria-labelledby=${alone ? nothing : `tab-${tab}`}>${panel?.render()}${this.tower}</div>
        </main>
        ${alone ? nothing : this.footer()} ${this.share?.render()}`,
      document.body,
    );
  }

  private header(): TemplateResult {
    const tabs = Object.keys(TABS) as Tab[];
    const choose = (tab: Tab): void => {
      if (tab === this.tab) return;
      this.address.mark();
      this.warning = "";
      this.setTab(tab);
    };
    const key = (event: KeyboardEvent): void => {
      const at = tabs.indexOf(this.tab);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      choose(tabs.at(to % tabs.length) as Tab);
      document.getElementById(`tab-${this.tab}`)?.focus();
    };
    return html`<header>
      <h1><span class="mark" aria-hidden="true"><i></i><i></i><i></i></span>Hanoi Explorer</h1>
      <div role="tablist" aria-label="Tools" @keydown=${key}>${tabs.map(
        (
          tab,
        ) => html`<button type="button" role="tab" id="tab-${tab}" aria-controls="tab" aria-selected=${tab === this.tab}
          tabindex=${tab === this.tab ? 0 : -1} @click=${() => choose(tab)}>${TABS[tab]}</button>`,
      )}</div>
      <div class="row small actions">
        ${button("Present", () => this.presentation.start())}${button("Share", () => this.openShare(), !!this.model.frame, "primary")}
      </div>
    </header>`;
  }

  private warnings(): TemplateResult {
    const download = (): void => void this.outbox.download("hanoi-figure.html", "text/html", pageFile(this.params()));
    const tooLong = html`This figure needs more than ${grouped(LIMITS.linkChars)} characters, so the address no longer holds it. ${button("Download this figure", download, true, "link")}`;
    const text = this.warning || (this.address.tooLong && tooLong);
    return html`${text ? html`<p class="warning small" role="alert">${text}</p>` : nothing}`;
  }

  private footer(): TemplateResult {
    const download = (): void => void this.outbox.download("hanoi.html", "text/html", pageFile({}));
    const setTheme = (event: Event): void =>
      this.model.set({ theme: (event.target as HTMLSelectElement).value || undefined });
    return html`<footer class="column note">
      <div class="toolbar">
        <p>Everything is worked out in your browser. ${button("Download the page for offline use", download, true, "link")}</p>
        <p class="row"><label for="theme">Colours</label><select id="theme" @change=${setTheme}>${choices(THEMES, this.model.settings.theme ?? "")}</select></p>
      </div>
      ${this.outbox.render()}
      <p>Keys: ← and → step, Space plays. With the tower focused, Home and End go to the ends. Version ${VERSION}.</p>
    </footer>`;
  }
}
