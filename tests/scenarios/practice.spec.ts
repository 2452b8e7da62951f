import { expect, type Page } from "@playwright/test";
import { BANK } from "../support/bank";
import { RECIPE, STORY, test, Visitor } from "../support/visitor";

const looseCards = (page: Page) => page.getByRole("list", { name: "Sentences" }).locator("p");

function solutionOf(texts: string[]): string[] {
  return BANK.find((item) => texts.every((text) => item.includes(text))) ?? [];
}

test("a round is scored by adjacent pairs, explained, summed up and charted", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.visit("Practice");
  await visitor.button("Start").click();
  let pairs = 0;
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(page.getByText(`Item ${number} of 5`)).toBeVisible();
    await expect(page.getByRole("timer")).toHaveCount(0);
    const [first, ...rest] = solutionOf(await visitor.texts());
    const order = number === 1 ? [...rest, first] : [first, ...rest];
    await visitor.arrange(order);
    if (number === 1) await page.reload();
    await visitor.button("Check").click();
    const points = `${rest.length - Number(number === 1)} of ${rest.length} points`;
    await expect(page.getByRole("heading", { name: points })).toBeFocused();
    await expect(page.getByRole("region", { name: "Why it goes this way" })).toContainText("follows");
    await (number < 5 ? visitor.button("Next text").dblclick() : visitor.button("See the summary").click());
    pairs += rest.length;
  }
  await expect(page.getByRole("heading", { name: `Round over: ${pairs - 1} of ${pairs} points` })).toBeFocused();
  await expect(page.getByRole("table", { name: "Summary" }).getByRole("row")).toHaveCount(6);
  await visitor.button("Another round").click();
  await expect(visitor.figure("Accuracy by day")).toContainText(`${Math.round((100 * (pairs - 1)) / pairs)}%`);
  await expect(visitor.figure("Time an item, by day")).toContainText(/\d:\d\d/);
  await expect(visitor.figure("Right by kind of cue")).toContainText("Opening sentences");
});

test("multiple choice gives a point for the right order, and the clock ends an item", async ({
  page,
  site,
  visitor,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await page.goto(`${site.url}#/practice`);
  await visitor.button("10").click();
  await visitor.button("SSC").click();
  await page.getByRole("checkbox", { name: "Clock" }).check();
  await visitor.button("Start").click();
  await expect(page.getByRole("radio")).toHaveCount(4);
  const texts = await looseCards(page).allTextContents();
  const letters = solutionOf(texts)
    .slice(1, -1)
    .map((text) => "ABCDEF"[texts.indexOf(text)]);
  await page.getByRole("radio", { name: letters.join(" ") }).check();
  await visitor.button("Check").click();
  await expect(page.getByRole("heading", { name: "1 of 1 point" })).toBeVisible();

  await page.clock.setFixedTime("2027-03-01T12:10:00Z");
  await visitor.button("Next text").click();
  await expect(page.getByText("Item 2 of 10")).toBeVisible();
  await page.clock.setFixedTime("2027-03-01T12:10:20Z");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:16");
  await page.clock.setFixedTime("2027-03-01T12:12:00Z");
  await expect(page.getByText("The time ran out.")).toBeVisible();
  await visitor.button("End the round").click();
  await expect(page.getByRole("heading", { name: "Round over: 1 of 2 points" })).toBeVisible();
});

test("a sentence goes into one of four gaps", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/practice`);
  for (const name of ["TOEFL", "Start"]) await visitor.button(name).click();
  await expect(page.getByRole("radio")).toHaveCount(4);
  const solution = solutionOf(await looseCards(page).allTextContents());
  for (const gap of await page.getByRole("radio").all()) {
    await gap.check();
    const reading = await page.getByRole("group", { name: "Passage" }).locator("p").allTextContents();
    if (reading.join() === solution.join()) break;
  }
  await page.reload();
  await visitor.button("Check").click();
  await expect(page.getByRole("heading", { name: "1 of 1 point" })).toBeVisible();
});

test("removed sentences go back for a point a gap, and an empty gap earns none", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/practice`);
  for (const name of ["B2 First", "Start"]) await visitor.button(name).click();
  await expect(looseCards(page)).toHaveCount(3);
  const texts = await looseCards(page).allTextContents();
  const first = solutionOf(texts).find((text) => texts.includes(text)) ?? "";
  await page.getByRole("radiogroup", { name: "Gap 1" }).getByRole("radio").nth(texts.indexOf(first)).check();
  await visitor.button("Check").click();
  await expect(page.getByRole("heading", { name: "1 of 2 points" })).toBeVisible();
  await expect(page.getByText("is to spare: it comes after the passage")).toBeVisible();
});

test("a missed item returns after two days, also on a device that loaded the progress", async ({
  browser,
  page,
  site,
  visitor,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.goto(`${site.url}#/practice`);
  await visitor.button("Start").click();
  const missed = solutionOf(await visitor.texts());
  for (const name of ["Check", "End the round", "Another round"]) await visitor.button(name).click();
  const saved = await visitor.download(visitor.button("Save progress"));

  const other = new Visitor(await browser.newPage());
  await other.page.clock.setFixedTime("2027-03-03T12:00Z");
  await other.page.goto(`${site.url}#/practice`);
  for (const [file, outcome] of [
    [saved, "added 1 answer"],
    [saved.slice(0, -9), "it is damaged"],
    [saved, "added 0 answers"],
  ]) {
    const [chooser] = await Promise.all([
      other.page.waitForEvent("filechooser"),
      other.button("Load progress").click(),
    ]);
    await chooser.setFiles({ name: "progress.json", mimeType: "application/json", buffer: Buffer.from(file) });
    await expect(other.page.getByText(outcome)).toBeVisible();
  }
  await expect(other.page.getByText("1 that you missed is due again")).toBeVisible();
  await other.button("Start").click();
  while (!missed.includes((await other.texts())[0])) {
    for (const name of ["Check", "Next text"]) await other.button(name).click();
  }
  await expect(other.page.getByText("You missed this one before.")).toBeVisible();
  await other.page.close();
});

test("a learner practises on their own questions, or on an article", async ({ page, site, visitor }) => {
  const question = [2, 0, 3, 1].map((sentence, card) => `${"ABCD"[card]}. ${STORY[sentence]}`).join("\n");
  await page.goto(`${site.url}#/practice`);
  await visitor.button("My own").click();
  await visitor.enter(question, "Start");
  await expect(visitor.alert).toContainText("makes no item yet");
  await expect(page.getByRole("list", { name: "What was understood" })).toContainText("It has no key");
  for (const [text, solution] of [
    [`${question}\nAnswer: BDAC`, STORY],
    [`<b>Tea</b> & Co\n\n${RECIPE.join(" ")}`, RECIPE],
  ] as const) {
    await visitor.enter(text, "Start");
    await visitor.arrange(solution);
    await visitor.button("Check").click();
    const pairs = solution.length - 1;
    await expect(page.getByRole("heading", { name: `${pairs} of ${pairs} points` })).toBeVisible();
    for (const name of ["See the summary", "Another round"]) await visitor.button(name).click();
    await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue(text);
  }
});

test("a bank that cannot be fetched gets an error and a retry", async ({ page, site, visitor }) => {
  site.mishaps.set("practice/", (response) => response.writeHead(404).end("<h1>Not found</h1>"));
  await page.goto(`${site.url}#/practice`);
  await expect(visitor.alert).toContainText("could not be downloaded");
  site.mishaps.clear();
  await visitor.button("Retry").click();
  await visitor.button("Start").click();
  await expect(page.getByText("Item 1 of 5")).toBeVisible();
  expect(site.fetched("practice/de")).toBe(0);
});
