import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client";
import type { Args } from "../engine/protocol";
import type { Checked, HanoiError } from "../hanoi";
import { disksField } from "../tower/controls";
import type { Replay } from "../tower/model";
import { NO_POSITION, puzzleArgs } from "../tower/settings";
import { button, grouped, moveText, textField } from "../ui/parts";
import { type Aside, LineList } from "./line-list";
import type { Panel, Workbench } from "./panel";
import { describePuzzle, puzzleForm } from "./puzzle-form";
import { Source } from "./source";
import { Task } from "./task";

const EXAMPLE = "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\nMove disk 3 from A to B\n";

/** The Check tab: a program's list of moves, its verdict, and the figure replaying it. */
export class CheckPanel implements Panel {
  private readonly source: Source;
  private readonly list: LineList;
  private readonly task: Task;
  private readonly reading = { names: "", columns: "" };
  private active = false;
  /** The puzzle of the latest check, to tell when it must be done again. */
  private puzzle = "";
  private checks = 0;
  private result: Checked | undefined;
  private replay: Replay | undefined;
  private error: Pick<HanoiError, "message" | "field" | "line"> | undefined;

  constructor(private readonly bench: Workbench) {
    const { changed, figure } = bench;
    const { model } = figure;
    this.source = new Source("Your program’s output", EXAMPLE, () => this.edited(), changed);
    this.list = new LineList(this.source, (line) => this.goToLine(line), changed);
    this.task = new Task(changed);
    model.listen((change) => {
      if (!this.active) return;
      if (this.puzzle !== JSON.stringify(puzzleArgs(model.settings))) this.check();
      const { frame, replay } = model;
      if (change && frame && replay) this.list.mark((!frame.next && this.result?.line) || frame.line);
    });
  }

  setActive(active: boolean): void {
    const { model } = this.bench.figure;
    this.active = active;
    if (active && this.puzzle !== JSON.stringify(puzzleArgs(model.settings))) this.check();
    else model.follow(active ? this.replay : undefined);
  }

  private edited(): void {
    if (this.source.text === EXAMPLE) this.bench.figure.model.set({ ...NO_POSITION, n: "3" });
    this.check();
  }

  private check(): void {
    const { model, player } = this.bench.figure;
    const puzzle = puzzleArgs(model.settings);
    const name = String(++this.checks);
    const args: Args = { ...puzzle, ...this.reading, replay: name };
    const input = this.source.text;
    this.puzzle = JSON.stringify(puzzle);
    this.result = this.error = this.replay = undefined;
    this.task.cancel();
    this.list.mark(undefined);
    player.pause();
    model.follow(undefined);
    if (input.trim() === "") return;
    void this.task.run(
      (options) => ask<Checked>("check", args, { ...options, input }),
      (reply, error) => {
        this.error = error;
        this.result = reply?.result;
        this.list.mark(error?.line);
        if (!this.result) return;
        const { goal, disk, hint } = this.result;
        this.replay = { name, goal, m: "end", ending: { disk, hint }, reload: () => ask("check", args, { input }) };
        if (this.active) model.follow(this.replay);
      },
    );
  }

  private goToLine(line: number): void {
    const { model, player } = this.bench.figure;
    player.pause();
    if (model.replay) void model.jump("line", line);
  }

  private readonly aside = (line: number): Aside | undefined => {
    const { result, error } = this;
    if (line === error?.line) return { text: "not read", kind: "problem" };
    if (line === result?.line) return { text: "illegal", kind: "problem" };
    if (line === result?.wasted?.line) return { text: "first wasted move", kind: "problem" };
    return undefined;
  };

  render(): TemplateResult {
    const { source, result, error } = this;
    const { model } = this.bench.figure;
    const option = (id: "names" | "columns", label: string, placeholder: string): TemplateResult => {
      const onInput = (text: string): void => {
        this.reading[id] = text;
        this.check();
      };
      return textField({ id, label, placeholder, value: this.reading[id], onInput });
    };
    const cancelled = (): void => {
      this.error = { message: "Cancelled. Change the text to start again." };
    };
    // The puzzle's own faults stand beside their fields.
    const problem =
      error &&
      error.message !== model.error?.message &&
      `${error.line ? `Line ${grouped(error.line)}: ` : ""}${error.message}`;
    return html`<section class="panel column" aria-label="Check" @dragover=${source.drop} @drop=${source.drop}>
      <h2>Check a program’s moves</h2>
      <p class="note">Paste the output as it is, in any wording or language, and say how many disks it is for.</p>
      <div class="fields">${disksField(model, { m: undefined })}</div>
      <details><summary>The puzzle: ${describePuzzle(model.settings)}</summary>${puzzleForm(model)}</details>
      ${source.render()} ${this.task.render(cancelled)}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <div role="status">${result ? this.verdict(result) : nothing}</div>
      ${source.text ? this.list.render("The list, line by line", this.aside) : nothing}
      <details><summary>How the list is read: names and columns</summary><div class="fields">
        ${option("names", "Names, in the order of the poles", "left,middle,right")}${option("columns", "Columns", "disk,from,to")}
      </div></details>
    </section>`;
  }

  private verdict({ verdict, summary, hint, wasted, reading, notes }: Checked): TemplateResult {
    const { model } = this.bench.figure;
    const note = ({ line, message }: Checked["notes"][number]): TemplateResult =>
      html`<p class="small">${line ? `Line ${grouped(line)}: ` : ""}${message}</p>`;
    const lineNotes = notes.filter(({ line }) => line > 0);
    return html`<div class="verdict column ${verdict}">
      <p><b>${summary}</b></p>
      ${hint ? html`<p>The best move from there is ${moveText(hint)}.</p>` : nothing}
      ${notes.filter(({ line }) => line === 0).map(note)}
      ${wasted ? html`<p>${button("Go to the first wasted move", () => model.act({ m: String(wasted.move) }), true, "link")}</p>` : nothing}
      <p class="note">${reading}</p>
      ${lineNotes.length > 0 ? html`<details><summary>Notes on single lines (${lineNotes.length})</summary>${lineNotes.map(note)}</details>` : nothing}
    </div>`;
  }
}
