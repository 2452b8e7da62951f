import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "../support/visitor";

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 375],
] as const) {
  test(`every page passes axe and fits the window, ${colorScheme} at ${width} px`, async ({ page, site, visitor }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(site.url);
    await visitor.button("Check").click();
    await expect(visitor.score("Naive Bayes")).toContainText("of 10");
    await audit();
    await visitor.button("Change text").click();
    await audit();
    await visitor.button("Close").click();
    await visitor.visit("Pairs");
    await expect(page.getByRole("row", { name: "SVM" })).toContainText("%");
    await audit();
    await visitor.visit("Results");
    await expect(page.getByRole("heading", { name: "Table 1" })).toBeVisible();
    await audit();
  });
}
