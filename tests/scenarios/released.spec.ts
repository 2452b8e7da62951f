import { expect } from "@playwright/test";
import { Teacher } from "../support/classroom";
import stored from "../support/storage-1.json" with { type: "json" };
import beforeRecords from "../support/storage-2.json" with { type: "json" };
import { RECIPE, test } from "../support/visitor";

test("what version 1 left in the browser's storage opens", async ({ page, site, visitor }) => {
  await page.addInitScript(({ tab, device }) => {
    for (const [key, value] of Object.entries(tab)) sessionStorage.setItem(key, JSON.stringify(value));
    for (const [key, value] of Object.entries(device)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await page.goto(site.url);
  expect(await visitor.texts()).toEqual(["One.", "Three.", "Two."]);
  await expect(page.getByText("Your friend’s first try had 2 of 3 pairs in order, and yours had 1.")).toBeVisible();
  await page.getByText("Your record").click();
  const record = page.getByRole("table", { name: "Your record" });
  await expect(record.getByRole("row", { name: "Reader" }).getByRole("cell")).toHaveText(["3", "2", "1"]);
  await visitor.button("Change text").click();
  await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue("Eins. Zwei. Drei.");
  await expect(page.getByText("Preview: 2 cards, German")).toBeVisible();
  await visitor.button("Close").click();

  await visitor.visit("Order");
  await visitor.expectLetters("RPQ");
  await expect(page.getByRole("textbox", { name: "Offered orders" })).toHaveValue("PQR");
  await visitor.visit("Draft");
  await expect(page.getByRole("article", { name: "Draft 2" }).locator(".movable")).toContainText(["One.", "Two."]);
  await visitor.lookCloser("Pairs");
  await expect(page.getByRole("textbox", { name: "Second sentence" })).toHaveValue("Two.");
  await visitor.visit("Teach");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Week 1");
  const [two, three, four] = (await page.locator(".answers p").textContent())?.split(/[ ,]/) ?? [];
  await expect(visitor.button(`Stop accepting ${three} ${two} ${four}`)).toBeVisible();
  await page.goto(`${site.url}#/set/${stored.tab["unshuffle.set.1"].code}`);
  await expect(page.getByRole("heading", { name: "Finished: 100%" })).toBeVisible();
});

test("sets, results and progress that were kept under one key each open as they were", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(`${site.url}licences/NOTICE.txt`);
  await page.evaluate(({ tab, device }) => {
    for (const [key, value] of Object.entries(tab)) sessionStorage.setItem(key, JSON.stringify(value));
    for (const [key, value] of Object.entries(device)) localStorage.setItem(key, JSON.stringify(value));
  }, beforeRecords);
  const teacher = new Teacher(page);
  await page.goto(`${site.url}#/teach`);
  await expect(teacher.rows).toHaveText([/Ana\s*2\/3\s*4\/4/, /Ben\s*2\/3\s*4\/4/]);
  await teacher.button("Edit the set").click();
  expect(await teacher.link()).toBe(`${site.url}#/set/${beforeRecords.links[0]}`);
  await teacher.sets.last().click();
  await expect(teacher.title).toHaveValue("Week 2");
  await teacher.button("Delete").click();
  await page.reload();
  await expect(teacher.sets).toHaveText(["Week 1 2 texts"]);

  await visitor.visit("Practice");
  await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue(RECIPE.join(" "));
  expect(JSON.parse(await visitor.download(visitor.button("Save progress"))).attempts).toEqual(
    beforeRecords.device["unshuffle.attempts.1"].attempts,
  );
  await page.goto(`${site.url}#/set/${beforeRecords.links[0]}`);
  await visitor.button("That was me").click();
  await expect(page.getByText("holds the name “Ana” and the marks above, 83%")).toBeVisible();
  await expect(visitor.alert).toHaveCount(0);
});
