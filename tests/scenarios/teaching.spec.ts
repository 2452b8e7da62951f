import { expect } from "@playwright/test";
import { Site } from "../support/site";
import { RECIPE, STORY, test, Visitor } from "../support/visitor";

test.beforeEach(async ({ page, site, visitor }) => {
  await page.goto(`${site.url}#/teach`);
  await page.getByRole("textbox", { name: "Title" }).fill("<i>Week</i> 1");
  await page.getByRole("textbox", { name: "Instruction" }).fill("Sort & check.");
  await visitor.button("Add a text").click();
  await visitor.enter(`Cake\n\n${STORY.join(" ")}`, "Add");
});

test("a student works through a set, with a given card and a second right order", async ({
  browser,
  page,
  visitor,
}) => {
  await page.getByLabel("The first card is given").check();
  await page.getByLabel("Also right").fill("acbd");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox", { name: "Grading" }).selectOption("Exact place");
  await page.getByLabel("The Reader plays too").check();
  await visitor.button("Add a text").click();
  await visitor.enter(`Tea\n\n${RECIPE.join(" ")}`, "Add");
  await page.reload();
  await expect(page.getByText("for practice and not for exams")).toBeVisible();

  const student = new Visitor(await browser.newPage());
  await student.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(student.page.getByRole("heading", { name: "<i>Week</i> 1" })).toBeVisible();
  await expect(student.page.getByText(STORY[0])).toBeVisible();
  await student.arrange([STORY[2], STORY[1], STORY[3]]);
  await student.button("Check").click();
  await expect(student.page.getByRole("heading", { name: "3 of 3 points" })).toBeFocused();
  await expect(student.page.getByText(/The Reader, .* got \d of 3/)).toBeVisible();
  await student.button("Next text").click();
  const swapped = [RECIPE[1], RECIPE[0], ...RECIPE.slice(2)];
  await student.arrange(swapped);
  await student.page.reload();
  await expect(student.page.getByText("Text 2 of 2")).toBeVisible();
  expect(await student.texts()).toEqual(swapped);
  await student.button("Check").click();
  await student.button("Move A down").click({ force: true });
  await student.button("Move A up").click({ force: true });
  await student.button("See the summary").click();
  await expect(student.page.getByRole("heading", { name: "Finished: 80% on average" })).toBeVisible();
  await student.page.close();
});

test("the fairness check warns of another good order, which can be accepted or ruled out", async ({
  page,
  visitor,
}) => {
  await visitor.button("Load Reader").click();
  await expect(page.getByText("finds no other order")).toBeVisible();
  await visitor.button("Add a text").click();
  await visitor.enter("Anna has two pets. One is a cat. One is a dog.", "Add");
  await visitor.button("Load Reader").click();
  await expect(page.getByRole("group", { name: "Fairness check" })).toContainText("A C B about as good");
  await visitor.button("Accept it too").click();
  await expect(visitor.button("Stop accepting A C B")).toBeVisible();
  await visitor.button("Undo").click();
  await visitor.button("Merge A and B").click();
  await expect(page.getByText("Read and edit the 2 cards")).toBeVisible();
});

test("a set is printed with its key, exported to Moodle, and embedded", async ({ page, visitor }) => {
  const answers = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("answer text")].map(
        (text) => text.textContent,
      ),
    await visitor.download(visitor.button("Moodle XML")),
  );
  expect(answers).toEqual(STORY);
  await visitor.button("Copy embed code").click();
  const frame = await visitor.clipboard();

  await page.emulateMedia({ media: "print" });
  await expect(visitor.button("Print")).toBeHidden();
  const slips = await page.locator(".slip:visible").allTextContents();
  const key = (await page.locator(".answers p").innerText()).split(" ");
  expect(key.map((letter) => slips.find((slip) => slip.startsWith(letter))?.slice(1))).toEqual(STORY);

  await page.emulateMedia({ media: "screen" });
  const school = await Site.start();
  school.mishaps.set("course", (response) => response.setHeader("Content-Type", "text/html").end(frame));
  await page.goto(`${school.url}course`);
  const embedded = page.frameLocator("iframe");
  await embedded.getByRole("button", { name: "Check" }).click();
  await expect(embedded.getByRole("heading", { name: "of 3 points" })).toBeVisible();
  await expect(embedded.getByRole("navigation")).toHaveCount(0);
  school.stop();
});
