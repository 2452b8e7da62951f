// Inside the worker. `scripts/pack` writes engine.js and models.ts.

import type { Outcome } from "./client.js";
import start, { attempt, provide } from "./engine.js";
import { MODELS } from "./models.js";

let isStarted = false;

/** Reads only the files that the engine asks for. */
export async function serve(call: string, read: (url: URL) => Promise<Uint8Array>): Promise<Outcome> {
  try {
    if (!isStarted) await start({ module_or_path: await read(new URL("./engine_bg.wasm", import.meta.url)) });
    isStarted = true;
    for (;;) {
      const { reply, missing } = attempt(call);
      if (missing === undefined) return { reply: reply ?? "" };
      provide(missing, await read(MODELS[missing]));
    }
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
