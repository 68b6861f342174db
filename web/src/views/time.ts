import { html, type TemplateResult } from "lit";
import type { Frame } from "../engine/frame";
import { NO_POSITION, type Settings } from "../tower/settings";
import { button, selectField, textField } from "../ui/parts";
import type { Host, View } from "./view";

interface Clock {
  spent: string;
  left: string;
  total: string;
  problem?: string;
}

const UNITS: string[] = ["second", "minute", "hour", "day", "year"];

/** The monks' 64 disks as they stand now, at a move a second since 1883 began. */
export function monksNow(): Settings {
  const m = String(Math.floor((Date.now() - Date.UTC(1883, 0, 1)) / 1000));
  return { ...NO_POSITION, n: "64", m, speed: "1" };
}

export class TimeView implements View<Clock> {
  readonly title = "Time and the legend";

  constructor(private readonly host: Host) {}

  render(clock: Clock, frame: Frame): TemplateResult {
    const { model } = this.host;
    const { rate = "", per = "" } = model.viewArgs;
    const onePer = (unit: string): void => model.look({ rate: "1", per: unit });
    const monks = (): void => {
      model.set(monksNow());
      onePer("second");
    };
    const entry = (name: string, span: string): TemplateResult => {
      const [front, exponent] = span.split(/\^(\d+) years/);
      return html`<div><dt class="caption">${name}</dt><dd>${exponent ? html`${front}<span class="unseen">^</span><sup>${exponent}</sup> years` : span || "–"}</dd></div>`;
    };
    return html`
      <p class="note">Édouard Lucas published the puzzle in 1883 as “N. Claus de Siam”, an anagram of “Lucas d’Amiens”. With it came a tale of priests at Benares who move 64 gold disks, and a world that ends when they finish. At a move a second, that takes about 585 billion years.</p>
      <dl>${entry("Spent", clock.spent)}${entry("Left", clock.left)}${entry("In all", clock.total)}</dl>
      <div class="meter" aria-hidden="true"><span .style=${`width:${100 * frame.share}%`}></span></div>
      <div class="fields">
        ${textField({ id: "rate", label: "Rate", value: rate, problem: clock.problem, onInput: (text) => model.look({ rate: text }) })}
        ${selectField(
          "per",
          "Per",
          UNITS.map((unit) => [unit, unit]),
          per,
          (unit) => model.look({ per: unit }),
        )}
      </div>
      <div class="row small">
        ${button("A move a second", () => onePer("second"))}${button("A move a day", () => onePer("day"))}${button("The monks, now", monks)}
      </div>`;
  }
}
