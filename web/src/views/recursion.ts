import { html, nothing, svg, type TemplateResult } from "lit";
import type { Frame } from "../engine/frame";
import { button, counted, diskChip, diskColour, grouped } from "../ui/parts";
import { goTo, type Host, type View } from "./view";

interface Call {
  depth: number;
  smallest: number;
  largest: number;
  source: string;
  target: string;
}

interface OpenCall extends Call {
  spares: string[];
  parked: number;
  steps: number;
  step: number;
}

interface Calls {
  frames: OpenCall[];
  selected: number;
  skips: string;
  tree: (Call & { first: number; last: number; open: boolean })[];
}

/** The steps of each procedure, in the order of Call.Body in Go. */
const STEPS = {
  direct: ["hanoi(n−1, source → spare)", "move disk n: source → target", "hanoi(n−1, spare → target)"],
  indirect: [
    "hanoi(n−1, source → target)",
    "move disk n: source → spare",
    "hanoi(n−1, target → source)",
    "move disk n: spare → target",
    "hanoi(n−1, source → target)",
  ],
  stewart: [
    "hanoi(top k, source → first spare)",
    "the rest: source → target, without it",
    "hanoi(top k, first spare → target)",
  ],
};

export class RecursionView implements View<Calls> {
  readonly title = "Recursion";

  constructor(private readonly host: Host) {}

  render(calls: Calls, frame: Frame): TemplateResult {
    const current = calls.frames.find((call) => call.depth === calls.selected);
    const innermost = calls.frames.at(-1);
    const into = (): void => (current === innermost ? void this.step("over") : this.select(calls.selected + 1));
    return html`
      <p class="note">${
        frame.poles > 3
          ? "Park the k smallest disks on a spare pole, move the rest without that pole, then put the k back on top."
          : `To move a tower, get the smaller disks out of the way, move the largest, and put them back on top${frame.rules === "classic" ? "" : "; where the rules forbid its direct move, it stops on the spare pole"}.`
      } Source, spare and target are roles, and each call hands them to different poles. These calls are open just before the next move.</p>
      ${procedure(frame, current)}
      <div class="row small">
        ${button("Step into", into, !!current)}
        ${button("Step over", () => void this.step("over"), !!current)}
        ${button("Step out", () => void this.step("out"), !!current)}
        ${current ? html`<span class="note">The marked line has ${calls.skips} to go.</span>` : nothing}
      </div>
      ${calls.tree.length > 0 ? this.tree(calls.tree) : nothing}
      ${current ? this.stack(calls) : html`<p>Every call has returned.</p>`}`;
  }

  private select(depth: number): void {
    this.host.pause();
    this.host.model.look({ depth: String(depth) });
  }

  private async step(by: "over" | "out"): Promise<void> {
    const { model } = this.host;
    this.host.pause();
    await model.settled();
    this.select((await model.jump(by, model.viewArgs.depth ?? -1)).depth);
  }

  private stack({ frames, selected }: Calls): TemplateResult {
    const { light } = this.host;
    const rows = frames.map((call, i) => {
      const folded = call.depth - (frames[i - 1]?.depth ?? -1) - 1;
      const [on, off] = [(): void => light(call), (): void => light()];
      const role = (name: string, poles: string): TemplateResult =>
        html`<span><span class="role">${name}</span> <b>${poles}</b></span>`;
      return html`<li>${folded > 0 ? html`<p class="fold">⋮ ${counted(folded, "more call")}</p>` : nothing}
        <button type="button" aria-current=${call.depth === selected} @click=${() => this.select(call.depth)}
          @pointerenter=${on} @pointerleave=${off} @focus=${on} @blur=${off}>
          <span class="disks"><span class="unseen">disks</span> ${diskChip(call.smallest)}${call.largest > call.smallest ? html`–${diskChip(call.largest)}` : nothing}</span>
          ${role("source", call.source)} ${role("spare", call.spares.length > 3 ? `${call.spares[0]}…${call.spares.at(-1)}` : call.spares.join(""))} ${role("target", call.target)}
        </button></li>`;
    });
    return html`<ol class="stack" aria-label="Call stack, outermost first" @pointerleave=${() => light()}>${rows}</ol>`;
  }

  /** Each call is a bar over the moves that it makes, under the call that made it. */
  private tree(tree: Calls["tree"]): TemplateResult {
    const total = tree[0]?.last ?? 1;
    const depths = Math.max(...tree.map((call) => call.depth)) + 1;
    const percent = (moves: number): string => `${(100 * moves) / total}%`;
    const bars = tree.map((call) => {
      const moves = call.last - call.first;
      return svg`<g class=${call.open ? "open" : ""} .style=${diskColour(call.largest)} @click=${() => goTo(this.host, String(call.first))}
        @pointerenter=${() => this.host.light(call)} @pointerleave=${() => this.host.light()}>
        <rect x=${percent(call.first)} y=${call.depth * 20 + 1} width=${percent(moves)} height="17" rx="3"></rect>
        ${moves / total > 0.1 ? svg`<text x=${percent(call.first + moves / 2)} y=${call.depth * 20 + 13.5}>${call.source}→${call.target}</text>` : nothing}
      </g>`;
    });
    const label = `The call tree: ${counted(tree.length, "call")}, ${depths} deep. The open ones are listed below.`;
    return html`<svg class="tree" role="img" aria-label=${label} width="100%" height=${depths * 20}>${bars}</svg>`;
  }
}

function procedure({ poles, rules }: Frame, call: OpenCall | undefined): TemplateResult {
  const indirect = call ? call.steps === STEPS.indirect.length : rules === "adjacent";
  const steps = poles > 3 ? STEPS.stewart : indirect ? STEPS.indirect : STEPS.direct;
  const values =
    call && `n = ${grouped(call.largest - call.smallest + 1)}${poles > 3 ? `, k = ${grouped(call.parked)}` : ""}`;
  return html`<div class="code">
    <p>hanoi(n, source → target): <span class="role">${values}</span></p>
    <p class="inner">if n = 0: return</p>
    ${steps.map((line, i) => html`<p class="inner" aria-current=${i === call?.step ? "step" : "false"}>${line}</p>`)}
  </div>`;
}
