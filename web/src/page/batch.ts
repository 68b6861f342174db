import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client";
import type { Remark } from "../hanoi";
import { Outbox } from "../ui/outbox";
import { button, counted, grouped } from "../ui/parts";
import { type Aside, LineList } from "./line-list";
import type { Panel, Workbench } from "./panel";
import { Source } from "./source";
import { Task } from "./task";

const EXAMPLE = "3 5\n64 2\n8 45\n0 0\n";
const LISTED_ERRORS = 3;

interface Answers {
  output: string;
  /** The answer for each line of the source that has one, by its number. */
  byLine: string[];
  cases: number;
  notes: Remark[];
  errors: Remark[];
}

/** The Batch tab: a judge file, with each answer beside its line. */
export class BatchPanel implements Panel {
  private readonly source: Source;
  private readonly list: LineList;
  private readonly task: Task;
  private readonly outbox: Outbox;
  private answers: Answers | undefined;
  private problem = "";

  constructor(private readonly bench: Workbench) {
    const { changed } = bench;
    this.source = new Source("Judge file: a line “n m” for each case", EXAMPLE, () => this.answer(), changed);
    this.list = new LineList(this.source, (line) => void this.draw(line), changed);
    this.task = new Task(changed);
    this.outbox = new Outbox(changed);
  }

  private answer(): void {
    this.answers = undefined;
    this.problem = "";
    this.outbox.clear();
    this.list.mark(undefined);
    void this.task.run(
      (options) =>
        ask<Pick<Answers, "notes" | "errors"> & { lines?: number[] }>(
          "judge",
          { lines: "yes" },
          { ...options, input: this.source.text },
        ),
      (reply, error) => {
        this.problem = error?.message ?? "";
        if (!reply) return;
        const { lines = [], notes, errors } = reply.result;
        const { output } = reply;
        const byLine: string[] = [];
        for (const [i, answer] of output.split("\n", lines.length).entries()) byLine[lines[i] as number] = answer;
        this.answers = { output, byLine, cases: lines.length, notes, errors };
      },
    );
  }

  private async draw(line: number): Promise<void> {
    const aside = this.aside(line);
    this.problem = aside?.kind === "problem" ? `Line ${grouped(line)}: ${aside.text}` : "";
    if (aside?.kind !== "answer") return;
    const { n, m } = (await ask<{ n: number; m: string }>("judgeLine", { line: this.source.line(line) })).result;
    this.bench.open({ n: String(n), m });
  }

  private readonly aside = (line: number): Aside | undefined => {
    const { byLine = [], notes = [], errors = [] } = this.answers ?? {};
    const answer = byLine[line];
    if (answer) return { text: answer, kind: "answer" };
    const kind = answer === undefined ? "note" : "problem";
    const remark = (kind === "note" ? notes : errors).find((each) => each.line === line);
    return remark && { text: remark.message, kind };
  };

  render(): TemplateResult {
    const { source } = this;
    const cancelled = (): void => {
      this.problem = "Cancelled. Change the text to start again.";
    };
    return html`<section class="panel column" aria-label="Batch" @dragover=${source.drop} @drop=${source.drop}>
      <h2>Answer a judge file</h2>
      <p class="note">Each answer is the number of disks on A, B and C after move m, as Jutge P52637 and UVa 254 ask. Choose a line to draw it.</p>
      ${source.render()} ${this.task.render(cancelled)}
      ${source.text ? this.list.render("Cases and their answers", this.aside) : nothing}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      <div class="column" role="status">${source.text && this.answers ? this.summary(this.answers) : nothing}</div>
      ${this.answers?.cases ? this.exports(this.answers.output) : nothing}
    </section>`;
  }

  private summary({ cases, notes, errors }: Answers): TemplateResult {
    const remark =
      (kind: string) =>
      ({ line, message }: Remark) =>
        html`<p class=${kind}>Line ${grouped(line)}: ${message}</p>`;
    return html`
      <p><b>${counted(cases - errors.length, "answer")}${errors.length > 0 ? ` and ${counted(errors.length, "bad line")}` : ""}.</b></p>
      ${errors.slice(0, LISTED_ERRORS).map(remark("problem"))} ${notes.map(remark("note"))}`;
  }

  private exports(output: string): TemplateResult {
    return html`<div class="row small">
        ${button("Copy the answers", () => void this.outbox.copy(output))}
        ${button("Download the answers", () => void this.outbox.download("answers.txt", "text/plain", output))}
      </div>
      ${this.outbox.render()}`;
  }
}
