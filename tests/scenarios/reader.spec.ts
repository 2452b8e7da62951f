import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "../support/site";
import { numbered, STORY, test } from "../support/visitor";

test("on a connection that saves data, the readers wait to be asked", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await expect(page.getByText("Naive Bayes is playing until Deep Reader is ready")).toBeVisible();
  expect([site.fetched("reader"), site.fetched("deep")]).toEqual([0, 0]);
  await visitor.button("Load Deep Reader").click();
  await expect(page.getByText(/^Deep Reader is playing/)).toBeVisible();
});

test.describe("on an ordinary connection", () => {
  test.use({ savesData: false });

  test("each reader arrives in the background, takes over, and is not fetched twice", async ({
    page,
    site,
    visitor,
  }) => {
    const weights = readFileSync(`${ROOT}/dist/models/reader-en.onnx`);
    let finish = () => {};
    site.mishaps.set("reader-en.onnx", (response) => {
      response.write(weights.subarray(0, 5_500_000));
      finish = () => response.end(weights.subarray(5_500_000));
    });
    const releaseDeep = site.hold("deep.onnx");
    await page.goto(site.url);
    await expect(page.getByText(/Naive Bayes is playing.* 5\.\d of 1\d\.\d MB/)).toBeVisible();
    finish();
    await expect(page.getByText(/^Reader is playing until Deep Reader/)).toBeVisible();
    releaseDeep();
    await expect(page.getByText(/^Deep Reader is playing/)).toBeVisible();
    await visitor.finish();
    await visitor.button("The papers’ metrics").click();
    await expect(page.getByText(/Deep Reader was .*% sure of its whole order/)).toBeVisible();
    await page.reload();
    await expect(visitor.score("Reader")).toContainText("of 10");
    await expect(visitor.score("Deep Reader").getByRole("img")).toBeVisible();
    expect(["reader-en.onnx", "deep.onnx", "reader-de", "glossary"].map((file) => site.fetched(file))).toEqual([
      1, 1, 0, 0,
    ]);
  });

  test("a long text shows progress and can be cancelled, and the model stays loaded", async ({
    page,
    site,
    visitor,
  }) => {
    await page.goto(site.url);
    await visitor.paste(numbered(200).join(" "));
    await expect(page.getByText(/reading, [1-9]\d?%/)).toBeVisible();
    const started: string[] = [];
    page.on("worker", (worker) => started.push(worker.url()));
    await visitor.button("Cancel Deep Reader").click();
    await expect(page.getByText("Naive Bayes is playing")).toBeVisible();
    await visitor.pick("Bertha Benz");
    await expect(page.getByText("much weaker in German")).toBeVisible();
    await visitor.button("Load Deep Reader").click();
    await expect(page.getByText(/^Deep Reader is playing/)).toBeVisible();
    expect(started.filter((script) => script.endsWith("worker.js"))).toEqual([]);
  });

  test("stopped half way, the Deep Reader answers from the pairs that it has read", async ({ page, site, visitor }) => {
    await page.goto(`${site.url}#/order`);
    await visitor.enter(numbered(30).join("\n"), "Put in order");
    await expect(page.getByText(/[1-9]\d* of 120 pairs read/)).toBeVisible();
    await expect(page.getByRole("heading", { name: /^Reader is .* sure/ })).toBeVisible();
    await visitor.button("Cancel Deep Reader").click();
    await expect(page.getByRole("heading", { name: /^Deep Reader is .* sure/ })).toBeVisible();
    await expect(page.getByText("stopped before it had read every pair")).toBeVisible();
  });

  test("without the Deep Reader's file the Reader answers, and Retry brings it", async ({ page, site, visitor }) => {
    site.mishaps.set("deep.onnx", (response) => response.writeHead(503).end());
    await page.goto(`${site.url}#/order`);
    await visitor.enter(STORY.toReversed().join("\n"), "Put in order");
    await expect(visitor.alert).toContainText("A model could not be downloaded");
    await expect(page.getByRole("heading", { name: /^Reader is .* sure/ })).toBeVisible();
    site.mishaps.clear();
    await visitor.button("Retry").click();
    await expect(page.getByRole("heading", { name: /^Deep Reader is .* sure/ })).toBeVisible();
    await visitor.button("Why this order?").click();
    await expect(page.getByRole("combobox", { name: "Model" }).locator(":checked")).toHaveText("Deep Reader");
    await visitor.button("Precedence").click();
    await expect(visitor.figure("Precedence").getByRole("img")).toBeVisible();
  });
});
