import { expect } from "@playwright/test";
import { test } from "../support/visitor";

for (const { code, name, cards, check, giveUp, scores, outOf, notice, how, results, table } of [
  {
    code: "fr",
    name: "Français",
    cards: "Votre ordre",
    check: "Vérifier",
    giveUp: "Voir la réponse",
    scores: "Scores",
    outOf: "sur 10",
    notice: "Traduit par un modèle de langue",
    how: "Le principe",
    results: "Résultats",
    table: "Tableau 1",
  },
  {
    code: "es",
    name: "Español",
    cards: "Tu orden",
    check: "Comprobar",
    giveUp: "Ver la respuesta",
    scores: "Puntuaciones",
    outOf: "de 10",
    notice: "Traducido por un modelo de lenguaje",
    how: "Cómo funciona",
    results: "Resultados",
    table: "Tabla 1",
  },
]) {
  test(`the interface changes to ${name}, and says that a model translated it`, async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await visitor.button("Move A down").click();
    expect(site.fetched(`-${code}.js`)).toBe(0);
    await visitor.button(name).click();
    await expect(page.getByRole("list", { name: cards }).locator(".badge")).toHaveText([..."BACDE"]);
    await expect(page.getByText(notice)).toBeVisible();
    await visitor.finish(check, giveUp);
    await expect(page.getByRole("table", { name: scores })).toContainText(outOf);
    await visitor.lookCloser(results, how);
    await expect(page.getByRole("heading", { name: table })).toBeVisible();
    await expect(page.getByRole("main")).toContainText(/\d,\d\d/);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
  });
}

test("a catalogue that cannot be fetched gets an error, and the game goes on", async ({ page, site, visitor }) => {
  site.mishaps.set("-fr.js", (response) => response.writeHead(503).end());
  await page.goto(site.url);
  await visitor.button("Français").click();
  await expect(visitor.alert).toContainText("could not be loaded");
  await visitor.button("Move A down").click();
  await visitor.expectLetters("BACDE");
});

test.describe("on a phone set to French", () => {
  test.use({ locale: "fr-CA", viewport: { width: 360, height: 740 } });

  test("the page starts in French, and no language's navigation runs together", async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await expect(visitor.button("Vérifier")).toBeVisible();
    expect(site.fetched("-en.js")).toBe(0);
    for (const name of ["Español", "Deutsch", "English", "Français"]) {
      await visitor.button(name).click();
      await expect(visitor.button(name)).toHaveCount(0);
      const links = page.getByRole("navigation").getByRole("link");
      const boxes = await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().toJSON()));
      for (const [index, box] of boxes.entries()) {
        const next = boxes[index + 1];
        expect(box.right, name).toBeLessThanOrEqual(360);
        if (next?.top === box.top) expect(next.left - box.right, name).toBeGreaterThanOrEqual(9);
      }
    }
  });
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("every language works after one visit", async ({ page, site, visitor }) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.stop();
    await visitor.button("Español").click();
    await visitor.lookCloser("Resultados", "Cómo funciona");
    await visitor.button("Français").click();
    await expect(page.getByRole("heading", { name: "Tableau 1" })).toBeVisible();
  });
});
