import { html, nothing, type TemplateResult } from "lit";
import type { Frame } from "../engine/frame";
import { counted, grouped, poleName } from "../ui/parts";
import type { Game } from "./game";
import { columnsFor, layOut, slot } from "./picture/layout";
import type { Point } from "./picture/surface";
import type { Stage } from "./stage";
import { holding } from "./words";

/** How far a pointer must go, in pixels, to drag rather than tap. */
const DRAG_SLACK = 8;

/** The text and buttons that lie over the canvas, one for each pole. */
export class Poles {
  /** Where a dragged disk is. It lasts until the move is answered, so that the disk flies on from there. */
  dragAt: Point | undefined;
  private press: { pole: number; at: Point } | undefined;
  private dragged = false;

  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
  ) {}

  render(frame: Frame, withCounts: boolean): TemplateResult {
    const { size } = this.stage;
    const columns = columnsFor(frame.poles, size);
    const roomy = size.width / columns > 5.5 * size.em;
    const poles = frame.stacks.map((stack, i) => {
      const count = roomy ? counted(stack.count, "disk") : grouped(stack.count);
      const label = html`<span class="label" aria-hidden="true">
        <b>${poleName(i)}${frame.goalPole === poleName(i) ? html`<small>goal</small>` : nothing}</b>
        <span class="count">${withCounts ? count : ""}</span>
      </span>`;
      return frame.game
        ? html`<button type="button" class="pole" aria-label=${holding(i, stack)} aria-pressed=${this.game.held === i}
            @click=${() => this.click(i)} @pointerdown=${(event: PointerEvent) => this.down(event, i, frame)}
            @pointermove=${this.move} @pointerup=${(event: PointerEvent) => this.up(event, frame)} @pointercancel=${this.cancel}
          >${label}${this.grip(frame, i)}</button>`
        : html`<div class="pole">${label}<span class="unseen">${holding(i, stack)}.</span></div>`;
    });
    return html`<div class="poles" .style=${`--columns:${columns}`}>${poles}</div>`;
  }

  /** The part of a pole where a touch drags its disk. Elsewhere a touch scrolls the page. */
  private grip(frame: Frame, pole: number): TemplateResult | typeof nothing {
    const cell = layOut(frame, this.stage.size)[pole];
    const count = frame.stacks[pole]?.count;
    if (!cell || !count) return nothing;
    const top = cell.lens || this.game.held === pole ? 0 : slot(cell.pole, count).y - cell.box.y - this.stage.size.em;
    return html`<span class="grip" .style=${`top:${top}px`}></span>`;
  }

  private click(pole: number): void {
    // A drag ends in a click on the pole where it began.
    if (!this.dragged) this.game.choose(pole);
    this.dragged = false;
  }

  private down(event: PointerEvent, pole: number, frame: Frame): void {
    this.dragged = false;
    this.dragAt = undefined;
    if (event.button !== 0 || !frame.stacks[pole]?.count) return;
    this.press = { pole, at: this.stage.pointOf(event) };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  private readonly move = (event: PointerEvent): void => {
    if (!this.press) return;
    const at = this.stage.pointOf(event);
    if (!this.dragged && Math.hypot(at.x - this.press.at.x, at.y - this.press.at.y) < DRAG_SLACK) return;
    if (!this.dragged) {
      this.game.putBack();
      this.game.choose(this.press.pole);
    }
    this.dragged = true;
    this.dragAt = at;
    this.stage.redraw();
  };

  private up(event: PointerEvent, frame: Frame): void {
    this.press = undefined;
    if (!this.dragged) return;
    // After a touch there may be no click to clear this.
    setTimeout(() => {
      this.dragged = false;
    });
    const { x, y } = this.stage.pointOf(event);
    const pole = layOut(frame, this.stage.size).findIndex(
      ({ box }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    );
    if (pole < 0 || pole === this.game.held) this.cancel();
    else if (this.game.held !== undefined) this.game.choose(pole);
  }

  private readonly cancel = (): void => {
    if (this.dragAt) this.game.putBack();
    this.press = this.dragAt = undefined;
  };
}
