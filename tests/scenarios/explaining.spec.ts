import { expect, type Page } from "@playwright/test";
import { test } from "../support/visitor";

const TOOLS = [
  "Jane Goodall watched chimpanzees make several tools.",
  "These tools were used to catch termites.",
  "However, few scientists believed the report.",
  "Rain fell.",
];

const explanation = (page: Page) => page.getByRole("region", { name: "Why it goes this way" });

test.use({ savesData: false });

test("after Check, the cues are shown and put in words, the missed joins first", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(TOOLS.join(" "));
  await visitor.arrange([TOOLS[2], TOOLS[3], TOOLS[0], TOOLS[1]]);
  const [third, fourth, first, second] = await visitor.cards.locator(".badge").allTextContents();
  await expect(explanation(page)).toHaveCount(0);
  await visitor.finish();

  await expect(explanation(page).locator(".reasons li")).toContainText([
    `${third} follows ${second} “However” sets up a contrast`,
    `${first} opens`,
    `${second} follows ${first} “These tools” points back to “several tools”.`,
  ]);
  await expect(explanation(page).getByText(`${fourth} follows`)).toHaveCount(0);
  await expect(explanation(page)).toContainText(
    `You put ${third} first, but “However” then has nothing to follow on from.`,
  );
  await expect(explanation(page).locator(".missed li")).toHaveCount(1);
  await expect(explanation(page).locator("ol p")).toHaveText(TOOLS);
  await expect(explanation(page).locator("mark")).toContainText(["several tools", "These tools", "However"]);

  await visitor.button("Deutsch").click();
  await expect(page.getByText("„These tools“ verweist zurück auf „several tools“.")).toBeVisible();
});

test("a hint points at a cue, and only the next one makes its join", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste(TOOLS.join(" "));
  const order = [TOOLS[0], TOOLS[3], TOOLS[2], TOOLS[1]];
  await visitor.arrange(order);
  // Without its cues, a hint would make the join at once.
  await expect(visitor.map.locator(".dot")).toHaveCount(4);
  await visitor.button("Hint").click();
  await page.reload();
  await expect(page.getByRole("status").filter({ hasText: "points back to “several tools”" })).toBeVisible();
  await expect(visitor.cards.locator("mark")).toHaveText(["These tools"]);
  expect(await visitor.texts()).toEqual(order);
  await visitor.button("Hint").click();
  await expect(visitor.cards.nth(1)).toContainText(TOOLS[1]);
  await expect(visitor.cards.locator("mark")).toHaveCount(0);
});

test("Order explains the order that is on the table", async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/order`);
  await visitor.enter([TOOLS[1], TOOLS[0]].join("\n"), "Put in order");
  await expect(explanation(page)).toBeVisible();
  await visitor.button("Drag B").press("Home");
  await expect(explanation(page)).toContainText("A follows B “These tools” points back to “several tools”.");
});

test("a sample's pronouns are explained without any network", async ({ page, site, visitor }) => {
  site.mishaps.set(".onnx", (response) => response.writeHead(404).end());
  await page.goto(site.url);
  await visitor.pick("Mary Anning");
  await visitor.finish();
  await expect(explanation(page)).toContainText("“he” points back to “her father”");
});

test("another language gets one line, and no cues", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste("Le bateau est parti à l’aube. Il faisait froid sur la mer. Nous sommes arrivés dans la nuit.");
  await visitor.finish();
  await expect(explanation(page)).toContainText("There are no explanations for this language");
  await expect(explanation(page).locator("mark")).toHaveCount(0);
});
