import { html, nothing, type TemplateResult } from "lit";
import type { Model } from "../tower/model";
import { isWord, type Settings } from "../tower/settings";
import { button, poleName, selectField, textField } from "../ui/parts";
import { arranger } from "./arranger";

type End = "start" | "goal";

const RULES: [string, string][] = [
  ["classic", "Classic"],
  ["adjacent", "Adjacent: never A↔C"],
  ["clockwise", "Clockwise: A→B→C→A"],
];

let disksWithoutWords: string | undefined;

export function describePuzzle({ poles, rules, start, goal }: Settings): string {
  const end = (name: string, text: string | undefined): string =>
    text ? `, ${name} ${isWord(text) ? "a given state" : text.toUpperCase()}` : "";
  return `${poles ?? 3} poles, ${rules ?? "classic"} rules${end("from", start)}${end("to", goal)}`;
}

/** Poles, rules, start and goal. Any change goes back to move 0, since the solution is another. */
export function puzzleForm(model: Model): TemplateResult {
  const { settings, frame } = model;
  const change = (to: Settings): void => model.set({ ...to, m: undefined });
  const setEnd = (end: End, text: string): void => {
    const { start, goal }: Settings = { ...settings, [end]: text };
    // Words set n while there are any. A word that is typed and erased again must not leave its length behind.
    if (!isWord(settings.start) && !isWord(settings.goal)) disksWithoutWords = settings.n;
    disksWithoutWords ??= frame?.n.toString();
    const n = isWord(start) || isWord(goal) ? undefined : disksWithoutWords;
    change({ [end]: text || undefined, n });
  };
  const endEditor = (end: End, label: string): TemplateResult => {
    const word = frame?.[`${end}Word`];
    const shuffle = (): void =>
      setEnd(
        end,
        Array.from({ length: frame?.n ?? 0 }, () => poleName(Math.floor(Math.random() * (frame?.poles ?? 3)))).join(""),
      );
    const field = textField({
      id: end,
      label,
      value: settings[end] ?? "",
      placeholder: frame?.[`${end}Pole`],
      problem: model.problemWith(end),
      onInput: (text) => setEnd(end, text),
    });
    return html`<div class="column end">
      <div class="fields">${field}${button(html`Random<span class="unseen"> ${end}</span>`, shuffle, !!frame?.n, "beside")}</div>
      ${frame && word ? arranger(label, word, frame.poles, (text) => setEnd(end, text)) : nothing}
    </div>`;
  };
  const setPoles = (poles: string): void => change({ poles: poles || undefined });
  return html`<div class="column puzzle">
    <div class="fields">
      ${textField({ id: "poles", label: "Poles", value: settings.poles ?? "", placeholder: "3", problem: model.problemWith("poles"), onInput: setPoles })}
      ${selectField("rules", "Rules", RULES, settings.rules?.trim().toLowerCase() || "classic", (rules) => change({ rules }))}
    </div>
    <div class="fields">${endEditor("start", "Start")}${endEditor("goal", "Goal")}</div>
    <p class="note">Type one pole for a whole tower, or a letter for each disk, largest first: BCA has disk 3 on B.
      ${frame?.startWord ? "Or drag a disk, or choose it to send it on a pole." : nothing}</p>
  </div>`;
}
