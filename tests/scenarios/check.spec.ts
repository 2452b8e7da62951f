import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { numbered, RECIPE, STORY, test } from "../support/visitor";

const SLIPPED = [STORY[3], ...STORY.slice(0, 3)];
const WORD_FILE = new URL("../../crates/formats/tests/real/made/libreoffice.docx", import.meta.url).pathname;

const sentences = (page: Page) => page.getByRole("group", { name: "Essay" }).locator(".movable");
const findings = (page: Page) => page.getByRole("region", { name: "Findings" });

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/check`));

test.describe("with the Deep Reader", () => {
  test.use({ savesData: false });

  test("a finding is accepted, undone and dismissed, and the text comes back whole", async ({ page, visitor }) => {
    const essay = (order: string[]) => `# A cake\n\n${order.join(" ").replace("oven.", "oven.[1]")}\n`;
    await visitor.enter(essay(SLIPPED), "Check");
    await expect(page.getByRole("heading", { name: "A cake" })).toBeVisible();
    await expect(page.getByRole("group", { name: "Finding 1" }).locator("mark")).toHaveText([STORY[3], STORY[3]]);
    await expect(page.getByText("1 goes here")).toBeVisible();
    await visitor.button("Show in the text").click();
    await expect(visitor.button(STORY[3])).toBeFocused();
    await visitor.button("Copy the text").click();
    expect(await visitor.clipboard()).toBe(essay(SLIPPED));

    await visitor.button("Accept").click();
    await expect(sentences(page)).toHaveText(STORY);
    await expect(findings(page)).toContainText(/Nothing looks out of place.*Check misses a lot/);
    expect(await visitor.download(visitor.button("Save the text"))).toBe(essay(STORY));

    await visitor.button("Undo").click();
    await visitor.button("Dismiss").click();
    await page.reload();
    await expect(findings(page)).toContainText("Nothing looks out of place");
    await expect(sentences(page)).toHaveText(SLIPPED);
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

  test("a long text shows results as they come, stops on request and reads on", async ({ page, visitor }) => {
    const all = numbered(600);
    await visitor.enter(Array.from({ length: 120 }, () => all.splice(0, 5).join(" ")).join("\n\n"), "Check");
    await expect(page.locator(".coherence b")).toBeVisible();
    const progress = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
    const atFirst = await progress();
    await visitor.button("Cancel").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.locator(".coherence b")).toBeVisible();
    await visitor.button("Read on").click();
    await expect.poll(progress).toBeGreaterThan(atFirst);
  });
});

test("any sentence or paragraph is moved by hand, in a Markdown file", async ({ page, visitor }) => {
  const file =
    "# Tea\r\n\r\nFill the **kettle**. Drink it.[^1]\r\n\r\n## Then\r\n\r\nPour it on. Wait.\r\n\r\n[^1]: Hot\r\n";
  await page.locator("input[type=file]").setInputFiles({ name: "tea.md", mimeType: "", buffer: Buffer.from(file) });
  await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue(/kettle/);
  await visitor.button("Check").click();
  const saved = () => visitor.download(visitor.button("Save the text"));
  expect(await saved()).toBe(file);

  await visitor.button("Drink it.").click();
  await visitor.button("Move it to place 3 of this paragraph").last().click();
  await page.reload();
  expect(await saved()).toBe(file.replace(" Drink it.[^1]", "").replace("Wait.", "Wait. Drink it.[^1]"));

  await visitor.button("Wait.").press("Enter");
  for (const step of ["Earlier", "Earlier", "Paragraph down", "Done"]) await visitor.button(step).click();
  expect(await saved()).toContain(
    "# Tea\r\n\r\n## Then\r\n\r\nFill the **kettle**. Wait.\r\n\r\nPour it on. Drink it.[^1]",
  );
});

test("a Word file comes back as a Word file, after a reload too", async ({ page, visitor }) => {
  await page.locator("input[type=file]").setInputFiles(WORD_FILE);
  await expect(page.getByRole("textbox", { name: "Your text" })).not.toHaveValue("");
  await visitor.button("Check").click();
  expect(await visitor.download(visitor.button("Save the Word file"))).toBe(await readFile(WORD_FILE, "utf8"));
  const [first, second] = await sentences(page).allTextContents();
  await visitor.button(first).click();
  await visitor.button("Later").click();

  await page.reload();
  await page.getByRole("checkbox", { name: "with tracked changes" }).check();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.button("Save the Word file").click()]);
  const [download] = await Promise.all([page.waitForEvent("download"), chooser.setFiles(WORD_FILE)]);
  expect(download.suggestedFilename()).toBe("libreoffice-revised.docx");
  await visitor.button("Remove draft 1").click();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect
    .poll(() => page.getByRole("textbox", { name: "Your text" }).inputValue())
    .toContain(`${second} ${first}`);
});

test("the cards and the editor work on the same draft", async ({ page, visitor }) => {
  await visitor.enter([STORY, RECIPE].map((part) => part.join(" ")).join("\n\n"), "Check");
  await visitor.button("Cards").click();
  for (const name of ["Paragraph 1", "The order of the paragraphs"]) {
    await page.getByRole("list", { name }).getByRole("button", { name: "Move A down" }).click();
  }
  await visitor.button("Essay").click();
  await expect(sentences(page)).toHaveText([...RECIPE, STORY[1], STORY[0], ...STORY.slice(2)]);

  await page.getByText("Edit the text").click();
  const editor = page.getByRole("textbox", { name: "Edit the text" });
  await expect(editor).toHaveValue(/^Fill the kettle/);
  await editor.fill("Only one.");
  await editor.blur();
  await expect(visitor.alert).toContainText("at least 2");
  await editor.fill("One more. And another.");
  await editor.blur();
  await expect(sentences(page)).toHaveText(["One more.", "And another."]);
});

test("a text past the limits is refused at once", async ({ visitor }) => {
  await visitor.enter(numbered(201).join(" "), "Check");
  await expect(visitor.alert).toContainText("the limit is 200");
  await visitor.enter("Only one.", "Check");
  await expect(visitor.alert).toContainText("at least 2");
});

test("with words that no model knows, Check says that they are guessing", async ({ page, visitor }) => {
  await visitor.enter("Zxqv blorf. Wugga snerp. Fnord glimmick.", "Check");
  await expect(findings(page)).toContainText("they are guessing");
});
