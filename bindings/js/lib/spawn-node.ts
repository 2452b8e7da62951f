import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Ask } from "./client.js";

export function spawn(): Ask {
  // Some of the parent's flags, such as --input-type, would stop a worker.
  const worker = new Worker(new URL("./worker-node.js", import.meta.url), { execArgv: [] });
  return async (call) => {
    worker.ref();
    worker.postMessage(call);
    const [outcome] = await once(worker, "message");
    // An idle worker must not keep the program from ending.
    worker.unref();
    return outcome;
  };
}
