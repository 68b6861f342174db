// Turns the JS values that callers pass into the text that Go reads. Go does the checking.
import { quote, refusal } from "./errors";
import type { Args } from "./protocol";

function kindOf(value: unknown): string {
  return value === null || value === undefined
    ? String(value)
    : Array.isArray(value)
      ? "an array"
      : `of type ${typeof value}`;
}

export function whole(field: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "string") {
    if (value.trim() === "")
      throw refusal("syntax", `The value of ${field} is empty. Give a whole number, such as 5.`, field);
    return value;
  }
  if (typeof value === "bigint") {
    // Decimal takes seconds for a million bits.
    return BigInt.asIntN(64, value) === value
      ? String(value)
      : `${value < 0n ? "-" : ""}0x${value.toString(16).replace("-", "")}`;
  }
  if (typeof value !== "number") {
    throw refusal("syntax", `The value of ${field} is ${kindOf(value)}. Give a string, a bigint or a number.`, field);
  }
  if (!Number.isInteger(value))
    throw refusal("syntax", `${value} is not a whole number. Give one for ${field}.`, field);
  if (!Number.isSafeInteger(value)) {
    throw refusal(
      "range",
      `${value} is past the safe integers, so it may have been rounded. Give ${field} as a string or a bigint.`,
      field,
    );
  }
  return String(value);
}

export function word(field: string, value: unknown): string {
  if (typeof value !== "string")
    throw refusal("syntax", `The value of ${field} is ${kindOf(value)}. Give a string.`, field);
  return value;
}

export function source(value: unknown): string | Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : word("text", value);
}

function list(field: string, value: unknown): string {
  return Array.isArray(value) ? value.join(",") : word(field, value);
}

const readers = {
  n: whole,
  poles: whole,
  rules: word,
  start: word,
  goal: word,
  after: whole,
  count: whole,
  names: list,
  columns: list,
};

/** Reads the puzzle's options and the extra ones named. Any other is an error. */
export function options(given: unknown, ...extra: (keyof typeof readers)[]): Args {
  const allowed: (keyof typeof readers)[] = ["poles", "rules", "start", "goal", ...extra];
  if (given === undefined || given === null) return {};
  if (typeof given !== "object" || Array.isArray(given)) {
    throw refusal("syntax", `The options are ${kindOf(given)}. Give an object, such as {goal: "C"}.`, "options");
  }
  const args: Args = {};
  for (const [key, value] of Object.entries(given)) {
    const name = allowed.find((known) => known === key);
    if (!name) throw refusal("syntax", `There is no option ${quote(key)}. Use ${allowed.join(", ")}.`, key);
    if (value !== undefined && value !== null) args[name] = readers[name](name, value);
  }
  return args;
}
