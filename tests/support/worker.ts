import type { Page } from "@playwright/test";

declare global {
  /** Has the product's worker order some fragments, and gives the milliseconds that it took. */
  function timeOrder(model: string, fragments: string[]): Promise<number>;
}

/** Starts a worker of the benchmark's own on the page, which must be the site's. */
export async function attachWorker(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const worker = new Worker(document.querySelector<HTMLMetaElement>("meta[name=worker]")?.content ?? "");
    let round = 0;
    await new Promise((ready) => worker.addEventListener("message", ready, { once: true }));
    globalThis.timeOrder = (model, fragments) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        worker.onmessage = ({
          data: {
            Status: [, status],
          },
        }) => {
          if (status.Done) resolve(performance.now() - start);
          if (status.Failed) reject(new Error(JSON.stringify(status.Failed)));
        };
        // The worker remembers texts and pairs. A number, which costs a piece, makes each one new.
        round++;
        const fresh = fragments.map((fragment, at) =>
          at === 0 || model === "deep" ? `${fragment} ${round}` : fragment,
        );
        const input = { fragments: fresh, language: "en", domain: "mixture" };
        const call = { study: { input, model, wanted: { Order: "Best" } } };
        worker.postMessage({ Ask: [1, { Engine: [call, "WhenDone"] }] });
      });
  });
}

/** Of the largest worker of a kind. WebAssembly memory never shrinks, so this is its peak. */
export async function workerMegabytes(page: Page, script = "worker"): Promise<number> {
  const workers = page.workers().filter((worker) => worker.url().endsWith(`${script}.js`));
  const bytes = workers.map((worker) =>
    worker.evaluate<number>("instance.then(({ memory }) => memory.buffer.byteLength)"),
  );
  return Math.round(Math.max(...(await Promise.all(bytes))) / 1e6);
}

export function median(values: number[]): number {
  return Math.round(10 * values.toSorted((a, b) => a - b)[values.length >> 1]) / 10;
}
