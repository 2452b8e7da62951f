import { expect } from "@playwright/test";
import { ROOT } from "../support/site";
import { test } from "../support/visitor";

test.use({ savesData: false });

test("the screenshot and the link preview", async ({ page, site, visitor }) => {
  await page.setViewportSize({ width: 1440, height: 756 });
  await page.goto(site.url);
  const openings = ["Mary Anning grew", "When he died", "One day", "It took", "Her sea"];
  const cards = await visitor.texts();
  const answer = openings.map((opening) => cards.find((card) => card.startsWith(opening)) ?? "");
  for (const order of [[...answer.slice(0, 2), answer[4], ...answer.slice(2, 4)], answer]) {
    await visitor.arrange(order);
    await visitor.button("Check").click();
  }
  await expect(visitor.score("Deep Reader").getByRole("img")).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `${ROOT}/public/preview.png`, animations: "disabled" });
  await page.setViewportSize({ width: 1440, height: 1000 });
  await page.screenshot({ path: `${ROOT}/docs/play.png`, animations: "disabled" });
});

test("the icon", async ({ page, site }) => {
  await page.setViewportSize({ width: 512, height: 512 });
  await page.setContent(`<body style="margin: 76px; background: #faf7f0"><img src="${site.url}icon.svg" width="360">`);
  await expect(page.getByRole("img")).toHaveJSProperty("complete", true);
  await page.screenshot({ path: `${ROOT}/public/icon.png` });
});
