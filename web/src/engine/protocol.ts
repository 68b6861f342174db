// The messages between the client and a runner, in a worker or on the same thread.

export type Args = Record<string, string | undefined>;

export interface Job {
  id: number;
  operation: string;
  args: Args;
  input: string | Uint8Array;
}

export type ToRunner = { wasm: string } | Job | { drop: number };

export interface Turn {
  id: number;
  json: string;
  output: Uint8Array<ArrayBuffer>;
  done: boolean;
}

export type FromRunner = Turn | { started: true } | { died: string };
