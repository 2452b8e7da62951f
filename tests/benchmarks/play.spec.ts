import { expect } from "@playwright/test";
import { middleOf, numbered, test } from "../support/visitor";
import { attachWorker, median } from "../support/worker";

const ROUNDS = 9;

test.use({ savesData: false });

test("the end of a game, and each model, on 12 sentences", async ({ page, site, visitor }) => {
  await page.goto(site.url);

  const checks = [];
  for (let round = 0; round < ROUNDS; round++) {
    await visitor.pick("Golden Record");
    await expect(visitor.cards).toHaveCount(12);
    await page.getByText(/^Deep Reader is playing/).waitFor();
    await visitor.button("Check").click();
    const untilPainted = async (button: HTMLElement): Promise<number> => {
      const start = performance.now();
      button.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      if (!document.querySelector(".scores .strip")) throw new Error("the scores are not there");
      return performance.now() - start;
    };
    checks.push(await visitor.button("Show the answer").evaluate(untilPainted));
  }
  const milliseconds: Record<string, number> = { "The end of a game, from click to paint": median(checks) };

  await attachWorker(page);
  const fragments = await visitor.texts();
  for (const model of ["bayes", "kmeans", "clusters", "logistic", "cosine", "svm", "neighbors", "lstm", "reader"]) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++)
      times.push(await page.evaluate((job) => timeOrder(job.model, job.fragments), { model, fragments }));
    milliseconds[`${model}, in the worker`] = median(times);
  }
  console.table(milliseconds);
});

test("dragging while the Deep Reader works on 30 sentences", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(numbered(30).join(" "));
  await page.getByText(/[1-9]\d* of \d+ pairs read/).waitFor();
  const { x, y } = await middleOf(visitor.button("Drag A"));
  const frames = page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 60) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 400, { steps: 50 });
  const gaps = await frames;
  await expect(page.getByText(/[1-9]\d* of \d+ pairs read/)).toBeVisible();
  console.table({ "median frame, ms": median(gaps), "longest frame, ms": Math.round(Math.max(...gaps)) });
});
