import type { Game } from "./game";
import type { Action, Model } from "./model";
import type { Player } from "./player";

interface Figure {
  model: Model;
  player: Player;
  game: Game;
  renderRoot: ParentNode;
}

const WATCH_KEYS: Record<string, Action> = {
  ArrowLeft: { step: -1n },
  ArrowRight: { step: 1n },
  PageUp: { step: -1n },
  PageDown: { step: 1n },
  Home: { m: "0" },
  End: { m: "end" },
};

/** Acts on a key, and keeps from the host every key that the figure or one of its controls uses. */
export function handleKey(event: KeyboardEvent, figure: Figure): void {
  const target = event.composedPath()[0] as Element;
  const usedByControl =
    // A clicker sends Page Up and Page Down, and must work wherever the focus was left.
    (target.matches("select, textarea, input:not(.player *)") && !event.key.startsWith("Page")) ||
    (target.matches("button, summary") && (event.key === " " || event.key === "Enter")) ||
    (target.closest(".scrolls, .player input") && /^Arrow(Up|Down)$/.test(event.key));
  if (usedByControl) {
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
    return;
  }
  const command = figure.model.frame?.game ? gameCommand(event, target, figure) : watchCommand(event, figure);
  if (!command || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}

function watchCommand({ key, ctrlKey, metaKey }: KeyboardEvent, { model, player }: Figure): (() => void) | undefined {
  const action = WATCH_KEYS[key];
  if (ctrlKey || metaKey) return undefined;
  if (key === " ") return () => player.toggle();
  if (!action) return undefined;
  return () => {
    player.pause();
    model.act({ ...action });
  };
}

function gameCommand(event: KeyboardEvent, target: Element, { game, renderRoot }: Figure): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const poles = [...renderRoot.querySelectorAll<HTMLElement>("button.pole")];
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) return () => void game.redo();
    return key === "z" ? () => game.undo() : undefined;
  }
  if (key === "escape" && game.held !== undefined) return () => game.putBack();
  if (key === "backspace" || key === "pageup") return () => game.undo();
  if (key === "pagedown") return () => void game.redo();
  if (key === "arrowleft" || key === "arrowright") {
    const next = poles.indexOf(target as HTMLElement) + (key === "arrowleft" ? -1 : 1);
    return () => poles.at(next % poles.length)?.focus();
  }
  const pole = /^[1-9]$/.test(key) ? Number(key) - 1 : /^[a-z]$/.test(key) ? key.charCodeAt(0) - 97 : poles.length;
  return pole < poles.length ? () => game.choose(pole) : undefined;
}
