import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client";
import type { Frame } from "../engine/frame";
import type { Move } from "../hanoi";
import { puzzleArgs } from "../tower/settings";
import { Outbox } from "../ui/outbox";
import { button, diskChip, textField } from "../ui/parts";
import { goTo, type Host, type View } from "./view";

interface MoveList {
  after: string;
  rows: (Move & { number: string; why?: string })[];
  current: number;
  before: number;
  more: number;
  share: number;
}

/** How near an end of the rows, in rows, the scrolling gets before they shift, and how far they do. */
const [EDGE, SHIFT] = [3, 9];
const STOPS = 1000;

/** Shows a few dozen rows, and shifts them under the scroll position, so that the list has no end. */
export class MovesView implements View<MoveList> {
  readonly title = "Moves";
  private readonly outbox: Outbox;
  private range = { first: "1", last: "end" };
  private list: MoveList | undefined;
  /** Whether the rows have changed since they were last scrolled into place. */
  private fresh = false;
  /** What to do to the scroll position when the rows next change. */
  private pending: number | "centre" | undefined;
  private position = "";
  /** Where this view last put the scroll position, to tell that from a user's scrolling. */
  private placedAt = -1;
  private placedRow: number | undefined;

  constructor(private readonly host: Host) {
    this.outbox = new Outbox(host.changed);
  }

  render(list: MoveList, frame: Frame): TemplateResult {
    const { model } = this.host;
    const position = `${frame.m} ${frame.game?.made} ${frame.line}`;
    if (position !== this.position && model.viewArgs.listAfter !== undefined) model.look({ listAfter: undefined });
    this.position = position;
    this.fresh ||= list !== this.list;
    this.list = list;
    const browse = (event: Event): void => {
      this.pending = "centre";
      model.look({ listAfter: `end*${(event.target as HTMLInputElement).value}/${STOPS}`, listShift: "0" });
    };
    const rows = list.rows.map(
      (
        row,
        i,
      ) => html`<li><button type="button" aria-current=${i === list.current} tabindex=${i === Math.max(Math.min(list.current, list.rows.length - 1), 0) ? 0 : -1}
        @click=${() => goTo(this.host, list.after, i + 1)}>
        <span class="number"><bdi>${row.number}</bdi></span>
        <span class="what"><span class="unseen">disk</span> ${diskChip(row.disk)} ${row.from} <span class="arrow">→</span> ${row.to}</span>
        <span class="why">${row.why}</span>
      </button></li>`,
    );
    return html`
      <p class="note">${
        list.rows[0]?.why
          ? "Two rules make the whole list. On odd moves, disk 1 steps on round the poles, always the same way. On even moves, only one legal move leaves disk 1 alone."
          : "These are the moves around the one on show. Scroll to see more, and choose one to go there."
      }</p>
      ${rows.length > 0 ? html`<ol class="scrolls ${frame.briefTotal.length < 12 ? "short" : ""}" @scroll=${this.scrolled} @keydown=${this.key}>${rows}</ol>` : nothing}
      ${list.before + list.more > 0 ? html`<input type="range" aria-label="Scroll the whole list" max=${STOPS} .value=${String(Math.round(list.share * STOPS))} @input=${browse}>` : nothing}
      ${this.downloads()}`;
  }

  rendered(section: Element): void {
    const { list } = this;
    const scroller = this.fresh && section.querySelector("ol");
    this.fresh = false;
    if (!list || !scroller) return;
    const following = this.host.model.viewArgs.listAfter === undefined;
    // Reading the layout is costly, and while playing the current row rarely changes place.
    if (following && this.placedRow === list.current) return;
    this.placedRow = following ? list.current : undefined;
    const height = scroller.scrollHeight / list.rows.length;
    if (following) scroller.scrollTop = (list.current + 0.5) * height - scroller.clientHeight / 2;
    else if (this.pending === "centre")
      scroller.scrollTop = (list.before ? (list.more ? 0.35 : 1) : 0) * scroller.scrollHeight;
    else if (this.pending) scroller.scrollTop -= this.pending * height;
    this.pending = undefined;
    this.placedAt = scroller.scrollTop;
  }

  private readonly scrolled = (event: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = event.target as Element;
    const { list } = this;
    if (!list || this.pending || scrollTop === this.placedAt) return;
    this.placedRow = undefined;
    const edge = (EDGE * scrollHeight) / list.rows.length;
    const shift =
      scrollTop < edge
        ? -Math.min(SHIFT, list.before)
        : scrollHeight - scrollTop - clientHeight < edge
          ? Math.min(SHIFT, list.more)
          : 0;
    if (shift === 0) return;
    this.pending = shift;
    this.host.model.look({ listAfter: list.after, listShift: String(shift) });
  };

  /** Up and down go through the moves, as in any list. */
  private readonly key = async (event: KeyboardEvent): Promise<void> => {
    const step = { ArrowUp: -1n, ArrowDown: 1n }[event.key];
    const scroller = event.currentTarget as Element;
    if (!step) return;
    event.preventDefault();
    this.host.pause();
    this.host.model.goTo({ step });
    await this.host.model.settled();
    requestAnimationFrame(() => scroller.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true }));
  };

  private downloads(): TemplateResult {
    const field = (id: "first" | "last", label: string): TemplateResult =>
      textField({
        id,
        label,
        value: this.range[id],
        onInput: (text) => {
          this.range[id] = text;
        },
      });
    const save = (format: string, type: string) => (): void => {
      const answer = ask("movesFile", { ...puzzleArgs(this.host.model.shown), ...this.range, format });
      void this.outbox.download(
        `hanoi-moves.${format}`,
        type,
        answer.then(({ output }) => output),
      );
    };
    return html`<details><summary>Download a range</summary><div class="column">
      <div class="fields">${field("first", "From")}${field("last", "To")}</div>
      <div class="row small">${button("Download text", save("txt", "text/plain"))}${button("Download CSV", save("csv", "text/csv"))}</div>
      ${this.outbox.render()}
    </div></details>`;
  }
}
