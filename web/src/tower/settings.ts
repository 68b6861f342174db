// The one table of a figure's attributes. The page's URL uses the same names.
import { quote, refusal } from "../engine/errors";
import type { ViewName } from "../engine/frame";
import type { Args } from "../engine/protocol";
import type { HanoiError } from "../hanoi";

export const PUZZLE = ["n", "poles", "rules", "start", "goal"] as const;
/** The settings that say where the disks are. */
export const POSITION = [...PUZZLE, "m", "mode", "played"] as const;
/** These are on when present. */
const FLAGS = ["autoplay", "assisted"] as const;
export const NAMES = [...POSITION, "show", "speed", "theme", ...FLAGS] as const;

export type Name = (typeof NAMES)[number];
/** As typed. Only Go reads the numbers and states. */
export type Settings = { [name in Name]?: string | undefined };

/** The change that puts every setting of the position back to its default. */
export const NO_POSITION: Settings = Object.fromEntries(POSITION.map((name) => [name, undefined]));

export const VIEWS: readonly ViewName[] = ["moves", "recursion", "binary", "graph", "time"];
export const PARTS: readonly string[] = ["inputs", "controls", "counts", ...VIEWS];
export const DEFAULT_SHOW = "controls counts";
export const DEFAULT_DISKS = "6";
const DEFAULT_SPEED = 2;
const MOST_SPEED = 1e100;

export function isFlag(name: Name): boolean {
  return FLAGS.some((flag) => flag === name);
}

export function isOn(flag: string | undefined): boolean {
  return flag !== undefined && !/^(0|false|no|off)$/i.test(flag.trim());
}

/** Whether a start or goal is a state's word, which sets n, rather than one pole. */
export function isWord(text: string | undefined): boolean {
  return (text?.trim().length ?? 0) > 1;
}

export function puzzleArgs({ n, poles, rules, start, goal }: Settings): Args {
  return { n: n ?? (isWord(start) || isWord(goal) ? undefined : DEFAULT_DISKS), poles, rules, start, goal };
}

/** The change that editing Disks makes: a state of another length cannot stay. */
export function withDisks(n: string, { start, goal }: Settings): Settings {
  return { n, start: isWord(start) ? undefined : start, goal: isWord(goal) ? undefined : goal };
}

export function shownParts({ show = DEFAULT_SHOW }: Settings): string[] {
  return show
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean);
}

export function shownViews(settings: Settings): ViewName[] {
  const parts = shownParts(settings);
  return VIEWS.filter((view) => parts.includes(view));
}

export function isGame({ mode }: Settings): boolean {
  return mode?.trim().toLowerCase() === "play";
}

function isSpeed(text: string | undefined): boolean {
  return Number(text) > 0 && Number(text) <= MOST_SPEED;
}

export function speedOf({ speed }: Settings): number {
  return isSpeed(speed) ? Number(speed) : DEFAULT_SPEED;
}

/** What is wrong with the settings that Go never sees. The figure goes on with their defaults. */
export function displayProblem(settings: Settings): HanoiError | undefined {
  const wrong = (name: Name, text: string, fix: string): HanoiError =>
    refusal("syntax", `${quote(text)} is not a value of ${name}. Use ${fix}.`, name);
  const { mode = "", theme = "", speed = "" } = settings;
  const part = shownParts(settings).find((name) => !PARTS.includes(name));
  if (part) return wrong("show", part, `any of ${PARTS.join(", ")}`);
  if (!/^(watch|play|)$/i.test(mode.trim())) return wrong("mode", mode, "watch or play");
  if (!/^(light|dark|)$/i.test(theme.trim())) return wrong("theme", theme, "light or dark");
  if (speed && !isSpeed(speed)) return wrong("speed", speed, "a number of moves a second, such as 0.5 or 20");
  return undefined;
}
