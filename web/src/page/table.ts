import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client";
import type { HanoiError } from "../hanoi";
import { Outbox } from "../ui/outbox";
import { button, grouped, textField } from "../ui/parts";
import type { Panel, Workbench } from "./panel";
import { plot } from "./plot";
import { Task } from "./task";

/** TablePage in solver/internal/explain. */
interface TablePage {
  disks: number;
  poles: number;
  page: number;
  pages: number;
  rows: { n: number; cells: { moves: string; parked: number; proved: boolean; settled: boolean }[] }[];
  plotted: number[];
  lines: number[][];
}

/** The Table tab: T_p(n), the fewest moves known for n disks on p poles. */
export class TablePanel implements Panel {
  private readonly size = { n: "20", poles: "7" };
  private readonly task: Task;
  private readonly outbox: Outbox;
  private table: TablePage | undefined;
  private error: HanoiError | undefined;

  constructor(private readonly bench: Workbench) {
    this.task = new Task(bench.changed);
    this.outbox = new Outbox(bench.changed);
  }

  setActive(active: boolean): void {
    if (active && !this.table) this.load(0);
  }

  private load(page: number): void {
    void this.task.run(
      (options) => ask<TablePage>("table", { ...this.size, page: String(page) }, options),
      (reply, error) => {
        this.error = error;
        this.table = reply?.result ?? this.table;
      },
    );
  }

  render(): TemplateResult {
    const { table, error } = this;
    const field = (name: "n" | "poles", label: string): TemplateResult => {
      const onInput = (text: string): void => {
        this.size[name] = text;
        this.load(0);
      };
      const problem = error && (error.field ?? "n") === name ? error.message : undefined;
      return textField({ id: `most-${name}`, label, value: this.size[name], problem, onInput });
    };
    return html`<section class="panel column" aria-label="Table">
      <h2>The fewest moves, T<sub>p</sub>(n)</h2>
      <p class="note">For n disks on p poles, Frame and Stewart park k disks, move the rest with one pole fewer, and put the k back. Choose a cell to watch that solution.</p>
      <div class="fields">${field("n", "Largest n")}${field("poles", "Largest p")}</div>
      ${table?.rows.length ? html`${plot(table.plotted, table.lines)}${this.grid(table)}${this.tools(table)}` : nothing}
    </section>`;
  }

  private grid({ rows }: TablePage): TemplateResult {
    const { frame } = this.bench.figure.model;
    const watch = (n: number, poles: number) => (): void => {
      this.bench.open({ n: String(n), poles: String(poles) });
      void this.bench.figure.player.play();
    };
    const row = ({ n, cells }: TablePage["rows"][number]): TemplateResult =>
      html`<tr><th scope="row">${grouped(n)}</th>${cells.map(
        ({ moves, parked, proved, settled }, i) => html`<td class=${settled ? "settled" : ""}>
        <button type="button" aria-current=${frame?.n === n && frame.poles === i + 3} @click=${watch(n, i + 3)}>
          ${moves}<span class="star">${proved ? "" : "*"}</span> <small>k=${grouped(parked)}</small>
        </button></td>`,
      )}</tr>`;
    return html`<div class="sheet"><table>
        <thead><tr><th scope="col">n</th>${rows[0]?.cells.map((_, i) => html`<th scope="col">${i + 3} poles</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table></div>
      <p class="note">k is the best split. A <span class="settled">shaded</span> cell has settled at 2n − 1: with more poles than disks, further poles do not help. A value marked * is only the best known; the others are proved shortest.</p>`;
  }

  private tools({ page, pages, disks, poles }: TablePage): TemplateResult {
    const to = (label: string, target: number): TemplateResult =>
      button(label, () => this.load(target), target !== page && target >= 0 && target < pages);
    const download = (): void => {
      const answer = ask("tableFile", { n: String(disks), poles: String(poles) });
      void this.outbox.download(
        "hanoi-table.csv",
        "text/csv",
        answer.then(({ output }) => output),
      );
    };
    return html`<div class="row small">
        ${pages > 1 ? [to("Top rows", 0), to("Earlier", page - 1), to("Later", page + 1), to("Bottom rows", pages - 1)] : nothing}
        ${button("Download CSV", download)}
      </div>
      ${this.outbox.render()}`;
  }
}
