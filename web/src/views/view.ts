import type { TemplateResult } from "lit";
import type { Frame } from "../engine/frame";
import type { Model } from "../tower/model";

/** All that a view may do to its figure. */
export interface Host {
  model: Model;
  /** Asks for a render. */
  changed(): void;
  pause(): void;
  /** Keeps some disks bright and fades the rest; with none, all are bright again. */
  light(disks?: { smallest: number; largest: number }): void;
}

/** A view draws the data that Go made for it, and knows no other view. */
export interface View<Data = never> {
  title: string;
  render(data: Data, frame: Frame): TemplateResult;
  /** Called once its section is in the document. */
  rendered?(section: Element): void;
}

/** Stops playing and goes to a move. */
export function goTo(host: Host, m: string, step?: number): void {
  host.pause();
  host.model.goTo(step ? { m, step: BigInt(step) } : { m });
}

/** Stops playing and goes where Go says that a control leads. Returns what Go has to say instead, if anything. */
export async function jump(host: Host, by: string, value: string | number): Promise<string> {
  host.pause();
  try {
    return (await host.model.jump(by, value)).message ?? "";
  } catch (cause) {
    return (cause as Error).message;
  }
}
