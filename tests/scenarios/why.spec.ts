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
    await expect(positions.locator("rect")).toHaveCount(25);
    await expect(visitor.figure("Transitions").locator("rect")).toHaveCount(30);
    await expect(visitor.figure("Search")).toContainText(/mistake is the|found the original/);
  }

  await positions.locator("rect").nth(7).click({ force: true });
  await expect(page.locator(".card.lit")).toHaveCount(1);
  await expect(visitor.map.locator(".dot.lit")).toHaveCount(1);
  await expect(visitor.figure("Evidence in the text")).toContainText("in place 2");

  const rows = (await visitor.download(positions.getByRole("button", { name: "CSV" }))).trim().split("\r\n");
  const shares = rows[1]
    .split(",")
    .slice(1)
    .map((cell) => Number(JSON.parse(cell)));
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 1);
  expect(await visitor.download(visitor.map.getByRole("button", { name: "CSV" }))).toContain(`"'=Drink it."`);
  expect(await visitor.download(positions.getByRole("button", { name: "SVG" }))).toMatch(/^<svg xmlns=.*fill:\s?rgb/);
  await page.goBack();
  await expect(visitor.score("You")).toBeVisible();
});

test("two models stand side by side, and a link opens the same view", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/why/recipe`);
  await page.getByRole("combobox", { name: "Beside it" }).selectOption("Nearest neighbours");
  await expect(visitor.figure("Evidence in the text, Nearest neighbours").locator(".near")).toHaveCount(15);
  await visitor.figure("Search, Naive Bayes").getByRole("button", { name: "Copy link" }).click();
  const link = await visitor.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(visitor.figure("Search, Nearest neighbours").getByRole("img")).toBeInViewport();
});

test("the map zooms and pans, and changes its embedding", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/why/cosine`);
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

test.describe("each demonstration shows what its guide says", () => {
  test("cosine", async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await page.getByRole("link", { name: "Guided demonstrations" }).click();
    await page.getByRole("link", { name: "forwards from backwards" }).click();
    const score = page.getByText("scores your order").locator("b");
    const [forwards, texts] = [await score.innerText(), await visitor.texts()];
    await visitor.cards.first().getByRole("button", { name: "down" }).click();
    await expect(score).not.toHaveText(forwards);
    await visitor.arrange(texts.toReversed());
    await expect(score).toHaveText(forwards);
  });

  test("beam", async ({ page, site, visitor }) => {
    await page.goto(`${site.url}#/why/beam`);
    const search = visitor.figure("Search");
    await expect(search).toContainText(/fell off at step \d. The mistake is the search’s/);
    await page.getByRole("slider", { name: "Beam width" }).fill("5");
    await expect(search).toContainText("The search found the original");
    await visitor.button("Step").click();
    await expect(search.locator(".dot")).toHaveCount(5);
    await visitor.button("Play").click();
    await expect(search).toContainText("The search found the original");
  });

  test("recipe", async ({ page, site, visitor }) => {
    await page.goto(`${site.url}#/why/recipe`);
    await expect(visitor.figure("Evidence in the text")).toContainText("puts C in place 1");
    await expect(visitor.cards.locator("mark:not(.against)")).toContainText(["family", "early"]);
  });

  test("pronoun", async ({ page, site, visitor }) => {
    await page.goto(`${site.url}#/why/pronoun`);
    await expect(visitor.figure("Evidence in the text").locator("svg text").first()).toHaveText("D: She");
    const card = page.getByRole("textbox", { name: "The card’s text" });
    await card.fill((await card.inputValue()).replace("She", "Mary"));
    const change = await visitor.figure("What if").getByText("from B to D moves most").innerText();
    const [before, after] = change.match(/\d+/g)?.map(Number) ?? [];
    expect(after).toBeLessThan(before);
    await expect(visitor.cards.nth(1)).toContainText("Mary");
  });
});

test("no verdict shows before the model has read an edit, nor after Cancel", async ({ page, site, visitor }) => {
  const whatIf = visitor.figure("What if");
  const card = page.getByRole("textbox", { name: "The card’s text" });
  await page.goto(`${site.url}#/why/pronoun`);
  await page.getByRole("combobox", { name: "Model", exact: true }).selectOption("Deep Reader");
  await card.fill("Mary found it.");
  await expect(whatIf).toContainText(/The order (stays|changes)/);
  await card.fill(`${"Then Mary walked along the long grey beach once more, ".repeat(8)}and found it.`);
  await whatIf.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await expect(whatIf.getByRole("button", { name: "Load" })).toBeVisible();
  await expect(whatIf).toContainText("has not read your edit");
  await expect(whatIf).not.toContainText(/The order (stays|changes)/);
  await expect(visitor.figure("Transitions").locator("svg").first()).toBeHidden();
  await expect(page.locator(".running")).toBeEmpty();
});
