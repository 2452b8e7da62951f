import { expect } from "@playwright/test";
import { RECIPE, test } from "../support/visitor";

test.use({ savesData: false, viewport: { width: 1280, height: 720 } });

for (const [tour, steps] of Object.entries({ "First paper": 11, "Second paper": 6, "The readers": 5 })) {
  test(`${tour}: the arrow keys lead through every step, and each fits a projector`, async ({
    page,
    site,
    visitor,
  }) => {
    test.slow();
    await page.goto(`${site.url}#/how`);
    await page.getByRole("link", { name: tour }).click();
    for (let step = 1; step <= steps; step++) {
      await expect(page.getByText(`Step ${step} of ${steps}`)).toBeVisible();
      await expect(page.locator(".view :is(svg, table, li, .vector, .bag, .labelled)").first()).toBeVisible();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await expect(visitor.alert).toHaveCount(0);
      const bottom = await page.locator(".tour").evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
      expect(bottom, `step ${step}`).toBeLessThanOrEqual(720);
      await page.keyboard.press("ArrowRight");
    }
    await page.goBack();
    await expect(page.getByText(`Step ${steps - 1} of ${steps}`)).toBeVisible();
  });
}

test("a step's link holds the visitor's own text", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/how/first/vector`);
  await visitor.button("Change text").click();
  await visitor.enter(RECIPE.join(" "), "Use this text");
  await visitor.button("Next").click();
  await expect(page.getByRole("heading", { name: "A fragment is a sum" })).toBeVisible();
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("group", { name: "The cards, in their true order" }).getByRole("button")).toContainText(
    RECIPE,
  );
});

test("the demonstrations' addresses lead into the tours", async ({ page, site }) => {
  for (const [address, heading] of Object.entries({
    cosine: "Which follows which?",
    beam: "Beam search",
    recipe: "Naive Bayes, word by word",
    pronoun: "Which words decide?",
  })) {
    await page.goto(`${site.url}#/why/${address}`);
    await expect(page.getByRole("heading", { name: heading }).first()).toBeVisible();
  }
});
