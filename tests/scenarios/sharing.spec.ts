import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { RECIPE, test, Visitor } from "../support/visitor";

for (const basePath of ["/", "/a/b/"]) {
  test.describe(`served at ${basePath}`, () => {
    test.use({ basePath });

    test("a link deals a friend the same puzzle, also after a reload", async ({ browser, page, site, visitor }) => {
      await page.goto(site.url);
      await visitor.paste(`<b>Tea</b> & Co\n\n<img src=x onerror=alert(1)> Größe 🙂 zählt. ${RECIPE.join(" ")}`);
      await (await visitor.cutting()).getByLabel("Per card (m)").fill("2");
      await page.keyboard.press("Enter");
      await visitor.button("Close").click();
      await expect(visitor.cards).toHaveCount(3);
      const dealt = await visitor.texts();
      await visitor.button("Move A down").click();

      const friend = new Visitor(await browser.newPage());
      await friend.page.goto(await visitor.share());
      expect(await friend.texts()).toEqual(dealt);
      await expect(friend.page.getByRole("heading", { name: "<b>Tea</b> & Co" })).toBeVisible();
      await expect(friend.cards.filter({ hasText: "<img src=x" })).toHaveCount(1);
      await friend.button("Move C up").click();
      await friend.page.reload();
      await friend.expectLetters("ACB");
      await friend.finish();
      await expect(friend.score("Naive Bayes")).toContainText("of 3");
      await friend.page.close();
      expect(site.requests.join()).not.toMatch(/kettle|play\//);
    });
  });
}

test("a link cut by a chat app says so, shows no puzzle, and loses no game", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  await page.goto((await visitor.share()).slice(0, -20));
  for (const _ of ["in the open tab", "after a reload"]) {
    await expect(visitor.alert).toContainText("incomplete");
    await expect(visitor.cards).toHaveCount(0);
    await page.reload();
  }
  await page.getByRole("link", { name: "Play another text" }).click();
  await visitor.expectLetters("BACDE");
});

test("after a change of text, a reload does not bring the link's puzzle back", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await page.goto(await visitor.share());
  await visitor.pick("Ada Lovelace");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Ada Lovelace" })).toBeVisible();
});

test("a challenge shows the sender's result only after the friend has played", async ({
  browser,
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  await visitor.finish();
  await visitor.button("Share").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await visitor.button("Copy with link").click();
  const [heading, grid, link] = (await visitor.clipboard()).split("\n");
  expect(`${heading} ${grid}`).toMatch(/^Unshuffle X\/4 [🟩⬜]{4}$/u);
  expect(link.length).toBeLessThan(80);

  const friend = new Visitor(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.page.getByText("A friend has played this")).toBeVisible();
  await expect(friend.page.getByText("not solved")).toHaveCount(0);
  await friend.finish();
  await expect(friend.page.getByText("Your friend: not solved. The challenge is a draw.")).toBeVisible();
  await friend.page.close();
});

test("a link that is too long for a chat is saved and opened as a file", async ({ page, site, visitor }) => {
  const noise = (index: number) => createHash("sha512").update(String(index)).digest("hex");
  await page.goto(site.url);
  await visitor.paste(Array.from({ length: 30 }, (_, index) => `The code is ${noise(index)}.`).join(" "));
  await expect(visitor.cards).toHaveCount(30);
  const dealt = await visitor.texts();
  await visitor.button("Share").click();
  await expect(page.getByText("some chat apps stop at 2,000")).toBeVisible();
  const saved = await visitor.download(visitor.button("Save as a file"));
  await visitor.button("Close").click();
  await visitor.pick("Surtsey");
  await visitor.button("Change text").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "puzzle.unshuffle", mimeType: "", buffer: Buffer.from(`\ufeff${saved}`) });
  await expect(visitor.cards.locator("p")).toHaveText(dealt);
});
