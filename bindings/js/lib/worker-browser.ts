import { serve } from "./serve.js";

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be downloaded: HTTP ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

addEventListener("message", async (event) => postMessage(await serve(event.data, download)));
