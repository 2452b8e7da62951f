import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { handIn } from "../support/classroom";
import { STORY, test } from "../support/visitor";

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 320],
] as const) {
  test(`every page passes axe and fits the window, ${colorScheme} at ${width} px`, async ({ page, site, visitor }) => {
    test.slow();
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
    await audit();
    await visitor.button("Show the answer").click();
    await expect(visitor.score("Naive Bayes")).toContainText("of 10");
    await audit();
    await visitor.button("Change text").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await audit();
    await visitor.button("Close").click();
    await visitor.visit("Practice");
    await page.getByRole("checkbox", { name: "Clock" }).check();
    await visitor.button("SSC").click();
    await visitor.button("Start").click();
    await page.getByRole("radio").first().check();
    await audit();
    await visitor.button("Check").click();
    await expect(page.getByRole("region", { name: "Why it goes this way" })).toContainText("follows");
    await audit();
    await visitor.button("End the round").click();
    await audit();
    await visitor.button("Another round").click();
    await visitor.button("My own").click();
    await audit();
    await visitor.visit("How it works");
    await audit();
    await page.goto(`${site.url}#/how/first/bayes`);
    await page.getByRole("slider").waitFor();
    await audit();
    await visitor.lookCloser("Pairs");
    await expect(page.getByRole("row", { name: "SVM" })).toContainText("%");
    await audit();
    await visitor.lookCloser("Results");
    await expect(page.getByRole("heading", { name: "Table 1" })).toBeVisible();
    await audit();

    await visitor.visit("Order");
    await visitor.button("Try an example").click();
    await page.getByText("Preview:").click();
    await audit();
    await visitor.button("Put in order").click();
    await visitor.button("Load Reader").click();
    await expect(page.getByText("sure of its order")).toBeVisible();
    await audit();
    await visitor.button("Why this order?").click();
    await visitor.button("Its place: evidence for A").click();
    await expect(page.getByRole("img", { name: "The weightiest words" })).toBeVisible();
    await (await visitor.show("Positions")).getByText("Table", { exact: true }).click();
    await audit();

    await visitor.visit("Draft");
    await visitor.enter([STORY[3], ...STORY.slice(0, 3)].join(" "), "Check");
    await page.getByRole("button", { name: "Load Deep Reader" }).click();
    await expect(visitor.button("Accept")).toBeVisible();
    await visitor.button(STORY[1]).click();
    await audit();

    await visitor.visit("Teach");
    await visitor.button("Add a text").click();
    await visitor.enter(STORY.join(" "), "Add");
    await page.getByText("Your notes on the joins").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await audit();
    await page.getByRole("link", { name: "Try it" }).click();
    await visitor.button("Check").click();
    await audit();
    await visitor.button("See the summary").click();
    await handIn(visitor, "Ana");
    await audit();
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.getByRole("table", { name: "Class results" })).toBeVisible();
    await audit();
  });
}
