import { expect } from "@playwright/test";
import { test } from "../support/visitor";

test.use({ savesData: false });

test("typed sentences are judged live, and a swap changes every model's mind", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/pairs`);
  const lead = "BERLIN - A fire destroyed a furniture factory in southern Germany on Monday, police said.";
  await page.getByRole("textbox", { name: "First sentence" }).fill(lead);
  await page.getByRole("textbox", { name: "Second sentence" }).fill("But it did not spread, he added.");
  const leads = async () => {
    const cells = await page.getByRole("table", { name: "Probabilities" }).getByRole("cell").allTextContents();
    const shares = cells.map((cell) => Number.parseInt(cell, 10));
    return [0, 3, 6, 9].map((row) => Math.sign(shares[row] - shares[row + 1]));
  };
  await expect.poll(leads).toEqual([1, 1, 1, 1]);
  await visitor.button("Swap").click();
  await expect(page.getByRole("textbox", { name: "Second sentence" })).toHaveValue(lead);
  await expect.poll(leads).toEqual([-1, -1, -1, -1]);
  await page.getByRole("textbox", { name: "First sentence" }).clear();
  await expect(page.getByText("Type two sentences")).toBeVisible();
});

test("a quiz in German scores the visitor against the models", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/pairs`);
  await visitor.button("German").click();
  await visitor.button("Quiz").click();
  const scores = page.getByRole("list", { name: "Quiz scores" }).getByRole("listitem");
  let right = 0;
  for (const round of [1, 2, 3]) {
    await expect(page.getByRole("table", { name: "Probabilities" })).toHaveCount(0);
    await visitor.button("Before").click();
    const outcome = await page.getByText(/^(Right|Not this time)\./).innerText();
    expect(outcome.startsWith("Right")).toBe(outcome.includes("directly before"));
    right += Number(outcome.startsWith("Right"));
    await expect(scores).toContainText([`${right} of ${round}`, `of ${round}`, `of ${round}`, `of ${round}`]);
    await visitor.button("Next pair").click();
  }
});

test("a typed pair has a link", async ({ browser, page, site, visitor }) => {
  await page.goto(`${site.url}#/pairs`);
  await page.getByRole("textbox", { name: "First sentence" }).fill("It rained <b>all</b> day.");
  await visitor.button("Copy link").click();
  const other = await browser.newPage();
  await other.goto(await visitor.clipboard());
  await expect(other.getByRole("textbox", { name: "First sentence" })).toHaveValue("It rained <b>all</b> day.");
  await other.close();
});
