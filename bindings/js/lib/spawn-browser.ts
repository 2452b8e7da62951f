import type { Ask } from "./client.js";

export function spawn(): Ask {
  const worker = new Worker(new URL("./worker-browser.js", import.meta.url), { type: "module" });
  return (call) =>
    new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(event.message ?? "Unshuffle's worker could not be started."));
      worker.postMessage(call);
    });
}
