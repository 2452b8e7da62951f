import { expect, type Page } from "@playwright/test";
import { Site } from "../support/site";
import { RECIPE, test } from "../support/visitor";

function open(page: Page, name: string, contents: string | Buffer): Promise<void> {
  return page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

test.beforeEach(async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Change text").click();
});

test("a file is read on the device, and a bad one keeps what was there", async ({ page, site, visitor }) => {
  const text = page.getByRole("textbox", { name: "Your text" });
  expect(site.fetched("files")).toBe(0);
  await open(page, "tea.md", `\ufeff# Tea\r\n\r\n${RECIPE.join(" ").replace("kettle", "**kettle**")}\r\n`);
  await expect(text).toHaveValue(/Fill the kettle\./);
  await open(page, "broken.docx", "PK\u0003\u0004oops");
  await expect(visitor.alert).toContainText("damaged");
  await open(page, "large.txt", Buffer.alloc(21 << 20));
  await expect(visitor.alert).toContainText("20 MB");
  await visitor.button("Shuffle").click();
  await expect(page.getByRole("heading", { name: "Tea" })).toBeVisible();
  expect((await visitor.texts()).sort()).toEqual(RECIPE.toSorted());
});

test("a dropped PDF is read", async ({ browser, page }) => {
  const printer = await browser.newPage();
  await printer.setContent(`<h1>Tea</h1><p style="width: 300px">${RECIPE.join(" ")}</p>`);
  const bytes = [...(await printer.pdf())];
  await printer.close();
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "tea.pdf"));
    return transfer;
  }, bytes);
  await page.getByRole("textbox", { name: "Your text" }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Preview: 5 cards, English")).toBeVisible();
});

test("in the preview, cards are merged, split, edited and removed", async ({ page, visitor }) => {
  await page.getByRole("textbox", { name: "Your text" }).fill(RECIPE.join(" "));
  await page.getByText("Preview: 5 cards, English").click();
  await visitor.button("Remove E").click();
  await visitor.button("Merge C with the next").click();
  await visitor.button("Merge A with the next").click();
  await visitor.button("Split A").click();
  await page.getByRole("textbox", { name: "Card A" }).fill("Fill the pot.");
  await page.getByRole("combobox", { name: "Language" }).focus();
  await page.getByRole("combobox", { name: "Language" }).selectOption("German");
  await expect(page.getByText("Preview: 3 cards, German")).toBeVisible();
  await visitor.button("Shuffle").click();
  await expect(visitor.cards).toHaveCount(3);
  expect((await visitor.texts()).sort()).toEqual([RECIPE[1], "Fill the pot.", `${RECIPE[2]} ${RECIPE[3]}`]);
});

test.describe("Wikipedia, by a stand-in", () => {
  let standIn: Site;
  const answer = (part: string, page: object) =>
    standIn.mishaps.set(part, (response) =>
      response.setHeader("Access-Control-Allow-Origin", "*").end(JSON.stringify({ query: { pages: [page] } })),
    );
  const ask = async (page: Page, title: string) => {
    await page.getByRole("textbox", { name: "Title or address" }).fill(title);
    await page.keyboard.press("Enter");
  };

  test.beforeEach(async ({ page, visitor }) => {
    standIn = await Site.start();
    await page.route("https://*.wikipedia.org/**", async (route) => {
      const response = await route
        .fetch({ url: route.request().url().replace("https://", standIn.url) })
        .catch(() => {});
      if (response) await route.fulfill({ response });
    });
    await visitor.button("From Wikipedia").click();
  });
  test.afterEach(() => standIn.stop());

  test("a section of an article is played, and its credit travels in the link", async ({ page, visitor }) => {
    answer("titles=Tea", {
      title: "Tea",
      extract: `<p>Tea is a drink. It is old.</p><h2>Making</h2><p>${RECIPE.join(" ")}</p>`,
    });
    answer("generator=random", { title: "Rain", extract: "<p>Rain is wet. It falls.</p>" });
    expect(standIn.requests).toEqual([]);
    await visitor.button("Random article").click();
    await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue(/Rain is wet/);
    await ask(page, "https://en.wikipedia.org/wiki/Tea");
    await expect(page.getByRole("textbox", { name: "Your text" })).toHaveValue(/Tea is a drink/);
    await page.getByRole("combobox", { name: "Section" }).selectOption("Making");
    await visitor.button("Shuffle").click();
    const link = await visitor.share();
    await visitor.pick("Surtsey");
    await page.goto(link);
    await expect(visitor.cards).toHaveCount(5);
    await expect(page.getByRole("link", { name: "Tea", exact: true })).toHaveAttribute(
      "href",
      "https://en.wikipedia.org/wiki/Tea",
    );
    await expect(page.getByRole("link", { name: "CC BY-SA 4.0" })).toBeVisible();
    expect(standIn.requests).toHaveLength(2);
  });

  test("missing, ambiguous, slow and rate-limited answers each get their reason", async ({ page, visitor }) => {
    await page.clock.install();
    answer("titles=Xq", { title: "Xq", missing: true });
    answer("titles=Mercury", { title: "Mercury", extract: "It may be.", pageprops: { disambiguation: "" } });
    standIn.hold("titles=Slow");
    const headers = { "Retry-After": "600", "Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "*" };
    standIn.mishaps.set("titles=Busy", (response) => response.writeHead(429, headers).end());

    await ask(page, "Xq");
    await expect(visitor.alert).toContainText("no article of that title");
    await ask(page, "Mercury");
    await expect(visitor.alert).toContainText("several meanings");
    await ask(page, "Slow");
    await expect.poll(() => standIn.fetched("Slow")).toBe(1);
    await page.clock.fastForward(20_000);
    await expect(visitor.alert).toContainText("took too long");
    for (const title of ["Busy", "Xq"]) {
      await ask(page, title);
      await expect(visitor.alert).toContainText(/Try again in \d{3} s/);
    }
    expect(standIn.fetched("Xq")).toBe(1);
  });
});
