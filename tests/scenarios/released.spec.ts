import { expect } from "@playwright/test";
import stored from "../support/storage-1.json" with { type: "json" };
import { test } from "../support/visitor";

test("what version 1 left in the browser's storage opens", async ({ page, site, visitor }) => {
  await page.addInitScript(({ tab, device }) => {
    for (const [key, value] of Object.entries(tab)) sessionStorage.setItem(key, JSON.stringify(value));
    for (const [key, value] of Object.entries(device)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await page.goto(site.url);
  expect(await visitor.texts()).toEqual(["One.", "Three.", "Two."]);
  await page.getByText("Your record").click();
  await expect(page.getByRole("row", { name: "Reader" }).getByRole("cell")).toHaveText(["3", "2", "1"]);
  await visitor.button("Change text").click();
  await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue("Eins. Zwei. Drei.");
  await expect(page.getByText("Preview: 2 cards, German")).toBeVisible();
  await visitor.button("Close").click();

  await visitor.visit("Order");
  await visitor.expectLetters("RPQ");
  await expect(page.getByRole("textbox", { name: "Offered orders" })).toHaveValue("PQR");
  await visitor.visit("Check");
  await expect(page.getByRole("article", { name: "Draft 2" }).locator(".movable")).toContainText(["One.", "Two."]);
  await visitor.visit("Pairs");
  await expect(page.getByRole("textbox", { name: "Second sentence" })).toHaveValue("Two.");
  await visitor.visit("Teach");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Week 1");
  const [two, three, four] = (await page.locator(".answers p").textContent())?.split(/[ ,]/) ?? [];
  await expect(visitor.button(`Stop accepting ${three} ${two} ${four}`)).toBeVisible();
  await page.goto(`${site.url}#/set/${stored.tab["unshuffle.set.1"].code}`);
  await expect(page.getByRole("heading", { name: "Finished: 100%" })).toBeVisible();
});
