import { expect } from "@playwright/test";
import { RECIPE, test } from "../support/visitor";

test("dots have names, which load only when wanted, and votes wait for the game's end", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  await visitor.paste(RECIPE.join(" "));
  await expect(visitor.map.locator(".dot")).toHaveCount(5);
  const neighboursOf = visitor.map.getByRole("combobox", { name: "Neighbours of" });
  await expect(neighboursOf).toHaveCount(0);
  expect(site.fetched("names-")).toBe(0);

  const search = visitor.map.getByRole("searchbox", { name: "Find an article" });
  await search.fill("zzqx");
  await expect(visitor.map).toContainText("None of the map’s 300 articles");
  await search.fill("an");
  await expect(visitor.map.getByRole("status").last()).toContainText(/an.* · .*an/i);

  await visitor.finish();
  await neighboursOf.selectOption("A");
  await expect(visitor.map.getByRole("list", { name: "Nearest neighbours" }).getByRole("listitem")).toHaveCount(15);
  const votes = await visitor.map.locator(".votes b").allTextContents();
  expect(votes.reduce((total, count) => total + Number(count.slice(1)), 0)).toBe(15);
});
