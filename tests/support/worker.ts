import type { Page } from "@playwright/test";

declare global {
  /** Has the product's worker order some fragments, and gives the milliseconds that it took. */
  function timeOrder(model: string, fragments: string[]): Promise<number>;
}

/** Starts a worker of the benchmark's own on the page, which must be the site's. */
export async function attachWorker(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const worker = new Worker("worker-loader.js");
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
          if (status.Failed) reject(new Error(status.Failed));
        };
        worker.postMessage({
          Ask: [1, { Order: { text: { fragments, language: "en", domain: "mixture" }, model, search: "Best" } }],
        });
      });
  });
}

export function median(values: number[]): number {
  return Math.round(10 * values.toSorted((a, b) => a - b)[values.length >> 1]) / 10;
}
