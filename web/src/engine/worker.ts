// The entry point of the worker, which the build turns into WORKER_SOURCE.
import type { ToRunner } from "./protocol";
import { createRunner } from "./runner";

const receive: (message: ToRunner) => void = createRunner((message) =>
  postMessage(message, { transfer: "output" in message ? [message.output.buffer] : [] }),
);
self.onmessage = (event: MessageEvent<ToRunner>): void => receive(event.data);
