// Editing a set that has been handed out.
import { expect } from "@playwright/test";
import { handIn, test, workThrough } from "../support/classroom";
import { RECIPE, STORY } from "../support/visitor";

const RIGHT = [0, 1, 2, 3];

test("Undo takes away neither a hand-in nor the text that it answers", async ({ page, teacher }) => {
  await teacher.collect((await teacher.forger())("Ana", [RIGHT]));
  await teacher.button("Edit the set").click();
  await teacher.title.fill("Weak 1");
  await teacher.button("Undo").click();
  await expect(page.getByText("it would void marks")).toBeVisible();
  await page.reload();
  await teacher.button("Collect results").click();
  await expect(teacher.rows).toHaveText([/Ana\s*3\/3/]);
});

test("a correction outlasts a reload from inside its field, and keeps the marks", async ({ page, teacher }) => {
  const code = await teacher.forger();
  const card = page.locator(".editor textarea").first();
  await teacher.collect(code("Ana", [RIGHT]));
  await teacher.button("Edit the set").click();
  await page.getByText("Read and edit the 4 cards").click();
  await card.press("Control+End");
  await card.press("Backspace");
  await card.press("!");
  await page.reload();
  await page.getByText("Read and edit the 4 cards").click();
  await expect(card).toHaveValue("Tom wanted to bake a cake!");
  await teacher.collect(code("Ben", [RIGHT]));
  await expect(page.getByText("One hand-in added: Ben")).toBeVisible();
  await expect(teacher.rows).toHaveText([/Ana\s*3\/3/, /Ben\s*3\/3/]);
});

test("an edit that would void marks asks first, and leaves rows to see and remove", async ({ page, teacher }) => {
  const given = page.getByLabel("The first card is given");
  await teacher.collect((await teacher.forger())("Ana", [RIGHT]));
  await teacher.button("Edit the set").click();
  await given.click();
  await expect(page.getByRole("dialog")).toContainText("would void one mark");
  await teacher.button("Cancel").click();
  await expect(given).not.toBeChecked();

  await given.click();
  await page.reload();
  await teacher.button("Keep both versions").click();
  await expect(given).toBeChecked();
  await teacher.button("Collect results").click();
  await expect(teacher.rows).toHaveText([/Ana\s*–\s*–/]);
  expect(await teacher.download(teacher.button("Save as CSV"))).toContain(`"Ana","","","Answered another version`);
  await teacher.sets.filter({ hasText: "earlier version" }).click();
  await expect(teacher.rows).toHaveText([/Ana\s*3\/3/]);
  await teacher.sets.last().click();
  await teacher.button("Remove Ana").click();
  await expect(teacher.rows).toHaveCount(0);
});

test("an untouched deal earns nothing, and a code from before a new deal counts", async ({ teacher, otherDevice }) => {
  const [link, key] = [await teacher.link(), await teacher.spell(STORY)];
  await expect(teacher.text("Cake")).toContainText("this deal earns 0 of 3 points");
  await teacher.button("Deal again").click();
  await expect.poll(() => teacher.spell(STORY)).not.toBe(key);

  const student = await otherDevice(link);
  await student.arrange(STORY);
  await student.expectLetters(key.replaceAll(" ", ""));
  await workThrough(student, [STORY]);
  await teacher.collect(await handIn(student, "Ana"));
  await expect(teacher.rows).toHaveText([/Ana\s*3\/3/]);
  await teacher.button("Undo").click();
  await teacher.button("Edit the set").click();
  await expect.poll(() => teacher.spell(STORY)).toBe(key);
});

test("an e-mail that quotes another set's wrapped link brings that set", async ({ site, teacher, otherDevice }) => {
  const colleague = await otherDevice(`${site.url}#/teach`);
  await colleague.title.fill("Week 2");
  await colleague.add("Tea", RECIPE);
  const code = (await colleague.forger())("Ana", [[0, 1, 2, 3, 4]]);
  const quoted = (await colleague.link()).replace(/.{60}/g, "$&\n> ");
  await teacher.collect(`From: Ana\n${code}\n\n> ${quoted}\n> Thanks`);
  await expect(teacher.sets).toHaveText([/Week 1/, /Week 2/]);
  await expect(teacher.rows).toHaveText([/Ana\s*4\/4/]);
  await expect(teacher.alert).toHaveCount(0);

  await teacher.collect(`From: Ben\nSubject: Tea\n\nHere it is:\n${code.slice(0, -3)}`);
  await expect(teacher.alert).toContainText("From: Ben");
  await teacher.page.getByLabel("Projector view").check();
  await expect(teacher.alert).toContainText("One code is not fully counted");
  await expect(teacher.page.locator("main")).not.toContainText(/Ana|Ben/);
});
