import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "../support/site";
import { test } from "../support/visitor";

test("the charts show the data file's figures beside the papers'", async ({ page, site, visitor }) => {
  const results = JSON.parse(readFileSync(`${ROOT}/public/results.json`, "utf8"));
  const row = results.first_paper.table.find((row: { model: string }) => row.model === "bayes");
  row.test.accuracy.mean = 0.987;
  row.train.pairs_in_order.mean = 0.123;
  site.mishaps.set("results.json", (response) => response.end(JSON.stringify(results)));
  await page.goto(`${site.url}#/results`);

  const mixture = page.getByRole("figure", { name: "Naive Bayes" }).getByRole("row", { name: "Mixture" });
  await expect(mixture).toContainText(`n = ${row.test.documents}`);
  await expect(mixture.getByRole("cell")).toHaveText(["", "0.987", "0.317"]);
  await visitor.button("Pairs in order").click();
  await visitor.button("Train").click();
  await expect(mixture.getByRole("cell")).toHaveText(["", "0.123", "0.663"]);
  for (const name of [
    "Figure 4",
    "Figure 5",
    "Figure 6",
    "Figure 7: PCA",
    "Beam width",
    /^Reader: Reliability, German/,
  ]) {
    await expect(page.getByRole("figure", { name }).getByRole("img")).toBeVisible();
  }
  await expect(page.getByRole("figure", { name: "German, ternary" }).getByRole("table")).toHaveCount(3);
});

test("figures that fail to load can be retried", async ({ page, site, visitor }) => {
  site.mishaps.set("results.json", (response) => response.writeHead(503).end());
  await page.goto(`${site.url}#/results`);
  await expect(visitor.alert).toContainText("could not be loaded");
  site.mishaps.clear();
  await visitor.button("Retry").click();
  await expect(page.getByRole("heading", { name: "Table 1" })).toBeVisible();
});
