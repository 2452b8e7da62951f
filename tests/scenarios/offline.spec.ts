import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { codeFolder, ROOT } from "../support/site";
import { STORY, test } from "../support/visitor";

const built = (path: string) => readFileSync(`${ROOT}/dist/${path}`);

test("the first puzzle is playable within 500 kB", async ({ page, site, visitor }) => {
  site.hold("worker");
  await page.goto(site.url);
  await visitor.button("Move A down").click();
  await visitor.expectLetters("BACDE");
  const paths = site.requests
    .filter((path) => !path.includes("worker"))
    .map((path) => (path === "/" ? "index.html" : path));
  expect(paths.reduce((total, path) => total + gzipSync(built(path)).length, 0)).toBeLessThan(500_000);
});

test("no request carries the visitor's text, and the page may talk to no other site", async ({
  context,
  page,
  site,
  visitor,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.goto(site.url);
  await visitor.paste(STORY.join(" "));
  await visitor.finish();
  await visitor.share();
  await visitor.button("Why this order?").click();
  await expect(visitor.figure("Positions").getByRole("img")).toBeVisible();
  await visitor.visit("Draft");
  await visitor.enter(STORY.join(" "), "Check");
  await page.getByRole("button", { name: "Load Deep Reader" }).click();
  await expect(page.getByText("Looked for")).toBeVisible();

  for (const request of requests) {
    const [, path] = request.match(`^GET ${site.url}([\\w./-]*)(\\?[0-9a-f]{64})?$`) ?? [];
    expect(built(path === "" ? "index.html" : path).length, request).toBeGreaterThan(0);
  }
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy?.match(/https?:[^ ;]+|\*/g)).toEqual(["https://en.wikipedia.org", "https://de.wikipedia.org"]);
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow", basePath: "/a/b/" });

  test.beforeEach(async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await visitor.button("Move A down").click();
    await visitor.finish();
    await expect(visitor.score("Logistic regression")).toContainText("of 10");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  });

  test("after one visit, the site works without its server", async ({ page, site, visitor }) => {
    await expect(page.getByText("thinking…")).toHaveCount(0);
    site.stop();
    await page.reload();
    await visitor.expectLetters("BACDE");
    await expect(visitor.score("Logistic regression")).toContainText("of 10");
    await visitor.lookCloser("Results");
    await expect(page.getByRole("heading", { name: "Table 1" })).toBeVisible();
    await visitor.visit("Practice");
    await visitor.button("German").click();
    await visitor.button("Start").click();
    await visitor.button("Check").click();
    await expect(page.getByRole("region", { name: "Why it goes this way" })).toContainText("follows");
    await visitor.visit("Play");
    await page.getByRole("link", { name: "Today’s puzzle" }).click();
    await expect(page.getByRole("link", { name: "Today’s puzzle" })).toHaveAttribute("aria-current", "true");
  });

  test("after one visit, texts of every kind play without the server", async ({ page, site, visitor }) => {
    const kept = () =>
      page.evaluate(async () => (await (await caches.open("unshuffle-models")).keys()).map(({ url }) => url).join());
    await expect.poll(kept).toContain("logistic-en-settlements");
    site.stop();
    await page.reload();
    for (const choose of [
      () => visitor.pick("Nosferatu"),
      () => visitor.pick("Pompeii"),
      () => visitor.paste(STORY.join(" ")),
    ]) {
      await choose();
      await visitor.finish();
      await expect(visitor.score("Logistic regression")).toContainText(" of ");
      await expect(visitor.map.locator(".dot").first()).toBeVisible();
      await expect(visitor.alert).toHaveCount(0);
    }
  });

  test("a server that fails or hangs gets the copy", async ({ page, site, visitor }) => {
    site.mishaps.set("/", (response) => response.writeHead(503).end());
    await page.reload();
    await visitor.expectLetters("BACDE");
    site.hold("/");
    await page.reload();
    await visitor.expectLetters("BACDE");
  });

  test("after a deploy, old code refuses new models, and a reload brings new code and the same game", async ({
    page,
    site,
    visitor,
  }) => {
    const old = codeFolder();
    const renamed = (path: string) => built(path).toString().replaceAll(old, "code-next");
    const types: Record<string, string> = { js: "text/javascript", wasm: "application/wasm", css: "text/css" };
    site.mishaps.set("lstm", (response) => response.end("a newer model"));
    site.mishaps.set("offline.js", (response) =>
      response.setHeader("Content-Type", types.js).end(renamed("offline.js")),
    );
    site.mishaps.set(old, (response) => response.writeHead(404).end());
    site.mishaps.set("/", (response, serve) => {
      const path = response.req.url ?? "";
      if (path === "/") response.setHeader("Content-Type", "text/html").end(renamed("index.html"));
      else if (!path.includes("code-next")) serve();
      else response.setHeader("Content-Type", types[path.split(".")[1]]).end(built(path.replace("code-next", old)));
    });
    await visitor.button("Load LSTM").click();
    await expect(visitor.alert).toContainText("reload the page");

    await page.reload();
    await visitor.expectLetters("BACDE");
    await expect(page.locator("meta[name=worker]")).toHaveAttribute("content", "code-next/worker.js");
    await expect.poll(async () => (await page.evaluate(() => caches.keys())).join()).not.toContain(old);
  });
});
