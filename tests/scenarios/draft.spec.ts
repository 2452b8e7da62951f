import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { numbered, RECIPE, STORY, test } from "../support/visitor";

const SLIPPED = [STORY[3], ...STORY.slice(0, 3)];
const ORCHARD = [
  "Bees carry pollen between the apple trees in the orchard. Without bees the orchard would bear little fruit.",
  "Frost is the other danger. A late frost can kill every blossom in the orchard in one night.",
  "The harvest begins in September. Pickers take each apple by hand, and sort the harvest in the barn.",
];
const fixture = (path: string) => new URL(`../../crates/formats/tests/${path}`, import.meta.url).pathname;
const WORD_FILE = fixture("real/made/libreoffice.docx");

const sentences = (page: Page) => page.getByRole("group", { name: "Essay" }).locator(".movable");
const notes = (page: Page) => page.getByRole("region", { name: "Notes" });
const box = (page: Page) => page.getByRole("textbox", { name: "Your text" });

function markdown(text: string, encoding: BufferEncoding = "utf8") {
  return { name: "tea.md", mimeType: "", buffer: Buffer.from(text, encoding) };
}

async function open(page: Page, file: string | ReturnType<typeof markdown>) {
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(box(page)).not.toHaveValue("");
}

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/check`));

test.describe("with the Deep Reader", () => {
  test.use({ savesData: false });

  test("a finding is accepted, undone and dismissed, and the text comes back whole", async ({ page, visitor }) => {
    const essay = (order: string[]) => `# A cake\n\n${order.join(" ").replace("oven.", "oven.[1]")}\n`;
    await visitor.enter(essay(SLIPPED), "Check");
    await expect(page.getByRole("heading", { name: "A cake" })).toBeVisible();
    await expect(page.getByRole("group", { name: "Finding 1" }).locator("mark")).toHaveText([STORY[3], STORY[3]]);
    await expect(page.getByText("1 goes here")).toBeVisible();
    await visitor.button("Show in the text").first().click();
    await expect(visitor.button(STORY[3])).toBeFocused();
    await visitor.button("Copy the text").click();
    expect(await visitor.clipboard()).toBe(essay(SLIPPED));

    await visitor.button("Accept").click();
    await expect(sentences(page)).toHaveText(STORY);
    await expect(notes(page)).toContainText(/Looked for: .*The models miss many/);
    expect(await visitor.download(visitor.button("Save the text"))).toBe(essay(STORY));

    await visitor.button("Undo").click();
    await visitor.button("Dismiss").first().click();
    await page.reload();
    await expect(notes(page)).toContainText("Looked for");
    await expect(visitor.button("Accept")).toHaveCount(0);
    await expect(sentences(page)).toHaveText(SLIPPED);
  });

  test("a draft is compared with the one before by what changed", async ({ page, visitor }) => {
    await visitor.enter(SLIPPED.join(" "), "Check");
    await visitor.button("Add a draft").click();
    await visitor.enter([...STORY, "Tom slept."].join(" "), "Check");
    const changes = page.getByRole("region", { name: "Changes from draft 1" });
    await expect(changes).toContainText(/1 sentence moved.*1 sentence added.*notes? gone/);
    await changes.getByText("1 sentence moved").click();
    await expect(changes.getByRole("listitem")).toHaveText([STORY[3]]);
    await visitor.button("Remove draft 1").click();
    await expect(changes).toHaveCount(0);
    await visitor.button("Undo").click();
    await expect(changes).toBeVisible();
  });

  test("the three loosest joins are always shown", async ({ page, visitor }) => {
    await visitor.enter(ORCHARD.join("\n\n"), "Check");
    await expect(notes(page)).toContainText("Looked for");
    await expect(page.getByRole("group", { name: "A loose join" })).toHaveCount(3);
  });

  test("a long text shows results as they come, stops on request and reads on", async ({ page, visitor }) => {
    const all = numbered(600);
    await visitor.enter(Array.from({ length: 120 }, () => all.splice(0, 5).join(" ")).join("\n\n"), "Check");
    await expect(page.getByRole("group", { name: "A loose join" }).first()).toBeVisible();
    const progress = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
    const atFirst = await progress();
    await visitor.button("Cancel").click();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.getByRole("group", { name: "A loose join" }).first()).toBeVisible();
    await visitor.button("Read on").click();
    await expect.poll(progress).toBeGreaterThan(atFirst);
  });
});

test("the outline, the threads and the route need no network, and the outline moves paragraphs", async ({
  page,
  site,
  visitor,
}) => {
  await visitor.enter(ORCHARD.join("\n\n"), "Check");
  const outline = page.getByRole("region", { name: "Outline" });
  await expect(outline.getByRole("listitem")).toContainText([/bees/i, /frost/i, /harvest/i]);
  await expect(visitor.map.locator(".dot")).toHaveCount(3);
  await page.getByRole("button", { name: "orchard: 3 times, in 2 paragraphs" }).click();
  await expect(page.getByRole("group", { name: "Essay" }).locator("mark")).toHaveText(Array(3).fill("orchard"));
  await outline.getByRole("button", { name: "Drag" }).last().press("Home");
  await expect(sentences(page).first()).toHaveText("The harvest begins in September.");
  expect(site.fetched("deep.onnx")).toBe(0);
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
  await expect(sentences(page).last()).toHaveText("Drink it.");
  await page.reload();
  expect(await saved()).toBe(file.replace(" Drink it.[^1]", "").replace("Wait.", "Wait. Drink it.[^1]"));

  await visitor.button("Wait.").press("Enter");
  for (const step of ["Earlier", "Earlier", "Paragraph down", "Done"]) await visitor.button(step).click();
  expect(await saved()).toContain(
    "# Tea\r\n\r\n## Then\r\n\r\nFill the **kettle**. Wait.\r\n\r\nPour it on. Drink it.[^1]",
  );
});

test("a Word file comes back as a Word file, after a reload too", async ({ page, visitor }) => {
  await open(page, WORD_FILE);
  await visitor.button("Check").click();
  expect(await visitor.download(visitor.button("Save the Word file"))).toBe(await readFile(WORD_FILE, "utf8"));
  const [first, second] = await sentences(page).allTextContents();
  await page.reload();
  await visitor.button(first).click();
  await visitor.button("Later").click();
  await expect(sentences(page).first()).toHaveText(second);

  await page.getByRole("checkbox", { name: "with tracked changes" }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.button("Save the Word file").click()]);
  expect(download.suggestedFilename()).toBe("libreoffice-revised.docx");
  await visitor.button("Remove draft 1").click();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect.poll(() => box(page).inputValue()).toContain(`${second} ${first}`);
});

test("a Word file that the page has lost is asked for again, and no other is taken for it", async ({
  page,
  visitor,
}) => {
  await open(page, WORD_FILE);
  await visitor.button("Check").click();
  await page.evaluate(() => sessionStorage.removeItem("unshuffle.check-files.1"));
  await page.reload();
  await expect(visitor.button("Save the Word file")).toBeDisabled();
  await sentences(page).first().click();
  await visitor.button("Later").click();
  await expect(visitor.alert).toContainText("Open the Word file again first");

  const input = page.getByRole("article").locator("input[type=file]");
  await input.setInputFiles(fixture("cases/drop-cap.docx"));
  await expect(visitor.alert.first()).toContainText("“drop-cap.docx” has another text");
  await input.setInputFiles(WORD_FILE);
  expect(await visitor.download(visitor.button("Save the Word file"))).toBe(await readFile(WORD_FILE, "utf8"));
});

test("a move that the file cannot take is refused at once, and is never shown", async ({ page, visitor }) => {
  const table = "| We left at dawn. | The road was dry. |\n|---|---|\n| Rain came at noon. | We turned back. |\n";
  await open(page, markdown(`${table}\nThat was the whole trip.\n`));
  await visitor.button("Check").click();
  const before = await sentences(page).allTextContents();
  await visitor.button("Rain came at noon.").click();
  await visitor.button("Paragraph up").click();
  await expect(visitor.alert).toContainText("was not moved: that would break up a table");
  await expect(visitor.alert).toBeInViewport();
  await expect(sentences(page)).toHaveText(before);
});

test("Markdown in UTF-16 is edited as Markdown, and comes back as it was saved", async ({ page, visitor }) => {
  const file = (body: string) => `\ufeff---\ntitle: Tea\n---\n\n${body}\n\n\`\`\`\nboil(); pour();\n\`\`\`\n`;
  await open(page, markdown(file("Fill the **kettle**. Wait."), "utf16le"));
  await visitor.button("Check").click();
  await page.getByText("Edit the text").click();
  const editor = page.getByRole("textbox", { name: "Edit the text" });
  await expect(editor).toHaveValue(/title: Tea/);
  await editor.fill(file("Fill the **kettle**. Wait. Pour."));
  await expect(editor).toBeFocused();
  // Leaving the box would apply the edit, and a tab that is put to sleep never leaves it.
  await page.evaluate(() => addEventListener("blur", (event) => event.stopPropagation(), true));
  await page.reload();
  await expect(editor).toHaveValue(/Wait\. Pour\./);
  await visitor.button("Use this text").click();
  await expect(sentences(page)).toHaveText(["Fill the kettle.", "Wait.", "Pour."]);

  const [download] = await Promise.all([page.waitForEvent("download"), visitor.button("Save the text").click()]);
  expect(await readFile(await download.path(), "utf16le")).toBe(file("Fill the **kettle**. Wait. Pour."));
});

test("an opened file outlasts a refused one, and a key typed in its text", async ({ page, visitor }) => {
  const file = "Fill the **kettle** with fresh, cold water. Wait.\n";
  await open(page, markdown(file));
  await page.locator("input[type=file]").setInputFiles(markdown(numbered(201).join(" ")));
  await expect(visitor.alert).toContainText("has 201 sentences");
  await expect(box(page)).toHaveValue(/kettle/);

  await box(page).press("x");
  await expect(page.getByText("without the formatting of “tea.md”")).toBeVisible();
  await visitor.button("Back to the file").click();
  await visitor.button("Check").click();
  expect(await visitor.download(visitor.button("Save the text"))).toBe(file);
});

test("the cards and the editor work on the same draft", async ({ page, visitor }) => {
  await visitor.enter([STORY, RECIPE].map((part) => part.join(" ")).join("\n\n"), "Check");
  await visitor.button("Cards").click();
  for (const name of ["Paragraph 1", "The order of the paragraphs"]) {
    await page.getByRole("list", { name }).first().getByRole("button", { name: "Move A down" }).click();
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
  await expect(visitor.alert).toContainText(/The paragraph “.*” has 201 sentences, and the limit is 200/);
  await visitor.enter("It rained. ".repeat(10_001), "Check");
  await expect(visitor.alert).toContainText("10001 sentences, and the limit is 10000");
  await visitor.enter("Only one.", "Check");
  await expect(visitor.alert).toContainText("at least 2");
});

test("with words that no model knows, Draft says that they are guessing", async ({ page, visitor }) => {
  await visitor.enter("Zxqv blorf. Wugga snerp. Fnord glimmick.", "Check");
  await expect(notes(page)).toContainText("they are guessing");
});
