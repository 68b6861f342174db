import { html, nothing, type TemplateResult } from "lit";
import { button } from "./parts";

type Content = string | Promise<string>;

/** A sandbox drops downloads without a word, so this is the only sign that one may have been. */
const sandboxed: boolean = self.origin === "null" && (location.protocol !== "file:" || parent !== self);

/** Hands text and files to the user. Where the host denies that, it shows text to select. */
export class Outbox {
  private status = "";
  private failed = false;
  private text: string | undefined;
  private textShown = false;

  constructor(private readonly changed: () => void) {}

  copy(content: Content): Promise<void> {
    return this.hand(content, async (text) => {
      try {
        await navigator.clipboard.writeText(text);
        this.report("Copied.");
      } catch {
        this.report("The clipboard is not available here. Select the text and copy it.", text, true);
      }
    });
  }

  download(name: string, type: string, content: Content): Promise<void> {
    return this.hand(content, (text) => {
      save(name, new Blob([text], { type: `${type};charset=utf-8` }));
      if (sandboxed)
        this.report(`This site may block downloads. If so, copy this text into a file named ${name}.`, text, true);
      else this.report(`Downloaded ${name}.`, parent === self ? undefined : text);
    });
  }

  downloadImage(name: string, image: Blob): void {
    save(name, image);
    this.report(
      sandboxed
        ? "This site may block downloads. If so, take the SVG, which can be copied as text."
        : `Downloaded ${name}.`,
    );
  }

  clear(): void {
    if (this.status) this.report("");
  }

  private async hand(content: Content, deliver: (text: string) => void | Promise<void>): Promise<void> {
    try {
      // Safari allows the clipboard only within the click, so ready text must not wait.
      if (typeof content !== "string") this.report("Working…");
      await deliver(typeof content === "string" ? content : await content);
    } catch (cause) {
      this.report((cause as Error).message);
      this.failed = true;
    }
  }

  private report(status: string, text?: string, textShown = false): void {
    Object.assign(this, { status, text, textShown, failed: false });
    this.changed();
  }

  render(): TemplateResult {
    const { status, text } = this;
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const showText = (): void => this.report(status, text, true);
    return html`
      <p role="status" class=${!status ? "unseen" : this.failed ? "problem" : "note"}>
        ${status} ${text !== undefined && !this.textShown ? button("No file? Show it as text", showText, true, "link") : nothing}
      </p>
      ${this.textShown ? html`<textarea readonly rows="3" aria-label="Text to copy" .value=${text ?? ""} @focus=${selectAll}></textarea>` : nothing}`;
  }
}

function save(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
