// What people paste into Order. The engine's own tests hold the many layouts.
import { expect } from "@playwright/test";
import { RECIPE, STORY, test } from "../support/visitor";

const FRENCH = ["Le bateau est parti à l’aube.", "Il faisait froid sur le pont.", "Nous sommes arrivés dans la nuit."];

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/order`));

test("a line that is left out is shown, and one click makes it a card", async ({ page, visitor }) => {
  await visitor.enter(["Buy tea and milk", ...RECIPE].join("\n"), "Put in order");
  await expect(visitor.cards).toHaveCount(5);
  await expect(page.getByRole("list", { name: "Left out" })).toContainText("Buy tea and milk");
  await visitor.button("Make it a card: Buy tea and milk").click();
  await expect(visitor.cards).toHaveCount(6);
  await expect(page.getByRole("list", { name: "Left out" })).toHaveCount(0);
  await visitor.button("Undo").click();
  await expect(visitor.cards).toHaveCount(5);
});

test("given sentences are pinned, and a pin rules offers out", async ({ page, visitor }) => {
  const labelled = ["S1", "S6", "P", "Q", "R", "S"].map((label, at) => `${label}: ${[...STORY, ...RECIPE][at]}`);
  const offers = "(a) PQRS (b) QPSR (c) SRQP (d) None of these\nAnswer: (b)";
  await visitor.enter(["12. Arrange the following sentences.", ...labelled, offers].join("\n"), "Put in order");
  await expect(visitor.cards.locator(".badge")).toHaveText(["S1", /./, /./, /./, /./, "S6"]);
  await expect(visitor.button("Pin S6")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Find the order");
  const ranked = page.getByRole("list", { name: "Ranked answers" }).getByRole("listitem");
  await expect(ranked).toHaveCount(4);

  await page.getByRole("combobox", { name: "Card" }).selectOption("S");
  await page.getByRole("combobox", { name: "in place" }).selectOption({ label: "2" });
  await visitor.button("Pin").click();
  await expect(ranked.filter({ hasText: "ruled out" })).toContainText(["(a) PQRS", "(b) QPSR"]);
});

test("a French text is called another language, and gets advice only on request", async ({ page, visitor }) => {
  const calledSo = page.getByText("This text is in another language");
  await visitor.enter(FRENCH.join("\n"), "Put in order");
  await expect(calledSo).toBeVisible();
  await expect(page.getByRole("list", { name: "Best orders" })).toHaveCount(0);
  await visitor.button("Ask them anyway").click();
  await expect(page.getByRole("list", { name: "Best orders" })).toBeVisible();

  await visitor.visit("Draft");
  await visitor.enter(FRENCH.join(" "), "Check");
  await expect(visitor.button("Ask them anyway")).toBeVisible();
  await visitor.visit("Play");
  await visitor.paste(FRENCH.join(" "));
  await expect(calledSo).toBeVisible();

  await visitor.lookCloser("Pairs");
  await page.getByRole("textbox", { name: "First sentence" }).fill(FRENCH[0]);
  await page.getByRole("textbox", { name: "Second sentence" }).fill(FRENCH[1]);
  await expect(calledSo).toBeVisible();
  await page.getByRole("textbox", { name: "First sentence" }).fill("Die Fähre legte im Morgengrauen ab.");
  await page.getByRole("textbox", { name: "Second sentence" }).fill("Es war kalt, und niemand sprach.");
  await expect(page.getByText("Detected language: German")).toBeVisible();
});
