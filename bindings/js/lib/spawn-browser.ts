import type { Ask } from "./client.js";

// A worker whose script was not found gives no message of its own.
const NOT_STARTED =
  'Unshuffle\'s worker could not be started. Before Vite 8, add "unshuffle" to optimizeDeps.exclude in vite.config.js.';

export function spawn(): Ask {
  const worker = new Worker(new URL("./worker-browser.js", import.meta.url), { type: "module" });
  return (call) =>
    new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(event.message || NOT_STARTED));
      worker.postMessage(call);
    });
}
