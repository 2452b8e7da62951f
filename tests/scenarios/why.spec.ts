import { expect } from "@playwright/test";
import { middleOf, numbered, RECIPE, test } from "../support/visitor";

test("from Play, the views show for any model, light each other and export", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste([...RECIPE.slice(0, 4), "=Drink it."].join("\n"));
  await visitor.finish();
  await expect(visitor.score("Naive Bayes")).toContainText("of 10");
  await visitor.button("Why this order?").click();
  const positions = visitor.figure("Positions");
  for (const model of ["Logistic regression", "SVM", "Random", "Naive Bayes"]) {
    await page.getByRole("combobox", { name: "Model" }).selectOption(model);
    await expect(page.getByText(`${model} scores your order`)).toBeVisible();
    await expect((await visitor.show("Transitions")).locator("rect")).toHaveCount(30);
    await expect(await visitor.show("Search")).toContainText(/mistake is the|found the original/);
    await expect((await visitor.show("Positions")).locator("rect")).toHaveCount(25);
  }

  await positions.locator("rect").nth(7).click({ force: true });
  await expect(page.locator(".card.lit")).toHaveCount(1);
  await expect(await visitor.show("Evidence in the text")).toContainText("in place 2");
  await visitor.show("Positions");

  const rows = (await visitor.download(positions.getByRole("button", { name: "CSV" }))).trim().split("\r\n");
  const shares = rows[1]
    .split(",")
    .slice(1)
    .map((cell) => Number(JSON.parse(cell)));
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 1);
  expect(await visitor.download(positions.getByRole("button", { name: "SVG" }))).toMatch(/^<svg xmlns=.*fill:\s?rgb/);
  await visitor.show("Map of meaning");
  expect(await visitor.download(visitor.map.getByRole("button", { name: "CSV" }))).toContain(`"'=Drink it."`);
  await page.goBack();
  await expect(visitor.score("You")).toBeVisible();
});

test("two models stand side by side, and a link opens the same view", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/why`);
  await page.getByRole("combobox", { name: "Model", exact: true }).selectOption("Naive Bayes");
  await page.getByRole("combobox", { name: "Beside it" }).selectOption("Nearest neighbours");
  await visitor.button("Its place: evidence for A").click();
  await expect(visitor.figure("Evidence in the text, Nearest neighbours")).toContainText("puts A in place");
  await visitor.show("Search");
  await visitor.figure("Search, Naive Bayes").getByRole("button", { name: "Copy link" }).click();
  const link = await visitor.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(visitor.figure("Search, Nearest neighbours").getByRole("img")).toBeInViewport();
});

test("the map zooms and pans, and changes its embedding", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/why`);
  await visitor.show("Map of meaning");
  const dot = visitor.map.locator(".dot").first();
  const changes = async (act: () => Promise<unknown>) => {
    const before = (await dot.getAttribute("transform")) ?? "";
    await act();
    await expect(dot).not.toHaveAttribute("transform", before);
  };
  const frame = visitor.map.getByRole("group", { name: "Zoom" });
  await changes(() => visitor.button("Zoom in").click());
  await changes(() => frame.press("ArrowLeft"));
  const { x, y } = await middleOf(frame);
  await page.mouse.move(x, y);
  await changes(() => page.mouse.wheel(0, -100));
  await page.mouse.down();
  await changes(() => page.mouse.move(x - 40, y + 20));
  await page.mouse.up();
  await changes(() => page.getByRole("combobox", { name: "Across" }).selectOption("3"));
  await changes(() => page.getByRole("combobox", { name: "Embedding" }).selectOption("Reader"));
  await page.getByLabel("Centroids").check();
  await expect(visitor.map.locator(".centroid")).toHaveCount(5);
});

test("too many cards for the panel get a message", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(numbered(41).join(" "));
  await visitor.finish();
  await visitor.button("Why this order?").click();
  await expect(visitor.alert).toContainText("up to 40 cards");
  await expect(visitor.score("You")).toBeVisible();
});

test("no verdict shows before the model has read an edit, nor after Cancel", async ({ page, site, visitor }) => {
  const whatIf = visitor.figure("What if");
  const card = page.getByRole("textbox", { name: "The card’s text" });
  await page.goto(`${site.url}#/why`);
  await page.getByRole("combobox", { name: "Model", exact: true }).selectOption("Deep Reader");
  await visitor.show("What if");
  await card.fill("Mary found it.");
  await expect(whatIf).toContainText(/The order (stays|changes)/);
  // The model is done too soon for a click from outside the page.
  await whatIf.evaluate((figure) => {
    const cancel = () => figure.querySelector<HTMLElement>("[aria-label^=Cancel]")?.click();
    new MutationObserver(cancel).observe(figure, { childList: true, subtree: true });
  });
  await card.fill(`${"Then Mary walked along the long grey beach once more, ".repeat(8)}and found it.`);
  await expect(whatIf.getByRole("button", { name: "Load" })).toBeVisible();
  await expect(whatIf).toContainText("has not read your edit");
  await expect(whatIf).not.toContainText(/The order (stays|changes)/);
  await expect(page.locator(".running")).toBeEmpty();
});
