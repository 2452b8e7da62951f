import { expect, type Page } from "@playwright/test";
import { BANK } from "../support/bank";
import { middleOf, RECIPE, test, Visitor } from "../support/visitor";

const recipe = (...places: number[]) => places.map((place) => RECIPE[place]);
const tries = (page: Page) => page.getByRole("list", { name: "Your tries" }).getByRole("listitem");
const status = (page: Page) => page.locator(".hint");
const record = (page: Page) => page.evaluate(() => JSON.parse(localStorage.getItem("unshuffle.record.1") ?? "[]"));

test("right joins lock and move as one, and the tries outlast a reload", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join(" "));
  await visitor.arrange(recipe(4, 2, 3, 1, 0));
  await visitor.button("Check").click();
  await expect(status(page)).toHaveText("Right joins: 1 of 4. 3 tries left.");
  await expect(visitor.cards.getByRole("img", { name: "Wrong join" })).toHaveCount(3);
  await visitor.button("Check").click();
  await expect(status(page)).toContainText("You have tried this order");
  await page.reload();
  await expect(tries(page)).toHaveCount(1);

  await visitor.cards.nth(2).getByRole("button", { name: /up$/ }).click();
  await expect(visitor.cards.locator("p")).toHaveText(recipe(2, 3, 4, 1, 0));
  await expect(page.locator(".card").first()).toHaveCSS("transform", "none");
  const grip = await middleOf(visitor.cards.first());
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(grip.x, (await middleOf(visitor.cards.last())).y, { steps: 5 });
  await expect(page.locator(".held")).toHaveCount(2);
  await page.mouse.up();
  await expect(visitor.cards.locator("p")).toHaveText(recipe(4, 1, 0, 2, 3));

  await visitor.arrange(RECIPE);
  await visitor.button("Check").click();
  await expect(page.getByRole("heading", { name: "Solved in 2 tries" })).toBeFocused();
  await expect(page.getByRole("list", { name: "The tries of Naive Bayes" })).toBeVisible();
  await expect(visitor.score("You")).toContainText("2 tries");
});

test("the fourth wrong try ends the game", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join(" "));
  for (const order of [recipe(4, 3, 2, 1, 0), recipe(0, 2, 4, 1, 3), recipe(3, 1, 4, 2, 0), recipe(1, 0, 3, 2, 4)]) {
    await visitor.arrange(order);
    await visitor.button("Check").click();
  }
  await expect(page.getByRole("heading", { name: "Not solved this time" })).toBeVisible();
  await expect(tries(page)).toHaveCount(4);
  await expect(page.getByRole("region", { name: "Why it goes this way" }).locator("ol p")).toHaveText(RECIPE);
});

test("only a text's first game, without hints, goes into the record", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  while (!(await page.getByText("Every card is in place").isVisible())) await visitor.button("Hint").click();
  await visitor.button("Check").click();
  await expect(visitor.score("Random")).toContainText("of 10");
  await expect(page.getByText("Only a text’s first game")).toBeVisible();
  expect(await record(page)).toEqual([]);

  for (const advice of ["You have 4 tries", "this is practice"]) {
    await visitor.paste(RECIPE.join(" "));
    await expect(page.getByText(advice)).toBeVisible();
    await visitor.arrange(RECIPE);
    await visitor.button("Check").click();
    await page.reload();
    await expect(visitor.score("Random")).toContainText("of 10");
  }
  await page.getByText("Your record").click();
  const row = page.getByRole("table", { name: "Your record" }).getByRole("row", { name: "Random" });
  await expect(row.getByRole("cell")).toHaveText(["1", "0", "0"]);
});

test("a new tab deals a sample that has not been played", async ({ context, page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.finish();
  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(tab.getByText("You have 4 tries")).toBeVisible();
  await expect(tab.getByRole("heading", { level: 1 })).not.toHaveText("Mary Anning");
});

test.describe("the daily puzzle", () => {
  const FIRST_OF_MARCH = "2027-03-01T12:00Z";
  const today = (page: Page) => page.getByRole("link", { name: "Today’s puzzle" });

  async function solve(visitor: Visitor): Promise<void> {
    const [any] = await visitor.texts();
    await visitor.arrange(BANK.find((item) => item.includes(any)) ?? []);
    await visitor.button("Check").click();
  }

  test.beforeEach(({ context }) => context.clock.setFixedTime(FIRST_OF_MARCH));

  test("is shared in a few lines, and its link is the daily for a friend", async ({ browser, page, site, visitor }) => {
    await page.goto(`${site.url}#/daily`);
    await solve(visitor);
    await expect(page.getByText("The next puzzle comes on Tuesday")).toBeVisible();
    await visitor.button("Share").click();
    await visitor.button("Copy with link").click();
    const [heading, grid, link] = (await visitor.clipboard()).split("\n");
    expect([heading, link]).toEqual(["Unshuffle No. 63 1/4", `${site.url}#/daily/en-20878-1`]);
    expect(grid).toMatch(/^🟩+$/u);

    for (const [time, streak] of [
      [FIRST_OF_MARCH, "No. 63 ✓ · streak: 1 day"],
      ["2027-03-02T12:00Z", "No. 64 · streak: 0 days"],
    ]) {
      const friend = new Visitor(await browser.newPage());
      await friend.page.clock.setFixedTime(time);
      await friend.page.goto(link);
      await expect(friend.page.getByText("No. 63, Mar 1")).toBeVisible();
      await friend.finish();
      await expect(friend.page.getByText("Your friend: 1 try. Your friend wins")).toBeVisible();
      await expect(today(friend.page)).toContainText(streak);
      await friend.page.close();
    }
  });

  test("goes on in a new tab, and counts once with two open", async ({ context, page, site, visitor }) => {
    const open = async () => {
      const tab = new Visitor(await context.newPage());
      await tab.page.goto(`${site.url}#/daily`);
      await expect(today(tab.page)).toHaveAttribute("aria-current", "true");
      return tab;
    };
    const early = await open();
    await page.goto(`${site.url}#/daily`);
    await expect(today(page)).toHaveAttribute("aria-current", "true");
    await visitor.button("Check").click();
    await expect(tries((await open()).page)).toHaveCount(1);

    await visitor.button("Show the answer").click();
    await solve(early);
    await expect(early.page.getByText("Only a text’s first game")).toBeVisible();
    await expect((await open()).page.getByRole("heading", { name: "Not solved this time" })).toBeVisible();
    await expect.poll(() => record(page)).not.toEqual([]);
    for (const { wins, draws, losses } of await record(page)) expect([wins, draws + losses]).toEqual([0, 1]);
  });
});
