import { expect } from "@playwright/test";
import { numbered, RECIPE, STORY, test } from "../support/visitor";

const SLIPPED = [STORY[3], ...STORY.slice(0, 3)];

test.use({ savesData: false });

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/check`));

test("a suggested move is accepted, undone and refused", async ({ page, visitor }) => {
  await visitor.enter(SLIPPED.join(" "), "Check");
  const sentences = page.getByRole("list", { name: "Paragraph 1" }).locator("p");
  const suggestion = page.getByRole("group", { name: "Suggestion" });
  await expect(suggestion).toContainText("A fits better after D");
  await expect(page.locator(".join")).toContainText(["weak", "%", "%"]);
  await visitor.button("Accept").click();
  await expect(sentences).toHaveText(STORY);
  await expect(suggestion).toHaveCount(0);
  await visitor.button("Copy the text").click();
  expect(await visitor.clipboard()).toBe(STORY.join(" "));

  await visitor.button("Undo").click();
  await visitor.button("Refuse").click();
  await page.reload();
  await expect(page.locator(".join")).toHaveCount(3);
  await expect(sentences).toHaveText(SLIPPED);
  await expect(suggestion).toHaveCount(0);
});

test("drafts stand side by side, ranked", async ({ page, visitor }) => {
  await visitor.enter(SLIPPED.join(" "), "Check");
  await visitor.button("Add a draft").click();
  await visitor.enter(STORY.join(" "), "Check");
  await expect(page.getByRole("article")).toContainText(["Rank 2 of 2", "Rank 1 of 2"]);
  await visitor.button("Remove draft 2").click();
  await expect(page.getByText("Rank")).toHaveCount(0);
  await visitor.button("Remove draft 1").click();
  await visitor.button("Undo").click();
  await expect(page.getByRole("article")).toContainText("Coherence");
});

test("an essay is read by paragraphs, and an edit asks only about what it touched", async ({ page, visitor }) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.Ask?.[1].Model?.wanted.Review) console.log("review", request.Ask[1].Model.text.fragments.length);
      post.call(this, request);
    };
  });
  await visitor.enter([STORY, RECIPE, ["It stands alone."]].map((part) => part.join(" ")).join("\n\n"), "Check");
  await expect(page.locator(".join")).toHaveCount(3 + 4 + 2);

  const reviewed: string[] = [];
  page.on("console", (message) => reviewed.push(message.text()));
  await page.getByText("Edit the sentences").click();
  await page.getByRole("textbox", { name: "Card E" }).fill("Fill the pot.");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("list", { name: "Paragraph 2" })).toContainText("Fill the pot.");
  await expect(page.locator(".join")).toHaveCount(3 + 4 + 2);
  expect(reviewed.filter((text) => text.startsWith("review"))).toEqual(["review 5", "review 3"]);

  await page
    .getByRole("list", { name: "The order of the paragraphs" })
    .getByRole("button", { name: "Move A down" })
    .click();
  await expect(page.getByRole("list", { name: "Paragraph 1" })).toContainText("Fill the pot.");
});

test("a text past the limits is refused at once", async ({ visitor }) => {
  await visitor.enter(numbered(201).join(" "), "Check");
  await expect(visitor.alert).toContainText("the limit is 200");
  await visitor.enter("Only one.", "Check");
  await expect(visitor.alert).toContainText("at least 2");
});
