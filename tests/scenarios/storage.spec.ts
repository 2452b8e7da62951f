// The browser's storage: several tabs, damaged records, and a file to take it all away in.
import { expect, type Page } from "@playwright/test";
import { test } from "../support/classroom";
import { RECIPE } from "../support/visitor";

const RIGHT = [0, 1, 2, 3];

function stored(page: Page): Promise<string[]> {
  return page.evaluate(() => [...Object.values(localStorage), ...Object.values(sessionStorage)]);
}

test("five hand-in links that open at once keep five results", async ({ page, site, teacher, otherTab }) => {
  const code = await teacher.forger();
  const names = ["Ana", "Ben", "Cy", "Dee", "Eve"];
  // No tab hears of another's code before it has written its own.
  await page.context().addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const tabs = await Promise.all(names.map(() => otherTab(`${site.url}#/teach`)));
  for (const tab of tabs) await expect(tab.title).toHaveValue("Week 1");
  await Promise.all(tabs.map((tab, index) => tab.page.goto(`${site.url}#/teach/${code(names[index], [RIGHT])}`)));
  for (const tab of tabs) await expect(tab.page.getByText("One hand-in added")).toBeVisible();
  await page.reload();
  await teacher.button("Collect results").click();
  await expect(teacher.rows.getByRole("rowheader")).toHaveText(names);
  await expect(teacher.sets).toHaveCount(1);
});

test("a damaged set costs only itself, and is never overwritten", async ({ page, teacher }) => {
  await teacher.button("New set").click();
  await teacher.title.fill("Week 2");
  const damaged = await page.evaluate(() => {
    const [key, json] = Object.entries(localStorage).find(([, json]) => json.includes("Week 1")) ?? [];
    localStorage.setItem(key ?? "", json.replace('"neighbours"', "7"));
    return localStorage.getItem(key ?? "") ?? "";
  });
  await page.reload();
  await expect(teacher.alert).toContainText("One thing that was saved in this browser is damaged");
  await expect(teacher.sets).toHaveText([/Week 2/]);
  expect(await teacher.download(teacher.alert.getByRole("button", { name: "Save as a file" }))).toContain(damaged);
  await teacher.add("Tea", RECIPE);
  await teacher.alert.getByRole("button", { name: "Close" }).click();
  await page.reload();
  await expect(teacher.sets).toHaveText(["Week 2 1 text"]);
  await expect(teacher.alert).toHaveCount(0);
  expect(await stored(page)).toContain(damaged);
});

test("a damaged value outlasts the next write to its key", async ({ page, site, visitor }) => {
  const unsound = JSON.stringify({
    sheet: { lang: "en", cards: [{ text: "One." }, { text: "Two." }] },
    constraints: { pins: [[7, 0]], ties: [] },
  });
  const damaged = { "unshuffle.game.1": '{"puzzle": {"lang', "unshuffle.order.1": unsound };
  await page.goto(`${site.url}licences/NOTICE.txt`);
  await page.evaluate((values) => Object.assign(sessionStorage, values) && undefined, damaged);
  await page.goto(`${site.url}#/order`);
  await expect(visitor.alert).toContainText("2 things");
  await visitor.enter(RECIPE.join("\n"), "Put in order");
  await page.reload();
  await expect(visitor.cards).toHaveCount(5);
  expect(await stored(page)).toEqual(expect.arrayContaining(Object.values(damaged)));
});

test("the browser is asked to keep storage once there is work in it", async ({ page, site, visitor }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = `${Number(document.documentElement.dataset.asked ?? 0) + 1}`;
      return false;
    };
  });
  await page.goto(`${site.url}#/teach`);
  await visitor.button("Add a text").waitFor();
  await expect(page.locator("html")).not.toHaveAttribute("data-asked");
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Week");
  await expect(page.locator("html")).toHaveAttribute("data-asked", "1");
});

test("sets go to another device together with their results", async ({ site, teacher, otherDevice }) => {
  await teacher.collect((await teacher.forger())("Ana", [RIGHT]));
  const file = await teacher.download(teacher.button("Save all, with results"));
  const home = await otherDevice(`${site.url}#/teach`);
  const open = (contents: string) =>
    home.page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(contents) });
  await home.button("Open a set").click();
  await open(file.slice(0, -40));
  await expect(home.alert).toContainText("damaged");
  await open(file);
  await home.button("Collect results").click();
  await expect(home.rows).toHaveText([/Ana\s*3\/3/]);
  await expect(home.sets).toHaveText(["Week 1 1 text"]);
});
