import { type CSSResult, LitElement, type TemplateResult, unsafeCSS } from "lit";
import { quote, refusal } from "../engine/errors";
import { whole } from "../engine/inputs";
import type { HanoiError, HanoiEvents, Position, Solved, Whole } from "../hanoi";
import { readerPrefersDark, sharedStyles } from "../ui/theme";
import { viewStyles } from "../views/styles";
import { Figure } from "./figure";
import figureStyles from "./figure.css";
import { type Change, isPlain } from "./model";
import { isFlag, isGame, isOn, NAMES, type Name, POSITION, type Settings } from "./settings";

/** The page's way into a figure. A symbol keeps it out of the public contract. */
export const inside: unique symbol = Symbol();

/** <hanoi-tower>: the attributes, properties, methods and events of HanoiTower in hanoi.d.ts. */
export class TowerElement extends LitElement {
  static override styles: CSSResult[] = [...sharedStyles, unsafeCSS(figureStyles), viewStyles];

  static override get observedAttributes(): string[] {
    TowerElement.finalize(); // Lit readies the styles here
    return [...NAMES];
  }

  static {
    for (const name of NAMES) {
      Object.defineProperty(TowerElement.prototype, name, {
        get(this: TowerElement): string | boolean | null {
          const text = this.getAttribute(name);
          return isFlag(name) ? isOn(text ?? undefined) : text;
        },
        set(this: TowerElement, value: unknown): void {
          const text = isFlag(name) ? (value ? "" : undefined) : attributeText(name, value);
          if (text === undefined) this.removeAttribute(name);
          else this.setAttribute(name, text);
        },
      });
    }
  }

  readonly [inside]: Figure;
  private readonly near = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.ready,
    {
      rootMargin: "400px",
    },
  );
  private readonly inSight = new IntersectionObserver((entries) =>
    this.setVisible(entries.at(-1)?.isIntersecting ?? false),
  );
  private visible = false;
  private autoplayDue = false;
  private mirrored: Settings = {};
  private mirroring = false;
  private reportedProblem: HanoiError | undefined;
  private reportedPosition: unknown[] = [];

  constructor() {
    super();
    this[inside] = new Figure(this.attachShadow({ mode: "open" }), () => this.requestUpdate());
    this[inside].model.listen((change) => this.report(change));
  }

  get ready(): Promise<void> {
    const { model, stage } = this[inside];
    return model.settled().then(async () => {
      if (!this.isConnected) return;
      await this.updateComplete;
      stage.restyle();
      stage.measure();
      if (this.visible) stage.drawNow();
    });
  }

  get position(): Position | null {
    const { frame } = this[inside].model;
    if (!frame) return null;
    const { n, decimal, stacks, last, next } = frame;
    return {
      n,
      m: decimal,
      counts: stacks.map((stack) => stack.count),
      last: last && { ...last },
      next: next && { ...next },
    };
  }

  solve(): Promise<Solved> {
    return this[inside].solve();
  }

  play(): void {
    void this[inside].player.play();
  }

  pause(): void {
    this.autoplayDue = false;
    this[inside].player.pause();
  }

  async step(k: Whole = 1): Promise<void> {
    const text = typeof k === "bigint" ? String(k) : (whole("k", k) ?? "1");
    if (!/^[+-]?\d+$/.test(text))
      throw refusal("syntax", `${quote(text)} is not a number of moves. Give digits, with a minus to go back.`, "k");
    this.pause();
    const { model, game } = this[inside];
    const step = BigInt(text);
    if (!isGame(model.settings)) model.act({ step });
    else if (step < 0n) game.undo(-Number(step));
    else if (step > 0n) model.act({ finish: Math.min(Number(step), 2 ** 30) });
    await this.ready;
  }

  override attributeChangedCallback(name: Name, _old: string | null, value: string | null): void {
    if (this.mirroring) return;
    const { model, player } = this[inside];
    // A new position stops the player, and autoplay starts it again.
    this.autoplayDue ||= player.playing && isOn(model.settings.autoplay) && POSITION.some((each) => each === name);
    model.set({ [name]: value ?? undefined });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property that was set before the script ran would hide its accessor.
    const early = this as unknown as Record<Name, unknown>;
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = early[name];
      delete early[name];
      early[name] = value;
    }
    this.near.observe(this);
    this.inSight.observe(this);
    this[inside].stage.connect();
    readerPrefersDark.addEventListener("change", this.retheme);
    document.addEventListener("slidechanged", this.followSlides);
    this.retheme();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.near.disconnect();
    this.inSight.disconnect();
    this.setVisible(false);
    this[inside].stage.disconnect();
    readerPrefersDark.removeEventListener("change", this.retheme);
    document.removeEventListener("slidechanged", this.followSlides);
  }

  protected override render(): TemplateResult {
    return this[inside].render();
  }

  protected override updated(): void {
    this[inside].views.rendered(this.renderRoot);
  }

  private readonly retheme = (): void => this.requestUpdate();

  /** reveal.js may leave a past slide in place, only transparent, so the figure cannot tell by looking. */
  private readonly followSlides = (event: Event & { previousSlide?: Element; currentSlide?: Element }): void => {
    if (event.currentSlide?.contains(this)) {
      this.autoplayDue = isOn(this[inside].model.settings.autoplay);
      this.startAutoplay();
    } else if (event.previousSlide?.contains(this)) {
      this.pause();
      (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
    }
  };

  private setVisible(visible: boolean): void {
    this.visible = visible;
    this[inside].stage.setVisible(visible);
    this[inside].player.setVisible(visible);
    this.startAutoplay();
  }

  /** Autoplay waits until there is something to see, and someone to see it. */
  private startAutoplay(): void {
    const { model, player } = this[inside];
    if (!this.autoplayDue || !this.visible || !model.frame || model.busy || model.error) return;
    if (this.closest("[hidden]") || frameElement?.closest("[hidden]")) return;
    this.autoplayDue = false;
    if (!model.frame.game) void player.play();
  }

  /** Mirrors the settings in the attributes, and tells the host what is new. */
  private report(change: Change | undefined): void {
    const { model, problem } = this[inside];
    const { settings, shown, frame, replay } = model;
    this.mirror();
    if (problem && problem.message !== this.reportedProblem?.message && !(model.busy && !change) && (frame || change)) {
      this.reportedProblem = problem;
      this.emit("hanoi-error", { code: problem.code, message: problem.message });
    }
    if (!problem) this.reportedProblem = undefined;
    if (change && frame) {
      const position = [...POSITION.map((name) => (name === "m" ? frame.m : shown[name])), replay];
      const moved = position.some((value, i) => value !== this.reportedPosition[i]);
      this.reportedPosition = position;
      if (moved) this.emit("hanoi-change", this.position as Position);
      if (moved && frame.game?.solved && !isPlain(change.action) && frame.game.made > 0 && !change.action.undo) {
        this.emit("hanoi-solved", {
          moves: frame.game.made,
          best: frame.game.best as string,
          assisted: isOn(settings.assisted),
        });
      }
    }
    this.startAutoplay();
  }

  private mirror(): void {
    const { model, player } = this[inside];
    const [before, now] = [this.mirrored, model.settings];
    this.mirrored = now;
    this.mirroring = true;
    for (const name of NAMES.filter((name) => now[name] !== before[name])) {
      const value = now[name];
      if (value === undefined) this.removeAttribute(name);
      else if (value !== this.getAttribute(name)) this.setAttribute(name, value);
    }
    this.mirroring = false;
    if (isOn(now.autoplay) !== isOn(before.autoplay)) {
      this.autoplayDue = isOn(now.autoplay);
      if (!this.autoplayDue) player.pause();
    }
  }

  private emit<Type extends keyof HanoiEvents>(type: Type, detail: HanoiEvents[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** Throws for a Number that may have been rounded, as the functions do. */
function attributeText(name: Name, value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  const big = typeof value === "bigint" || (name === "m" && Number.isInteger(value));
  return big ? whole(name, value) : String(value);
}
