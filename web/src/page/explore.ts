import { html, nothing, type TemplateResult } from "lit";
import type { ViewName } from "../engine/frame";
import { isGame, shownViews, VIEWS } from "../tower/settings";
import { button, toggle } from "../ui/parts";
import type { Workbench } from "./panel";
import { PRESETS, type Preset } from "./presets";
import { puzzleForm } from "./puzzle-form";

/** What the Explore tab puts under the figure's controls: everything that is one click away. */
export class Explore {
  private formOpen = false;

  constructor(
    private readonly bench: Workbench,
    private readonly showViews: (views: ViewName[]) => void,
  ) {}

  render(): TemplateResult {
    const { model, player, stage } = this.bench.figure;
    const open = shownViews(model.settings);
    const view = (name: ViewName): TemplateResult =>
      toggle(name.charAt(0).toUpperCase() + name.slice(1), open.includes(name), () => {
        this.showViews(open.includes(name) ? open.filter((each) => each !== name) : [...open, name]);
        void this.reveal(name);
      });
    const start = ({ settings, views = [], plays }: Preset): void => {
      this.bench.open({ speed: undefined, ...settings() });
      this.showViews([...open, ...views]);
      if (plays) void player.play();
    };
    const playing = isGame(model.settings);
    // At the end of the solution there would be nothing left to take over.
    const togglePlay = (): void => {
      model.set(playing ? { mode: undefined } : { mode: "play", ...(!model.frame?.next && { m: undefined }) });
      stage.canvas.scrollIntoView({ block: "nearest" });
    };
    const toggleForm = (): void => {
      this.formOpen = !this.formOpen;
      this.bench.changed();
    };
    return html`<div class="column tools">
      <div class="toolbar">
        <div class="row small" role="group" aria-labelledby="why"><span id="why" class="note">Show why</span>${VIEWS.map(view)}</div>
        <div class="row small">
          ${toggle("Solve it yourself", playing, togglePlay)}
          <button type="button" aria-expanded=${this.formOpen} @click=${toggleForm}>Change the puzzle</button>
        </div>
      </div>
      ${this.formOpen ? puzzleForm(model) : nothing}
      <p class="row note">Start from ${PRESETS.map((preset) => button(preset.label, () => start(preset), true, "link"))}</p>
    </div>`;
  }

  /** A view that opens out of sight would look like a button that does nothing. */
  private async reveal(name: ViewName): Promise<void> {
    const { model, renderRoot } = this.bench.figure;
    await model.settled();
    await new Promise(requestAnimationFrame);
    const view = renderRoot.querySelector(`.view.${name}`);
    const top = view?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight * 0.6) view?.scrollIntoView({ block: "start" });
  }
}
