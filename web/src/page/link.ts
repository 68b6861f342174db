// The page's state as the text after # or ?. Stored links depend on this staying readable.
import type { Model } from "../tower/model";
import { isGame, isOn, NAMES, type Name } from "../tower/settings";

const KEYS = [...NAMES, "tab", "embed"] as const;

export type Params = { [key in Name | "tab" | "embed"]?: string | undefined };

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Unlike URLSearchParams, this leaves a plus alone: it is part of 2^10+100. Other names are the host's. */
export function parseParams(text: string): Params {
  const params: Params = {};
  for (const pair of text.replace(/^[#?]/, "").split("&")) {
    const [name, ...value] = pair.split("=");
    const key = KEYS.find((known) => known === name);
    if (key) params[key] = decode(value.join("="));
  }
  return params;
}

/** The result holds nothing that HTML, Markdown or a chat program would take for markup. */
export function formatParams(params: Params): string {
  const encode = (value: string): string =>
    encodeURIComponent(value)
      .replace(/[!'()*~]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)
      .replace(/%2C|%2B|%2F/g, decodeURIComponent);
  const order = ["n", "m", ...KEYS.filter((key) => key !== "n" && key !== "m")] as const;
  return order.flatMap((key) => (params[key] === undefined ? [] : [`${key}=${encode(params[key])}`])).join("&");
}

/** The query without the page's own names, which the fragment would fail to override by leaving them out. */
function foreignQuery(search: string): string {
  const rest = search
    .slice(1)
    .split("&")
    .filter((pair) => pair && Object.keys(parseParams(pair)).length === 0);
  return rest.length > 0 ? `?${rest.join("&")}` : "";
}

export function linkTo(params: Params): string {
  return `${location.href.replace(/[?#].*/s, "")}${foreignQuery(location.search)}#${formatParams(params)}`;
}

/** The figure that is on show, with its defaults left out. */
export function figureParams({ frame, shown, settings, replay }: Model): Params {
  if (!frame) return {};
  const word = (text: string | undefined): string | undefined => text?.trim().toUpperCase() || undefined;
  const game = isGame(shown) && !replay;
  return {
    n: String(frame.n),
    m: replay ? "0" : frame.m,
    poles: frame.poles === 3 ? undefined : String(frame.poles),
    rules: frame.rules === "classic" ? undefined : frame.rules,
    start: word(shown.start),
    goal: word(shown.goal),
    mode: game ? "play" : undefined,
    played: frame.game?.played || undefined,
    assisted: game && isOn(settings.assisted) ? "1" : undefined,
    speed: settings.speed || undefined,
    theme: settings.theme || undefined,
  };
}
