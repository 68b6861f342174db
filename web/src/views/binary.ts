import { html, nothing, type TemplateResult } from "lit";
import { button, counted, diskChip, diskColour, grouped } from "../ui/parts";
import { type Host, jump, type View } from "./view";

interface Counter {
  largest: number;
  bits: string;
  gray: string;
  word: string;
  carry: number;
  below: number;
  over: number;
}

export class BinaryView implements View<Counter> {
  readonly title = "Binary";

  constructor(private readonly host: Host) {}

  render(counter: Counter): TemplateResult {
    const { largest, bits, gray, word, carry } = counter;
    const columns = [...bits].map((bit, i) => {
      const disk = largest - i;
      return html`<button type="button" class=${disk === carry ? "lands" : disk < carry ? "carries" : ""} .style=${diskColour(disk)}
        aria-label="Flip bit ${bit} of disk ${disk}, on ${word[i]}, Gray ${gray[i]}" @click=${() => void jump(this.host, "bit", disk)}>
        <span class="disk">${disk < 1000 ? disk : `…${String(disk).slice(-2)}`}</span><b>${bit}</b><span>${word[i]}</span><span class="role">${gray[i]}</span>
      </button>`;
    });
    return html`
      <p class="note">The move number has one bit for each disk. Equal neighbouring bits mean that the smaller disk lies on the larger one: with two 0s it has not left yet, and with two 1s it has come back. The Gray code has a 0 at just those places, and each move changes one of its bits.</p>
      <p class="small">${
        carry === 0
          ? "Every bit is 1, so the tower is done."
          : html`Adding 1 ${carry > 1 ? `turns off ${counted(carry - 1, "bit")} as it carries, and ` : ""}turns on bit ${grouped(carry)}, so disk ${diskChip(carry)} moves next.`
      } Choose a bit to flip it.</p>
      <div class="bits">
        <div class="legend" aria-hidden="true"><span>disk</span><b>bit</b><span>pole</span><span>Gray</span></div>${columns}
      </div>
      ${counter.below + counter.over > 0 ? this.paging(counter) : nothing}`;
  }

  private paging({ largest, bits, below, over }: Counter): TemplateResult {
    const from = (lowest: number) => (): void => this.host.model.look({ lowestBit: String(lowest) });
    return html`<div class="row small">
      ${button("Largest", from(below + over), over > 0)}${button("Larger", from(below + bits.length), over > 0)}
      ${button("Smaller", from(below - bits.length), below > 0)}${button("Smallest", from(0), below > 0)}
      <span class="note">Bits ${grouped(largest)} to ${grouped(below + 1)}</span>
    </div>`;
  }
}
