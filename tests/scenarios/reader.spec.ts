import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "../support/site";
import { numbered, test } from "../support/visitor";

test("on a connection that saves data, the Reader waits to be asked", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await expect(page.getByText("Naive Bayes is playing until Reader is ready")).toBeVisible();
  expect(site.fetched("reader")).toBe(0);
  await visitor.button("Load Reader").click();
  await expect(page.getByText(/^Reader is playing/)).toBeVisible();
});

test.describe("on an ordinary connection", () => {
  test.use({ savesData: false });

  test("the Reader arrives in the background, takes over, and is not fetched twice", async ({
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
    await page.goto(site.url);
    await expect(page.getByText(/Naive Bayes is playing.* 5\.\d of 1\d\.\d MB/)).toBeVisible();
    finish();
    await expect(page.getByText(/^Reader is playing/)).toBeVisible();
    await visitor.button("Check").click();
    await expect(page.getByText(/Reader was .*% sure of its whole order/)).toBeVisible();
    await page.reload();
    await expect(visitor.score("Reader")).toContainText("of 10");
    expect([site.fetched("reader-en.onnx"), site.fetched("reader-de")]).toEqual([1, 0]);
  });

  test("a long text shows progress and can be cancelled", async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await visitor.paste(numbered(200).join(" "));
    await expect(page.getByText(/reading, [1-9]\d?%/)).toBeVisible();
    await visitor.button("Cancel Reader").click();
    await expect(page.getByText("Naive Bayes is playing")).toBeVisible();
    await visitor.pick("Bertha Benz");
    await visitor.button("Load Reader").click();
    await expect(page.getByText(/^Reader is playing/)).toBeVisible();
  });
});
