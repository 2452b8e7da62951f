import { expect } from "@playwright/test";
import { STORY, test } from "../support/visitor";

const QUESTION = `P: ${STORY[2]} Q: ${STORY[0]} R: ${STORY[3]} S: ${STORY[1]}`;

test.use({ savesData: false });

test.beforeEach(async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/order`);
  await visitor.enter(QUESTION, "Put in order");
  await expect(page.getByRole("heading", { name: /Deep Reader is \d+% sure/ })).toBeVisible();
});

test("an exam question is solved, its answers ranked, and the result copied", async ({ page, visitor }) => {
  await visitor.expectLetters("QSPR");
  await expect(page.locator(".join")).toHaveCount(3);
  await visitor.button("Copy as labels").click();
  expect(await visitor.clipboard()).toBe("Q S P R");
  await visitor.button("Copy as text").click();
  expect(await visitor.clipboard()).toBe(STORY.join("\n"));

  await page.getByRole("textbox", { name: "Offered orders" }).fill("RPSQ, qspr, SQPR, QXPR");
  const ranked = page.getByRole("list", { name: "Ranked answers" }).getByRole("button");
  await expect(ranked).toContainText(["qspr", "SQPR", "RPSQ"]);
  await expect(page.getByText("“QXPR” is not an order")).toBeVisible();
  await expect(page.getByRole("list", { name: "Best orders" }).getByRole("button")).toHaveCount(4);
  await ranked.last().click();
  await visitor.expectLetters("RPSQ");
});

test("pins and ties are kept, undone, explained when impossible, and outlast a reload", async ({ page, visitor }) => {
  await visitor.button("Drag R").press("Home");
  await expect(visitor.button("Pin R")).toHaveAttribute("aria-pressed", "true");
  await visitor.button("Drag P").press("Home");
  await expect(visitor.alert).toContainText("would have to stand in the same place");
  await expect(visitor.cards.first()).toContainText(STORY[3]);

  await page.getByRole("combobox", { name: "First" }).selectOption("R");
  await page.getByRole("combobox", { name: "then" }).selectOption("P");
  await visitor.button("Tie").click();
  await visitor.expectLetters("RPQS");
  await visitor.button("Undo").click();
  await page.keyboard.press("Control+z");
  await visitor.expectLetters("QSPR");
  await visitor.button("Redo").click();
  await visitor.button("Redo").click();
  await page.reload();
  await visitor.expectLetters("RPQS");

  await visitor.button("Change text").click();
  await visitor.enter("One came.\nTwo left.", "Put in order");
  await expect(visitor.cards).toHaveCount(2);
  await visitor.button("Undo").click();
  await visitor.expectLetters("RPQS");
});

test("a paper's questions are answered one by one, each beside its own key", async ({ page, visitor }) => {
  const inserting = `Where would the following sentence best fit?\n${STORY[2]}\n\n${STORY[0]} [1] ${STORY[1]} [2] ${STORY[3]} [3]`;
  await visitor.button("Change text").click();
  await visitor.enter(
    `1. Arrange these.\n${QUESTION}\n(a) PQRS (b) QSPR (c) QPSR\nAnswer: (c)\n\n2. ${inserting}`,
    "Put in order",
  );
  const answer = page.getByRole("status", { name: "Answer" });
  await expect(answer.getByRole("heading")).toHaveText("(b) QSPR");
  await expect(answer).toContainText("The key says (c) QPSR, and the model disagrees.");
  await visitor.button("Next question").click();
  await page.reload();
  await expect(answer.getByRole("heading")).toHaveText("Gap 2");
  await expect(answer).not.toContainText("key");
});
