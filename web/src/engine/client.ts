// The one engine that all figures share: a worker where the host allows one, else this thread.
import type { HanoiError } from "../hanoi";
import { checkFileSize, refusal } from "./errors";
import type { Args, FromRunner, Job, ToRunner, Turn } from "./protocol";
import { createRunner } from "./runner";

interface AskOptions {
  input?: string | Uint8Array;
  signal?: AbortSignal;
  /** Called while long work runs, with 0 where its progress cannot be told. */
  onProgress?: (share: number) => void;
}

export interface Answer<Result> {
  result: Result;
  /** The file that the operation wrote, if any. */
  output: string;
}

interface Request {
  job: Job;
  deaths: number;
  onProgress: AskOptions["onProgress"];
  resolve(answer: Answer<never>): void;
  reject(cause: unknown): void;
}

interface Host {
  send(message: ToRunner): void;
  worker?: Worker;
  started?: boolean;
}

const MOST_DEATHS = 3;
const WATCH_MS = 500;

const requests = new Map<number, Request>();
let lastId = 0;
let host: Host | undefined;
let workersFail = typeof Worker === "undefined";
let watchdog: ReturnType<typeof setTimeout> | undefined;
let silentTicks = 0;
/** Doubles whenever a worker is given up on, in case it was only slow. */
let patience = 5;

/** Sends one operation of solver/engine to the engine, which it starts if need be. */
export function ask<Result>(operation: string, args: Args, options: AskOptions = {}): Promise<Answer<Result>> {
  const { input = "", signal, onProgress } = options;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    checkFileSize(input.length);
    const job: Job = { id: ++lastId, operation, args: bounded(args), input };
    signal?.addEventListener("abort", () => {
      if (requests.delete(job.id)) host?.send({ drop: job.id });
      reject(signal.reason);
    });
    requests.set(job.id, { job, deaths: 0, onProgress, resolve, reject });
    if (host) host.send(job);
    else startHost();
    watch();
  });
}

function bounded(args: Args): Args {
  for (const [name, value] of Object.entries(args)) {
    if (value && value.length > LIMITS.argumentChars) {
      throw refusal(
        "limit",
        `The value of ${name} is too long. No puzzle needs more than a million letters or digits.`,
        name,
      );
    }
  }
  return args;
}

function startHost(): void {
  const receive = (message: FromRunner): void => {
    if (host !== fresh) return;
    silentTicks = 0;
    if ("died" in message) replaceHost(message.died);
    else if ("started" in message) fresh.started = true;
    else deliver(message);
  };
  // On this thread too, an answer never comes before ask has returned.
  const run = (): Host => {
    const runner = createRunner(receive);
    return { send: (message) => queueMicrotask(() => runner(message)) };
  };
  const fresh: Host = (!workersFail && startWorker(receive)) || run();
  host = fresh;
  silentTicks = 0;
  fresh.send({ wasm: PACKED_WASM });
  for (const { job } of requests.values()) fresh.send(job);
}

/** Only a classic worker from a blob starts from file:// and in a sandbox. */
function startWorker(receive: (message: FromRunner) => void): Host | undefined {
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    worker.onmessage = (event: MessageEvent<FromRunner>): void => receive(event.data);
    // A policy that forbids workers is reported here, not thrown.
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      receive({ died: event.message ?? "the worker failed" });
    };
    return { worker, send: (message) => worker.postMessage(message) };
  } catch {
    workersFail = true;
    return undefined;
  }
}

function deliver({ id, json, output, done }: Turn): void {
  const request = requests.get(id);
  if (!request) return;
  const reply = JSON.parse(json) as { result: never; error?: HanoiError; progress: number };
  if (!done) {
    request.onProgress?.(reply.progress);
    return;
  }
  requests.delete(id);
  if (reply.error) request.reject(Object.assign(new Error(reply.error.message), reply.error));
  else request.resolve({ result: reply.result, output: new TextDecoder().decode(output) });
}

/** Gives the open requests to a new host, unless they seem to be what kills it. */
function replaceHost(cause: string): void {
  const { worker, started } = host ?? {};
  worker?.terminate();
  host = undefined;
  if (!started) workersFail = true;
  for (const [id, request] of requests) {
    if (started ? ++request.deaths < MOST_DEATHS : worker) continue;
    requests.delete(id);
    request.reject(
      refusal("engine", started ? `The solver keeps stopping (${cause}). Try a smaller input.` : whyNoStart(cause)),
    );
  }
  if (requests.size > 0) startHost();
}

function whyNoStart(cause: string): string {
  return /Content.Security|CSP|unsafe-eval|disallowed/i.test(cause)
    ? "This site's Content Security Policy forbids WebAssembly, which the solver needs. Allow 'wasm-unsafe-eval' in its script-src."
    : `The solver could not start (${cause.slice(0, 200)}). It needs WebAssembly, in Chrome 105, Firefox 113, Safari 16.4 or later.`;
}

/** A worker that is killed says nothing, where a live one reports after every turn. */
function watch(): void {
  if (watchdog !== undefined || !host?.worker) return;
  watchdog = setTimeout(() => {
    watchdog = undefined;
    if (requests.size === 0) {
      silentTicks = 0;
      return;
    }
    if (host?.worker && ++silentTicks > patience * (host.started ? 1 : 4)) {
      patience *= 2;
      replaceHost("it stopped answering");
    }
    watch();
  }, WATCH_MS);
}
