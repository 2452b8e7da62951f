import { expect } from "@playwright/test";
import { numbered, RECIPE, test, Visitor } from "../support/visitor";

test("a newcomer can play and check before any model has loaded", async ({ page, site, visitor }) => {
  const release = site.hold("models/");
  await page.goto(site.url);
  await expect(page.getByRole("heading", { name: "Mary Anning" })).toBeVisible();
  await visitor.button("Move A down").click();
  await visitor.expectLetters("BACDE");
  await visitor.button("Check").click();
  await expect(visitor.score("You")).toContainText("of 10");
  await expect(visitor.score("Naive Bayes")).not.toContainText("of 10");
  release();
  await expect(visitor.score("Naive Bayes")).toContainText("of 10");
});

test("nothing gives the answer away until Check, which shows the original and the models", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join(" "));
  await expect(visitor.map.locator(".dot")).toHaveCount(5);
  const coloured = page.locator(":is(.badge, .dot)[style*='--place']");
  await expect(coloured).toHaveCount(0);
  await visitor.expectLetters("ABCDE");
  expect(await page.content()).not.toContain(RECIPE.join(" "));

  await visitor.arrange([RECIPE[1], RECIPE[0], ...RECIPE.slice(2)]);
  await visitor.button("Check").click();
  await expect(visitor.score("You").getByRole("cell")).toContainText(["", "3 of 5", "9 of 10"]);
  for (const model of [
    "Naive Bayes",
    "Supervised K-means",
    "Clusters",
    "Logistic regression",
    "Cosine similarity",
    "SVM",
    "Random",
  ]) {
    await expect(visitor.score(model)).toContainText("of 10");
  }
  await expect(page.getByRole("img", { name: /You: .* Original: .* Bayes: / }).locator("path")).toHaveCount(5);
  await expect(coloured).not.toHaveCount(0);
  await page.getByText("Read the original").click();
  await expect(page.getByText(RECIPE.join(" "))).toBeVisible();

  await visitor.button("Try again").click();
  await visitor.arrange(RECIPE);
  await visitor.button("Check").click();
  await expect(page.getByRole("heading", { name: /^Perfect/ })).toBeFocused();
  await visitor.button("Next text").click();
  await expect(page.getByRole("heading", { name: "Mary Anning" })).toBeVisible();
  await expect(coloured).toHaveCount(0);
});

test("identical cards are right in either order", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  const key = ["Knock.", "Wait.", "Knock.", "Enter."];
  await visitor.paste(key.join(" "));
  await visitor.arrange(key);
  const swap = [
    [2, "Home"],
    [1, "ArrowDown"],
  ] as const;
  for (const moves of [[], swap]) {
    for (const [place, press] of moves)
      await visitor.cards.nth(place).getByRole("button", { name: "Drag" }).press(press);
    await visitor.button("Check").click();
    await expect(visitor.score("You")).toContainText("4 of 4");
  }
});

test("the cut can be changed, and one that does not fit keeps the game", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(`Bridges\r\n\r\n${numbered(12).join(" ")}\r\n`);
  await expect(page.getByRole("heading", { name: "Bridges" })).toBeVisible();
  await expect(visitor.cards).toHaveCount(12);
  await page.getByLabel("Per card (m)").fill("4");
  await page.keyboard.press("Enter");
  await expect(visitor.cards).toHaveCount(3);
  await visitor.button("Equal parts").click();
  await expect(visitor.cards).toHaveCount(5);
  await page.getByLabel("Parts (k)").fill("6");
  await page.keyboard.press("Enter");
  await visitor.button("Move A down").click();
  await visitor.button("Paragraphs").click();
  await expect(visitor.alert).toContainText("at least 2 fragments");
  await visitor.expectLetters("BACDEF");
});

test("a new text after Check starts a clean game, whatever its size", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  for (const count of [9, 2, 12]) {
    await visitor.button("Check").click();
    await expect(visitor.score("Naive Bayes")).toContainText(" of ");
    await visitor.paste(numbered(count).join(" "));
    await expect(visitor.cards).toHaveCount(count);
    await expect(visitor.map.locator(".dot")).toHaveCount(count);
  }
});

test("a German sample is played with the German models", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.pick("Bertha Benz");
  await visitor.button("Check").click();
  await expect(visitor.score("Logistic regression")).toContainText(" of ");
  await expect(visitor.map.locator(".dot")).toHaveCount(await visitor.cards.count());
  expect(site.fetched("bayes-de-mixture")).toBe(1);
});

test("a model's or a domain's files are fetched only once it is chosen", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await expect(visitor.map).toContainText("biographies");
  expect([site.fetched("settlements"), site.fetched("neighbors"), site.fetched("lstm"), site.fetched("-de")]).toEqual([
    0, 0, 0, 0,
  ]);
  await page.getByText("Domain and search").click();
  await page.getByRole("combobox", { name: "Domain" }).selectOption("Settlements");
  await page.getByRole("combobox", { name: "Search" }).selectOption("Beam search");
  await expect(page.getByLabel("Beam width")).toHaveValue("5");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("Nearest neighbours");
  await expect(page.getByText("Nearest neighbours is playing")).toBeVisible();
  await expect(visitor.map).toContainText("towns");
  expect(site.fetched("neighbors-en-settlements")).toBe(1);
  await visitor.button("Check").click();
  await visitor.button("Load LSTM").click();
  await expect(visitor.score("LSTM")).toContainText("of 10");
});

test("a game outlasts a reload and a look at another page", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join("\n"));
  await visitor.arrange(RECIPE);
  await visitor.visit("Results");
  await page.goBack();
  await page.reload();
  expect(await visitor.texts()).toEqual(RECIPE);
});

test("a hint places a card, and only a first try without hints goes into the record", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join(" "));
  await visitor.arrange(RECIPE.toReversed());
  await visitor.button("Hint").click();
  await expect(visitor.cards.first()).toContainText(RECIPE[0]);
  await visitor.button("Check").click();
  await expect(visitor.score("Random")).toContainText("of 10");
  await expect(page.getByText("Your record")).toHaveCount(0);

  await visitor.paste(RECIPE.join(" "));
  await visitor.arrange(RECIPE);
  for (const _ of ["the first try", "another after a reload"]) {
    await visitor.button("Check").click();
    await expect(visitor.score("Random")).toContainText("of 10");
    await visitor.button("Try again").click();
    await page.reload();
  }
  await page.getByText("Your record").click();
  const record = page.getByRole("table", { name: "Your record" }).getByRole("row", { name: "Random" });
  await expect(record.getByRole("cell")).toHaveText(["1", "0", "0"]);
});

test("the daily puzzle is the same for everyone, and changes with the day", async ({ browser, site }) => {
  const cardsAt = async (time: string) => {
    const page = await browser.newPage();
    await page.clock.setFixedTime(time);
    await page.goto(`${site.url}#/daily`);
    return new Visitor(page).texts().finally(() => page.close());
  };
  const morning = await cardsAt("2027-03-01T06:00Z");
  expect(await cardsAt("2027-03-01T22:00Z")).toEqual(morning);
  expect(await cardsAt("2027-03-02T06:00Z")).not.toEqual(morning);
});

test("a level deals a sample of that level", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  for (const level of ["Hard", "Easy"]) {
    await visitor.button("Change text").click();
    await visitor.button(level).click();
    await expect(page.getByText(`· ${level} · English`)).toBeVisible();
  }
});

test("the interface changes to German without losing the game, and stays so", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  await visitor.button("Deutsch").click();
  await expect(page.getByRole("list", { name: "Deine Reihenfolge" }).locator(".badge")).toHaveText([..."BACDE"]);
  await page.reload();
  await visitor.button("Prüfen").click();
  await expect(page.getByRole("table", { name: "Punkte" })).toContainText("von 10");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
