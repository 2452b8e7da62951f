import { expect } from "@playwright/test";
import { Teacher, test } from "../support/classroom";
import { numbered } from "../support/visitor";

const [STUDENTS, TEXTS, CARDS] = [300, 30, 6];

test(`the results of ${STUDENTS} students on ${TEXTS} texts`, async ({ page, site, visitor }) => {
  const sentences = numbered(TEXTS * CARDS);
  const items = Array.from({ length: TEXTS }, (_, seed) => {
    const sheet = { lang: "en", cards: sentences.splice(0, CARDS).map((text) => ({ text })) };
    return { seed, sheet, first_is_given: false, accepted: [] };
  });
  const plan = { title: "Year 9", instruction: "", grading: "neighbours", opponent: false, items };
  await page.addInitScript((plan) => localStorage.setItem("unshuffle.plan.1", JSON.stringify(plan)), plan);
  await page.goto(`${site.url}#/teach`);
  await visitor.button("Collect results").click();
  const teacher = new Teacher(page);
  const code = await teacher.forger();
  const oneCardMoved = (number: number) => {
    const places = [...Array(CARDS).keys()];
    places.splice(Math.floor(number / CARDS) % CARDS, 0, ...places.splice(number % CARDS, 1));
    return places;
  };
  const message = (_: unknown, student: number) => {
    const answers = items.map((_, text) => oneCardMoved(student * (text + 1)));
    return `Student ${student}: here is mine ${code(`Student ${student}`, answers)}`;
  };
  await page.evaluate(
    (heap) => navigator.clipboard.writeText(heap),
    Array.from({ length: STUDENTS }, message).join("\n"),
  );

  // Plain selectors, since those by role take longer than the page on a table of this size.
  const time = async (act: () => Promise<unknown>, result: string) => {
    const start = performance.now();
    await act();
    await page.waitForFunction((result) => document.querySelector(result), result);
    return Math.round(performance.now() - start);
  };
  const lastRow = `.marks tbody tr:nth-child(${STUDENTS})`;
  const accept = () => page.locator(".suggestion button").first().dispatchEvent("click");
  console.table({
    "from paste to table, ms": await time(() => page.locator("textarea").press("ControlOrMeta+V"), lastRow),
    "accepting an order, ms": await time(accept, "[aria-label^='Stop accepting']"),
    "reload, ms": await time(() => page.reload(), lastRow),
  });
  await expect(page.locator(`${lastRow} td`)).toHaveCount(TEXTS + 2);
});
