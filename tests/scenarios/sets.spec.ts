// A set, as a student meets it.
import { expect } from "@playwright/test";
import { handIn, reordered, test, workThrough } from "../support/classroom";
import { Site } from "../support/site";
import { RECIPE, STORY } from "../support/visitor";

const SWAPPED = reordered(STORY, [0, 2, 1, 3]);

test("a student works through a set, with a given card and a second right order", async ({
  page,
  teacher,
  otherDevice,
}) => {
  await teacher.title.fill("<i>Week</i> 1");
  await page.getByRole("textbox", { name: "Instruction" }).fill("Sort & check.");
  await page.getByLabel("The first card is given").check();
  await teacher.accept(await teacher.spell(SWAPPED.slice(1)));
  await page.getByRole("combobox", { name: "Grading" }).selectOption("Exact place");
  await page.getByLabel("The Reader plays too").check();
  await teacher.add("Tea", RECIPE);
  await page.reload();
  await expect(page.getByText("for practice and not for exams")).toBeVisible();

  const student = await otherDevice(await teacher.link());
  await expect(student.page.getByRole("heading", { name: "<i>Week</i> 1" })).toBeVisible();
  await expect(student.page.getByText("Sort & check.")).toBeVisible();
  await expect(student.page.getByText(STORY[0])).toBeVisible();
  await student.arrange(SWAPPED.slice(1));
  await student.expectLetters((await teacher.spell(SWAPPED.slice(1))).replaceAll(" ", ""));
  await student.button("Check").click();
  await expect(student.page.getByRole("heading", { name: "3 of 3 points" })).toBeFocused();
  await student.button("Load Reader").click();
  await expect(student.page.getByText(/The Reader, .* got \d of 3/)).toBeVisible();
  await student.button("Next text").dblclick();
  const swapped = reordered(RECIPE, [1, 0, 2, 3, 4]);
  await student.arrange(swapped);
  await student.page.reload();
  await expect(student.page.getByText("Text 2 of 2")).toBeVisible();
  expect(await student.texts()).toEqual(swapped);
  await student.button("Check").click();
  await expect(student.button("Drag A")).toBeDisabled();
  await expect(student.button("Move A down")).toBeHidden();
  await student.button("See the summary").click();
  await expect(student.page.getByRole("heading", { name: "Finished: 80% on average" })).toBeVisible();
});

test("a second try comes before the explained text, and the first is handed in", async ({ page, teacher }) => {
  const why = page.getByRole("region", { name: "Why it goes this way" });
  await page.getByLabel("Allow a second try").check();
  await page.getByText("Your notes on the joins").click();
  await page.getByRole("textbox", { name: "Your note on why" }).nth(1).fill("What are <b>them</b>?");
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(page.getByText("Put the sentences in order.")).toBeVisible();
  await teacher.arrange(SWAPPED);
  await teacher.button("Check").dblclick();
  await expect(page.getByRole("heading", { name: "0 of 3 points" })).toBeFocused();
  await page.reload();
  await expect(teacher.button("Try again")).toBeVisible();
  await expect(why.or(page.getByRole("img", { name: "Belongs in place" }))).toHaveCount(0);
  await teacher.button("Try again").click();
  await teacher.arrange(STORY);
  await teacher.button("Check").click();
  await expect(why.locator("ol p")).toHaveText(STORY);
  await why.getByRole("button", { name: "Load" }).click();
  await expect(why).toContainText("“He” points back to “Tom”");
  await expect(why).toContainText("What are <b>them</b>?");
  await teacher.button("See the summary").click();
  await expect(page.getByRole("row", { name: "Cake" }).getByRole("cell")).toHaveText(["0 of 3", "0%", "3 of 3"]);

  await teacher.button("Hand in").click();
  await expect(teacher.alert).toContainText("Enter your name");
  const first = await handIn(teacher, "Ana");
  await teacher.button("Start again").click();
  await teacher.button("Me again, for practice").click();
  await workThrough(teacher, [STORY]);
  await expect(page.getByRole("heading", { name: "Finished: 0%" })).toBeVisible();
  await expect(page.getByText("holds the name “Ana” and the marks above, 0% on average")).toBeVisible();
  expect(await handIn(teacher, "Ana")).toBe(first);
  await teacher.button("Another student’s turn").click();
  await teacher.button("Clear and start").click();
  await workThrough(teacher, [STORY]);
  await expect(page.getByRole("textbox", { name: "Your name" })).toBeEmpty();
  expect(await handIn(teacher, "Ana")).not.toBe(first);
});

test("answers outlast another set in the tab, a closed tab and a newer link", async ({ teacher, otherTab }) => {
  const first = await teacher.link();
  await teacher.add("Tea", RECIPE);
  const newer = await teacher.link();
  await teacher.button("Duplicate").click();
  await expect(teacher.title).toHaveValue("Week 1 (copy)");

  const student = await otherTab(first);
  await student.arrange(SWAPPED);
  await student.button("Check").click();
  await student.page.goto(await teacher.link());
  await expect(student.page.getByRole("heading", { name: "(copy)" })).toBeVisible();
  await student.arrange(STORY);
  await student.page.close();
  const later = await otherTab(newer);
  await later.button("That was me").click();
  await expect(later.page.getByRole("heading", { name: "0 of 3 points" })).toBeVisible();
  expect(await later.texts()).toEqual(SWAPPED);
  await later.page.goto(await teacher.link());
  await expect(later.cards.locator("p")).toHaveText(STORY);
});

test("two embedded sets keep their answers, and leave their host alone", async ({ page, teacher }) => {
  const embedCode = async () => {
    await teacher.button("Copy embed code").click();
    return teacher.clipboard();
  };
  const first = await embedCode();
  await teacher.button("New set").click();
  await teacher.add("Tea", RECIPE);
  const course = `<input autofocus aria-label="Search"><p style="height:2000px"></p>${first}${await embedCode()}`;
  const school = await Site.start();
  school.mishaps.set("course", (response) => response.setHeader("Content-Type", "text/html").end(course));
  const frames = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  const expectUndisturbed = async (words: string[]) => {
    for (const [index, frame] of frames.entries())
      await expect(frame.getByRole("heading", { name: words[index] })).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Search" })).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  };
  await page.goto(`${school.url}course`);
  await expectUndisturbed(["Cake", "Tea"]);
  for (const frame of frames) {
    await frame.getByRole("button", { name: "Check" }).focus();
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("Enter");
    await expect(frame.getByRole("heading", { name: "points" })).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(before);
    await expect(frame.locator("a:visible:not([target=_blank])")).toHaveCount(0);
  }
  await page.goto(`${school.url}course?again`);
  await expectUndisturbed(["already begun", "already begun"]);
  for (const frame of frames) {
    await frame.getByRole("button", { name: "That was me" }).click();
    await expect(frame.getByRole("heading", { name: "points" })).toBeVisible();
  }
  school.stop();
});

test("a new student on a shared device starts clean, whichever way they come", async ({ teacher, otherTab }) => {
  await teacher.add("Tea", RECIPE);
  const link = await teacher.link();
  const first = await otherTab(link);
  await first.arrange(STORY);
  await first.button("Check").click();
  await first.button("Next text").click();
  await expect(first.button("Another student’s turn")).toBeVisible();
  await first.page.close();

  const next = await otherTab(link);
  await expect(next.page.getByRole("heading", { name: "Someone has already begun" })).toBeVisible();
  await expect(next.cards).toHaveCount(0);
  await next.button("I am another student").click();
  await workThrough(next, [SWAPPED, RECIPE]);
  const ben = await handIn(next, "Ben");
  await next.button("Start again").click();
  await next.button("I am another student").click();
  await workThrough(next, [STORY, RECIPE]);
  await expect(next.page.getByRole("textbox", { name: "Your name" })).toBeEmpty();
  await teacher.collect(`${ben} ${await handIn(next, "Cy")}`);
  await expect(teacher.rows).toHaveText([/Ben\s*0\/3\s*4\/4/, /Cy\s*3\/3\s*4\/4/]);
});

test("a join that only an accepted order has is missed for student and teacher", async ({ teacher, otherDevice }) => {
  await teacher.accept(await teacher.spell(SWAPPED));
  await teacher.page.getByRole("button", { name: "Stop accepting" }).waitFor();
  const [earlier, later] = (await teacher.spell([STORY[0], STORY[2]])).split(" ");
  const student = await otherDevice(await teacher.link());
  await student.arrange(reordered(STORY, [2, 1, 3, 0]));
  await student.button("Check").click();
  await expect(student.page.getByRole("heading", { name: "2 of 3 points" })).toBeVisible();
  await expect(student.page.locator(".missed li")).toContainText([`${later} follows ${earlier}`]);
  await student.button("See the summary").click();
  await teacher.collect(await handIn(student, "Ana"));
  await expect(teacher.page.locator(".misses")).toContainText([`${later} follows ${earlier}`]);
});

test("an embed may send, and says so where the browser refuses", async ({ page, teacher }) => {
  await teacher.button("Copy embed code").click();
  expect(await teacher.clipboard()).toMatch(/allow="[^"]*web-share/);
  await page.addInitScript(() => {
    const names = ["NotAllowedError", "AbortError"];
    navigator.share = () => Promise.reject(new DOMException("", names.shift()));
  });
  await page.reload();
  await teacher.button("Send…").click();
  await expect(teacher.alert).toContainText("Copy the link instead");
  await teacher.button("Send…").click();
  await expect(teacher.alert).toHaveCount(0);
});
