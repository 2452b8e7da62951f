// Work that must not be lost.
import { expect } from "@playwright/test";
import { middleOf, RECIPE, STORY, test } from "../support/visitor";

test("the second half of a double click lands on nothing", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  const first = await visitor.texts();
  await visitor.button("Check").dblclick();
  await expect(page.getByRole("status").filter({ hasText: "3 tries left" })).toBeVisible();
  await visitor.button("Show the answer").dblclick();
  await expect(visitor.score("You")).toBeVisible();
  expect(await visitor.texts()).toEqual(first);
  await visitor.button("Next text").dblclick();
  await expect(visitor.cards.first()).not.toContainText(first[0]);
  await expect(visitor.score("You")).toHaveCount(0);

  await visitor.button("Change text").click();
  await page.getByRole("textbox", { name: "Your text" }).fill(RECIPE.join(" "));
  await page.getByText("Preview: 5 cards").click();
  await visitor.button("Remove A").dblclick();
  await expect(page.getByText("Preview: 4 cards")).toBeVisible();
});

test("a typed text outlasts examples and files, and edited cards a keystroke", async ({ page, site, visitor }) => {
  const text = page.getByRole("textbox", { name: "Your text" });
  const open = (contents: string) =>
    page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(contents) });
  await page.goto(`${site.url}#/order`);
  await text.fill(RECIPE.join("\n"));
  await open("Far too long. ".repeat(80_000));
  await expect(visitor.alert).toContainText("1 MB");
  await expect(text).toHaveValue(RECIPE.join("\n"));
  await visitor.button("Try an example").click();
  await open(STORY.join("\n"));
  await expect(text).toHaveValue(/Tom wanted/);
  await page.reload();
  await visitor.button("Bring back").click();
  await expect(text).toHaveValue(RECIPE.join("\n"));

  await page.getByText("Preview: 5 cards").click();
  await visitor.button("Remove A").click();
  await text.press("!");
  await expect(page.getByText("The cards that you edited were set aside")).toBeVisible();
  await visitor.button("Bring back").click();
  await expect(page.getByText("Preview: 4 cards")).toBeVisible();
});

test("a flood of lines is refused before it reaches the box", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/order`);
  await visitor.enter("word\n".repeat(200_000), "Put in order");
  await expect(visitor.alert).toContainText("200000 lines");
  await expect(page.getByRole("textbox", { name: "Your text" })).toBeEmpty();
});

test("undo outlasts a visit to Why and a change of language", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/order`);
  await visitor.enter(STORY.join("\n"), "Put in order");
  await visitor.button("Pin A").click();
  await visitor.button("Why this order?").click();
  await page.getByRole("button", { name: "Back" }).click();
  await visitor.button("Deutsch").click();
  await visitor.button("English").click();
  await visitor.button("Undo").click();
  await expect(visitor.button("Pin A")).toHaveAttribute("aria-pressed", "false");
});

test("a daily puzzle outlasts midnight and a change of language, and counts once", async ({ page, site, visitor }) => {
  const record = () => page.evaluate(() => localStorage.getItem("unshuffle.record.1") ?? "");
  await page.clock.setFixedTime("2027-03-01T23:59:00Z");
  await page.goto(`${site.url}#/daily`);
  await visitor.button("Move A down").click();
  const texts = await visitor.texts();
  await page.clock.setFixedTime("2027-03-02T00:01:00Z");
  await visitor.button("Deutsch").click();
  await visitor.button("English").waitFor();
  await page.reload();
  await visitor.button("English").click();
  expect(await visitor.texts()).toEqual(texts);

  await page.clock.setFixedTime("2027-03-01T23:59:30Z");
  await visitor.finish();
  await expect.poll(record).toContain("bayes");
  await visitor.pick("Surtsey");
  await page.goto(`${site.url}#/daily`);
  await expect(visitor.score("Naive Bayes")).toContainText(" of ");
  const { wins, draws, losses } = JSON.parse(await record()).find(({ model }: { model: string }) => model === "bayes");
  expect(wins + draws + losses).toBe(1);
});

test("a quiz keeps its score, and ends after ten pairs", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/pairs`);
  await visitor.button("Quiz").click();
  await visitor.button("Before").click();
  for (const button of ["Quiz", "English", "German", "English"]) await visitor.button(button).click();
  await page.reload();
  for (let pair = 2; pair <= 10; pair++) {
    await visitor.button("Next pair").click();
    await visitor.button("After").click();
  }
  await visitor.button("Finish the round").click();
  await expect(page.getByRole("heading", { name: /You got \d+ of 10 right/ })).toBeVisible();
  await visitor.button("New round").click();
  await expect(page.getByText("Pair 1 of 10")).toBeVisible();
});

test("full storage is announced until it takes the work again", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/order`);
  const text = page.getByRole("textbox", { name: "Your text" });
  await text.waitFor();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        sessionStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await text.fill(STORY.join("\n"));
  await expect(visitor.alert).toContainText("not being saved");
  await page.evaluate(() => sessionStorage.removeItem("filler 0"));
  await text.press("!");
  await expect(visitor.alert).toHaveCount(0);
});

test("the keyboard's focus stays in the page when its button goes", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  for (const name of ["Check", "Show the answer", "Load Nearest neighbours", "Next text"]) {
    await visitor.button(name).press("Enter");
    await expect(page.locator("main :focus")).toHaveCount(1);
  }
});

test("after a reload the result's lines start at their cards", async ({ page, site, visitor }) => {
  await page.setViewportSize({ width: 1050, height: 900 });
  await page.goto(site.url);
  await visitor.finish();
  await page.reload();
  const offset = async () =>
    Math.abs(
      (await middleOf(visitor.cards.last())).y -
        Math.max(
          ...(await Promise.all((await page.locator(".board .dot").all()).map(async (dot) => (await middleOf(dot)).y))),
        ),
    );
  await expect.poll(offset).toBeLessThan(2);
});

test("a Why link holds the search's step and the map's settings", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/why`);
  await page.getByRole("combobox", { name: "Model", exact: true }).selectOption("Naive Bayes");
  await visitor.show("Search");
  await visitor.button("Step").click();
  await visitor.show("Map of meaning");
  await page.getByRole("combobox", { name: "Across" }).waitFor();
  const before = page.url();
  await page.getByRole("combobox", { name: "Across" }).selectOption("3");
  await page.waitForURL((url) => url.href !== before);
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Across" }).locator(":checked")).toHaveText("3");
  await expect((await visitor.show("Search")).locator(".edge.best")).toHaveCount(1);
});

test("an accepted suggestion on Draft leaves no error behind", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/check`);
  await visitor.button("Try an example").click();
  await visitor.button("Check").click();
  await page.getByRole("button", { name: "Load Deep Reader" }).click();
  await visitor.button("Accept").first().click();
  await expect(page.getByText("Looked for")).toBeVisible();
  await expect(visitor.button("Undo")).toHaveAttribute("aria-disabled", "false");
});

test("Back returns to the game that today's puzzle took the place of", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  const own = await visitor.texts();
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(visitor.cards.first()).not.toContainText(own[0]);
  await visitor.button("Move B down").click();
  await visitor.finish();
  const daily = await visitor.texts();
  await page.reload();
  await visitor.score("You").waitFor();
  await page.goBack();
  await expect(visitor.cards.locator("p")).toHaveText(own);
  await page.goForward();
  await expect(visitor.cards.locator("p")).toHaveText(daily);
  await expect(visitor.score("You")).toBeVisible();
});

test("Order's offers outlast Undo, and its pins and ties a corrected word", async ({ page, site, visitor }) => {
  const offers = page.getByRole("textbox", { name: "Offered orders" });
  await page.goto(`${site.url}#/order`);
  await visitor.enter(STORY.join("\n"), "Put in order");
  await page.getByRole("list", { name: "Best orders" }).waitFor();
  await visitor.button("Pin A").click();
  await offers.fill("ABCD, DCBA");
  await visitor.button("Undo").click();
  await expect(visitor.button("Pin A")).toHaveAttribute("aria-pressed", "false");
  await expect(offers).toHaveValue("ABCD, DCBA");

  await visitor.button("Redo").click();
  await page.getByRole("combobox", { name: "First" }).selectOption("B");
  await page.getByRole("combobox", { name: "then" }).selectOption("C");
  await visitor.button("Tie").click();
  await visitor.button("Change text").click();
  await visitor.button("Cancel").click();
  await visitor.button("Change text").click();
  await visitor.enter(STORY.join("\n").replace("shop", "market"), "Put in order");
  await expect(visitor.cards.filter({ hasText: "market" })).toBeVisible();
  await expect(visitor.cards.getByRole("button", { pressed: true })).toHaveCount(2);
  await expect(offers).toHaveValue("ABCD, DCBA");
});

test("a pasted bank that a file has set aside outlasts a round and a reload", async ({ page, site, visitor }) => {
  const text = page.getByRole("textbox", { name: "Your text" });
  await page.goto(`${site.url}#/practice`);
  await page.getByRole("button", { name: /own/i }).click();
  await text.fill(RECIPE.join(" "));
  for (const contents of ["One came. Two stayed. Three left.", STORY.join(" ")]) {
    const file = { name: "a.txt", mimeType: "", buffer: Buffer.from(contents) };
    await page.locator(".sources [type=file]").setInputFiles(file);
    await expect(text).toHaveValue(new RegExp(contents));
  }
  await visitor.button("Start").click();
  await page.getByRole("button", { name: /^End/ }).click();
  await page.reload();
  await visitor.button("Bring back").click();
  await expect(text).toHaveValue(RECIPE.join(" "));
});
