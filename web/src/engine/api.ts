// The public functions, and the entry point of hanoi.mjs. hanoi.d.ts documents them.
import type * as Public from "../hanoi";
import { ask } from "./client";
import * as read from "./inputs";

export const version: string = VERSION;

export const solve: typeof Public.solve = async (n, m, options) => {
  const args = { ...read.options(options), n: read.whole("n", n), m: read.whole("m", m) };
  return (await ask<Public.Solved>("solve", args)).result;
};

export const judge: typeof Public.judge = async (text) => {
  const { result, output } = await ask<Omit<Public.Judged, "output">>("judge", {}, { input: read.source(text) });
  return { output, ...result };
};

export const moves: typeof Public.moves = async (n, options) => {
  const args = { ...read.options(options, "after", "count"), n: read.whole("n", n) };
  const { disks, poles } = (await ask<{ disks: number[]; poles: string }>("moves", args)).result;
  return disks.map((disk, i) => ({ disk, from: poles.charAt(2 * i), to: poles.charAt(2 * i + 1) }));
};

export const find: typeof Public.find = async (state, options) => {
  const args = { ...read.options(options, "n"), state: read.word("state", state) };
  return (await ask<Public.Found>("find", args)).result;
};

export const check: typeof Public.check = async (n, text, options) => {
  const args = { ...read.options(options, "names", "columns"), n: read.whole("n", n) };
  return (await ask<Public.Checked>("check", args, { input: read.source(text) })).result;
};
