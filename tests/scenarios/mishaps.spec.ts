import { expect } from "@playwright/test";
import { numbered, STORY, test } from "../support/visitor";

test("a text that cannot be played gets its reason, and nothing is lost", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  for (const [text, reason] of [
    [" \n", "empty"],
    ["Only one sentence.", "at least 2"],
    ["Knock. Knock. Knock.", "read the same"],
    [numbered(201).join(" "), "the limit is 200. Use larger fragments"],
    ["Far too long. ".repeat(80_000), "1 MB"],
  ]) {
    await visitor.paste(text);
    await expect(visitor.alert).toContainText(reason);
    await page.keyboard.press("Escape");
    await visitor.button("Change text").click();
    expect(await page.getByRole("textbox", { name: "Your text" }).inputValue()).toBe(text);
    await page.keyboard.press("Escape");
  }
  await visitor.expectLetters("BACDE");
});

test("with words that no model knows, the page says that they are guessing", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.paste("Zxqv blorf. Wugga snerp. Fnord glimmick.");
  await expect(page.getByText("they are guessing")).toBeVisible();
  await visitor.finish();
  await expect(visitor.score("Supervised K-means")).toContainText("of 3");
});

for (const [what, file, status, reason] of [
  ["a failed download", "vectors-en", 503, "could not be downloaded"],
  ["a damaged model file", "bayes-en", 200, "is damaged"],
  ["a worker that cannot be fetched", "worker.js", 404, "could not be started"],
] as const) {
  test(`${what} shows an error and a retry, and the cards stay playable`, async ({ page, site, visitor }) => {
    site.mishaps.set(file, (response) => response.writeHead(status).end("oops"));
    await page.goto(site.url);
    await expect(visitor.alert).toContainText(reason);
    await visitor.button("Move A down").click();
    await expect(page.getByText("thinking…")).toHaveCount(0);
    site.mishaps.clear();
    await visitor.button("Retry").click();
    await expect(visitor.map.locator(".dot")).toHaveCount(5);
    await visitor.finish();
    await expect(visitor.score("Logistic regression")).toContainText("of 10");
    await expect(visitor.alert).toHaveCount(0);
    await visitor.expectLetters("BACDE");
  });
}

test("the page works with its storage switched off", async ({ page, site, visitor }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "sessionStorage", { get: refuse });
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  await visitor.expectLetters("BACDE");
  await visitor.visit("Order");
  await visitor.enter(STORY.join("\n"), "Put in order");
  await visitor.visit("Play");
  await page.goBack();
  await expect(visitor.cards).toHaveCount(4);
});

test("a browser without WebAssembly SIMD is told so", async ({ page, site, visitor }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(site.url);
  await expect(visitor.alert).toContainText("lacks WebAssembly SIMD");
});

test("a download that stalls ends in an error, and Retry fills every figure", async ({ page, site, visitor }) => {
  site.mishaps.set("vectors-en", (response) => response.write("a start, and no more"));
  await page.goto(`${site.url}#/why`);
  await page.getByRole("combobox", { name: "Model", exact: true }).selectOption("Cosine similarity");
  await expect(visitor.alert.first()).toContainText("could not be downloaded", { timeout: 60_000 });
  site.mishaps.clear();
  await visitor.button("Retry").first().click();
  await expect((await visitor.show("Search")).getByRole("img")).toBeVisible();
  await expect((await visitor.show("Map of meaning")).locator(".dot").first()).toBeVisible();
  await expect(visitor.alert).toHaveCount(0);
});

test("a worker whose code stalls ends in an error, and Retry starts it", async ({ page, site, visitor }) => {
  await page.clock.install();
  site.hold("worker_bg.wasm");
  await page.goto(site.url);
  await expect.poll(() => site.fetched("worker_bg.wasm")).toBeGreaterThan(0);
  await page.clock.fastForward("01:00");
  await expect(visitor.alert).toContainText("could not be started");
  site.mishaps.clear();
  await visitor.button("Retry").click();
  await expect(visitor.map.locator(".dot")).toHaveCount(5);
});

test.describe("with the Deep Reader", () => {
  test.use({ savesData: false });

  test("a pair worker whose code is missing is not blamed on the device", async ({ page, site, visitor }) => {
    site.mishaps.set("pairs_bg.wasm", (response) => response.writeHead(404).end());
    await page.goto(`${site.url}#/order`);
    await visitor.enter(STORY.toReversed().join("\n"), "Put in order");
    await expect(visitor.alert).toContainText("could not be started");
    site.mishaps.clear();
    await visitor.button("Retry").click();
    await expect(page.getByRole("heading", { name: /^Deep Reader is .* sure/ })).toBeVisible();
  });
});

test("without a connection, leaving Play gives an error and keeps the game", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  await expect(visitor.map.locator(".dot")).toHaveCount(5);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Order", exact: true }).click();
  await expect(visitor.alert).toContainText("The rest of Unshuffle could not be loaded");
  await page.context().setOffline(false);
  await visitor.button("Retry").click();
  await expect(page.getByRole("textbox", { name: "Your text" })).toBeVisible();
  await visitor.visit("Play");
  await visitor.expectLetters("BACDE");
});
