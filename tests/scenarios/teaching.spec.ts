// Making sets, and handing them out.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { H5PConfig, fs as h5pServer } from "@lumieducation/h5p-server";
import { expect } from "@playwright/test";
import { reordered, test } from "../support/classroom";
import { RECIPE, STORY } from "../support/visitor";

const SWAPPED = reordered(STORY, [0, 2, 1, 3]);

test("sets are made, renamed, duplicated, deleted and brought back", async ({ page, teacher }) => {
  await teacher.button("Duplicate").click();
  await teacher.button("Rename").click();
  await expect(teacher.title).toBeFocused();
  await page.keyboard.type("Week 2");
  await page.getByRole("textbox", { name: "Name of text 1" }).fill("Baking");
  await teacher.button("New set").click();
  await page.reload();
  await expect(teacher.sets).toHaveText(["Week 1 1 text", "Week 2 1 text", "Untitled set 0 texts"]);
  await teacher.sets.nth(1).click();
  await expect(teacher.text("1. Baking")).toBeVisible();
  await teacher.button("Delete").dblclick();
  await expect(teacher.sets).toHaveText([/Week 1/, /Untitled/]);
  await teacher.sets.first().click();
  await expect(teacher.text("1. Cake")).toBeVisible();
  await teacher.button("Undo").click();
  await expect(teacher.title).toHaveValue("Week 2");
  await expect(teacher.sets).toHaveCount(3);
});

test("a set's link or file opens for editing on another device", async ({ page, site, teacher, otherDevice }) => {
  await page.getByLabel("The first card is given").check();
  await teacher.accept(await teacher.spell(SWAPPED.slice(1)));
  // Spelt anew, since the cards get new letters if they were dealt in that order.
  const order = await teacher.spell(SWAPPED.slice(1));
  const [link, file] = [await teacher.link(), await teacher.download(teacher.button("Save as a file"))];

  const home = await otherDevice(`${site.url}#/teach`);
  await home.button("Open a set").click();
  for (const [typed, complaint] of [
    ["Hello", "holds no set"],
    [link.slice(0, -20), "incomplete"],
  ]) {
    await home.page.getByRole("textbox", { name: "The set’s link" }).fill(typed);
    await home.button("Open").click();
    await expect(home.alert).toContainText(complaint);
  }
  await home.page.getByRole("textbox", { name: "The set’s link" }).fill(link);
  await home.button("Open").click();
  await expect(home.button(`Stop accepting ${order}`)).toBeVisible();
  expect(await home.link()).toBe(link);

  await home.add("Tea", RECIPE);
  await home.button("Open a set").click();
  await home.page
    .locator("[type=file]")
    .setInputFiles({ name: "a.unshuffle", mimeType: "", buffer: Buffer.from(file) });
  await expect(home.page.getByText("both are in the list")).toBeVisible();
  await expect(home.sets).toHaveText(["Week 1 2 texts", "Week 1 1 text"]);
});

test("two tabs work on one set, and Undo takes back only its own step", async ({ site, teacher, otherTab }) => {
  const other = await otherTab(`${site.url}#/teach`);
  await expect(other.text("1. Cake")).toBeVisible();
  await teacher.add("Tea", RECIPE);
  await expect(other.text("2. Tea")).toBeVisible();
  await other.text("Cake").getByRole("button", { name: "Remove" }).dblclick();
  await other.title.fill("Typed since");
  await expect(teacher.title).toHaveValue("Typed since");
  await teacher.add("Cake again", STORY);
  await expect(other.text("2. Cake again")).toBeVisible();
  await other.button("Undo").click();
  await expect(teacher.text("3. Cake again")).toBeVisible();
  await teacher.page.reload();
  await expect(teacher.title).toHaveValue("Typed since");
  await expect(teacher.page.locator(".item h2")).toHaveText(["1. Cake", "2. Tea", "3. Cake again"]);
});

test("the editor, the worksheet, the key and Also right share their letters", async ({ page, teacher }) => {
  const [key, order] = [await teacher.spell(STORY), await teacher.spell(SWAPPED)];
  await page.getByText("Read and edit the 4 cards").click();
  await expect(page.locator(".editor .badge")).toHaveText(key.split(" "));
  for (const typed of ["A B", "bad", "A B C C"]) {
    await teacher.accept(typed);
    await expect(teacher.alert).toContainText("Name each of A B C D once");
  }
  await teacher.accept(key);
  await expect(page.getByText("right already")).toBeVisible();
  await teacher.accept(order.toLowerCase());
  await expect(page.getByRole("button", { name: "Stop accepting" })).toHaveCount(1);

  await page.emulateMedia({ media: "print" });
  await expect(teacher.button("Print")).toBeHidden();
  await expect(page.getByText("Name:")).toBeVisible();
  await expect(page.locator(".boxes i:visible")).toHaveCount(4);
  const keys = (await page.locator(".answers p").innerText()).split(", or ");
  expect(keys).toEqual([await teacher.spell(STORY), await teacher.spell(SWAPPED)]);
});

test("an accepted order outlasts a split card, and its loss to a merge is told", async ({ page, teacher }) => {
  const cards = page.locator(".editor li");
  await teacher.accept(await teacher.spell(SWAPPED));
  await page.getByText("Read and edit the 4 cards").click();
  await cards.last().getByRole("button", { name: "Split" }).click();
  await expect(cards).toHaveCount(5);
  const texts = await cards
    .locator("textarea")
    .evaluateAll((fields) => fields.map((field) => (field as HTMLTextAreaElement).value));
  const accepted = teacher.button(`Stop accepting ${await teacher.spell(reordered(texts, [0, 2, 1, 3, 4]))}`);
  await expect(accepted).toBeVisible();
  await cards.first().getByRole("button", { name: "Merge" }).click();
  await expect(page.getByText("no longer fitted these cards")).toBeVisible();
  await teacher.button("Undo").click();
  await expect(accepted).toBeVisible();
});

test("a text that full storage does not take is announced", async ({ page, teacher }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await teacher.add("Tea", RECIPE);
  await expect(teacher.alert).toContainText("not being saved");
  await teacher.visit("Order");
  await teacher.visit("Teach");
  await expect(teacher.text("2. Tea")).toBeVisible();
});

test("a link has its QR code up to the code's capacity, and then says why not", async ({ page, teacher }) => {
  const noise = createHash("shake256", { outputLength: 3000 }).update("noise").digest("base64url");
  const lengthen = async (least: number) => {
    for (let taken = 0, length = 0; length < least; length = (await teacher.link()).length) {
      taken += Math.ceil(0.8 * (least - (await teacher.link()).length));
      await page.getByRole("textbox", { name: "Instruction" }).fill(noise.slice(0, taken));
    }
  };
  await lengthen(2940);
  await teacher.button("Enlarge for the projector").click();
  await expect(page.getByRole("dialog").getByRole("img", { name: "QR code" })).toBeVisible();
  await teacher.button("Close").click();
  await lengthen(3000);
  await expect(page.getByText(/No QR code.*2,953.*fewer or shorter texts/)).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("a set is exported to Moodle", async ({ page, teacher }) => {
  const answers = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("answer text")].map(
        (text) => text.textContent,
      ),
    await teacher.download(teacher.button("Moodle XML")),
  );
  expect(answers).toEqual(STORY);
});

test("an H5P server imports a text's package", async ({ page, teacher }, { outputDir }) => {
  await teacher.add("Sums", ["We know that 1 < 2 & 2 < 3.", "So it goes up.", "That is all."]);
  await teacher.add("Short", RECIPE.slice(0, 2));
  await teacher.button("H5P").click();
  await expect(page.getByText("3. Short: H5P takes at least 3 cards")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), teacher.button("Save 2. Sums").click()]);
  expect(download.suggestedFilename()).toBe("2-Sums.h5p");

  // The content type is not on npm. The importer checks the packaging, and the test the fields that the player needs.
  const library = { machineName: "H5P.SortParagraphs", majorVersion: 0, minorVersion: 11 };
  const stub = `${outputDir}/libraries/H5P.SortParagraphs-0.11`;
  await mkdir(stub, { recursive: true });
  await writeFile(`${stub}/library.json`, JSON.stringify({ ...library, title: "Stub", patchVersion: 0, runnable: 1 }));
  await writeFile(`${stub}/semantics.json`, "[]");
  const server = h5pServer(new H5PConfig(), `${outputDir}/libraries`, `${outputDir}/temporary`, `${outputDir}/content`);
  const user = { id: "1", name: "Teacher", email: "", type: "local" };
  const { metadata, parameters } = await server.packageImporter.addPackageLibrariesAndContent(
    await download.path(),
    user,
  );
  expect(metadata).toMatchObject({ title: "2. Sums", language: "en", preloadedDependencies: [library] });
  expect(parameters).toMatchObject({
    taskDescription: "<p>Put the sentences in order.</p>",
    paragraphs: ["<p>We know that 1 &lt; 2 &amp; 2 &lt; 3.</p>", "<p>So it goes up.</p>", "<p>That is all.</p>"],
    overallFeedback: [{ from: 0, to: 100 }],
    a11y: { yourResult: expect.stringMatching(/@score.*@total/) },
    l10n: { checkAnswer: "Check" },
    behaviour: { scoringMode: "transitions" },
  });
});

test("a pasted question keeps its letters and offers, for the student and in the marks", async ({
  page,
  site,
  visitor,
}) => {
  const cards = [2, 0, 3, 1].map((sentence, card) => `${"PQRS"[card]}. ${STORY[sentence]}`).join("\n");
  await page.goto(`${site.url}#/teach`);
  await visitor.button("Add a text").click();
  await page.getByRole("textbox", { name: "Your text" }).fill(`${cards}\n(a) PQRS (b) QSPR (c) QPSR\nAnswer: b`);
  await expect(page.getByRole("list", { name: "What was understood" })).toContainText("Key: (b) QSPR");
  await visitor.button("Add").click();
  await page.getByRole("link", { name: "Try it" }).click();
  await page.getByRole("radio", { name: "(b) Q S P R" }).check();
  await visitor.button("Check").click();
  await expect(page.getByText("1 of 1 point").first()).toBeVisible();
});
