// The result of the operation "frame". solver/engine/frame.go documents each field.
import type { Move } from "../hanoi";

export interface Stack {
  count: number;
  disks: number[];
  top: number[];
}

export interface Score {
  played: string;
  made: number;
  solved: boolean;
  best?: string;
  briefBest: string;
  proved: boolean;
  remaining?: string;
  fewest: boolean;
  wasted?: string;
  hint?: Move;
}

export type ViewName = "moves" | "recursion" | "binary" | "graph" | "time";

/** Each view knows the shape of its own data. */
export interface Frame extends Partial<Record<ViewName, object>> {
  n: number;
  poles: number;
  rules: string;
  arrows: string[];
  startPole: string;
  goalPole: string;
  startWord: string;
  goalWord: string;
  proved: boolean;
  endsOnB: boolean;
  m: string;
  decimal: string | null;
  briefM: string;
  briefTotal: string;
  briefBest: string;
  share: number;
  stops: number;
  everyMove: boolean;
  last: Move | null;
  next: Move | null;
  word: string;
  stacks: Stack[];
  goalStacks?: Stack[];
  game?: Score;
  line?: number;
}
