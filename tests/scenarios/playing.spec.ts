import { expect } from "@playwright/test";
import { BANK } from "../support/bank";
import { numbered, RECIPE, test, Visitor } from "../support/visitor";

test("a newcomer can play and check before any model has loaded", async ({ page, site, visitor }) => {
  const release = site.hold("models/");
  await page.goto(site.url);
  await expect(page.getByRole("heading", { name: "Mary Anning" })).toBeVisible();
  await visitor.button("Move A down").click();
  await visitor.expectLetters("BACDE");
  await visitor.finish();
  await expect(visitor.score("You")).toContainText("of 10");
  await expect(visitor.score("Naive Bayes")).not.toContainText("of 10");
  release();
  await expect(visitor.score("Naive Bayes")).toContainText("of 10");
});

test("nothing gives the answer away until the end, which shows the original and the models", async ({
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
  await expect(page.getByRole("list", { name: "Your tries" })).toBeVisible();
  await expect(coloured.or(page.getByRole("table", { name: "Scores" }))).toHaveCount(0);
  expect(await page.content()).not.toMatch(/Belongs in|In place|Fill the kettle\. Boil/);

  await visitor.button("Show the answer").click();
  await expect(visitor.score("You").getByRole("cell")).toContainText(["", "not solved"]);
  await visitor.button("The papers’ metrics").click();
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
  await expect(page.getByRole("img", { name: /You: .* Original: / }).locator("path")).toHaveCount(5);
  await expect(coloured).not.toHaveCount(0);
  await page.getByText("Read the original").click();
  await expect(page.getByText(RECIPE.join(" "))).toBeVisible();

  await visitor.button("Next text").click();
  await expect(page.getByRole("heading", { name: "Mary Anning" })).toBeVisible();
  await expect(coloured).toHaveCount(0);
});

test("identical cards are right in either order", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  const key = ["Knock.", "Wait.", "Knock.", "Enter."];
  const swap = [
    [2, "Home"],
    [1, "ArrowDown"],
  ] as const;
  for (const moves of [[], swap]) {
    await visitor.paste(key.join(" "));
    await visitor.arrange(key);
    for (const [place, press] of moves)
      await visitor.cards.nth(place).getByRole("button", { name: "Drag" }).press(press);
    await visitor.button("Check").click();
    await expect(visitor.score("You")).toContainText("1 try");
  }
});

test("the cut can be changed, and one that does not fit keeps the game", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(`Bridges\r\n\r\n${numbered(12).join(" ")}\r\n`);
  await expect(page.getByRole("heading", { name: "Bridges" })).toBeVisible();
  await expect(visitor.cards).toHaveCount(12);
  const cutting = await visitor.cutting();
  await cutting.getByLabel("Per card (m)").fill("4");
  await page.keyboard.press("Enter");
  await expect(visitor.cards).toHaveCount(3);
  await cutting.getByRole("button", { name: "Equal parts" }).click();
  await expect(visitor.cards).toHaveCount(5);
  await cutting.getByLabel("Parts (k)").fill("6");
  await page.keyboard.press("Enter");
  await visitor.button("Close").click();
  await visitor.button("Move A down").click();
  await (await visitor.cutting()).getByRole("button", { name: "Paragraphs" }).click();
  await expect(visitor.alert).toContainText("at least 2 fragments");
  await visitor.expectLetters("BACDEF");
});

test("a new text after Check starts a clean game, whatever its size", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  for (const count of [9, 2, 12]) {
    await visitor.finish();
    await expect(visitor.score("Naive Bayes")).toContainText(" of ");
    await visitor.paste(numbered(count).join(" "));
    await expect(visitor.cards).toHaveCount(count);
    await expect(visitor.map.locator(".dot")).toHaveCount(count);
  }
});

test("a German sample is played with the German models", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.pick("Bertha Benz");
  await visitor.finish();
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
  await visitor.finish();
  await visitor.button("Load LSTM").click();
  await expect(visitor.score("LSTM")).toContainText("of 10");
});

test("a game outlasts a reload and a look at another page", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join("\n"));
  await visitor.arrange(RECIPE);
  await visitor.visit("How it works");
  await page.goBack();
  await page.reload();
  expect(await visitor.texts()).toEqual(RECIPE);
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

test("the daily puzzle comes from the bank, with its number and a streak", async ({ page, site, visitor }) => {
  const daily = page.getByRole("link", { name: "Today’s puzzle" });
  for (const [day, before, after] of [
    [1, "0 days", "1 day"],
    [2, "1 day", "2 days"],
    [4, "0 days", "1 day"],
  ] as const) {
    await page.clock.setFixedTime(`2027-03-0${day}T12:00Z`);
    await page.goto(site.url);
    await expect(daily).toContainText(`No. ${62 + day} · streak: ${before}`);
    await daily.click();
    await expect(daily).toHaveAttribute("aria-current", "true");
    expect(BANK.map((item) => item.toSorted())).toContainEqual((await visitor.texts()).toSorted());
    await visitor.finish();
    await expect(daily).toContainText(`No. ${62 + day} ✓ · streak: ${after}`);
  }
});

test("a daily puzzle that cannot be fetched keeps the game, and can be retried", async ({ page, site, visitor }) => {
  site.mishaps.set("practice/", (response) => response.writeHead(503).end("Busy"));
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  expect(site.fetched("practice/")).toBe(0);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(visitor.alert).toContainText("could not be downloaded");
  await visitor.expectLetters("BACDE");
  site.mishaps.clear();
  await visitor.button("Retry").click();
  await expect(page.getByRole("link", { name: "Today’s puzzle" })).toHaveAttribute("aria-current", "true");
});

test("the map names no domain that nobody has stated, and keeps its method a click away", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  await visitor.paste("The village lies on a river. Its population was 412 at the census. The town has a church.");
  await expect(visitor.map).toContainText("Parts of other articles");
  await expect(visitor.map.getByText("PC1")).toBeHidden();
  await page.getByText("How it is drawn").click();
  await expect(visitor.map.getByText("PC1")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the cards start high, Check is in reach, and the verdict comes first", async ({ page, site, visitor }) => {
    await page.goto(site.url);
    expect((await visitor.cards.first().boundingBox())?.y).toBeLessThanOrEqual(190);
    await expect(page.getByRole("link", { name: "Today’s puzzle" })).toBeInViewport();
    const years = numbered(12);
    await visitor.paste(years.join(" "));
    await expect(visitor.button("Check")).toBeInViewport({ ratio: 1 });
    await visitor.arrange([...years.slice(2), ...years.slice(0, 2)]);
    await visitor.finish();
    await expect(page.getByRole("heading", { name: "Not solved this time" })).toBeInViewport();
    await expect(page.getByRole("list", { name: "The tries of Naive Bayes" })).toBeInViewport();
    for (const name of ["Share", "Next text"]) await expect(visitor.button(name)).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Read the original")).toBeInViewport();
    await expect(visitor.cards.filter({ hasText: "Wrong join" })).toContainText([years[11]]);
    await expect(visitor.score("Naive Bayes")).toBeVisible();
    await expect(visitor.score("Random")).toBeHidden();
    // The explanation pushes the scores down when it comes, and a tap this soon would count as a double tap.
    await expect(page.getByRole("heading", { name: "Join by join" })).toBeVisible();
    await visitor.button("The other models").click();
    await expect(visitor.score("Random")).toBeVisible();
  });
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
  await visitor.finish("Prüfen", "Lösung zeigen");
  await expect(page.getByRole("table", { name: "Punkte" })).toContainText("von 10");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
