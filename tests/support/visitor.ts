import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Site } from "./site";

export const RECIPE = [
  "Fill the kettle.",
  "Boil the water.",
  "Pour it on the tea.",
  "Wait three minutes.",
  "Drink it.",
];

export const STORY = [
  "Tom wanted to bake a cake.",
  "He went to the shop to buy flour and eggs.",
  "Then he mixed them and put the cake in the oven.",
  "In the end everyone loved it.",
];

export function numbered(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `In ${1801 + index} the town built another stone bridge.`);
}

/** What a person does on the page, by the names that they see. */
export class Visitor {
  constructor(readonly page: Page) {}

  get cards(): Locator {
    return this.page.getByRole("list", { name: "Your order" }).getByRole("listitem");
  }

  get map(): Locator {
    return this.page.getByRole("figure", { name: "Map of meaning" });
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  score(player: string): Locator {
    const name = this.page.getByRole("rowheader", { name: player, exact: true });
    return this.page.getByRole("table", { name: "Scores" }).getByRole("row").filter({ has: name });
  }

  async texts(): Promise<string[]> {
    await this.cards.first().waitFor();
    return this.cards.locator("p").allTextContents();
  }

  async expectLetters(letters: string): Promise<void> {
    await expect(this.cards.locator(".badge")).toHaveText([...letters]);
  }

  async visit(name: string): Promise<void> {
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
  }

  /** Goes to a page that lives under "How it works". */
  async lookCloser(name: string, howItWorks = "How it works"): Promise<void> {
    await this.visit(howItWorks);
    await this.page.getByRole("main").getByRole("link", { name, exact: true }).click();
  }

  /** Chooses one of Why's figures. */
  async show(name: string): Promise<Locator> {
    await this.page.getByRole("group", { name: "Figure" }).getByRole("button", { name, exact: true }).click();
    return this.figure(name);
  }

  async paste(text: string): Promise<void> {
    await this.button("Change text").click();
    await this.enter(text, "Shuffle");
  }

  /** Opens the controls that cut the text on the table. */
  async cutting(): Promise<Locator> {
    const name = "Cut the current text differently";
    await this.button("Change text").click();
    await this.page.getByText(name).click();
    return this.page.getByRole("group", { name });
  }

  async enter(text: string, action: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Your text" }).fill(text);
    await this.button(action).click();
  }

  figure(name: string): Locator {
    return this.page.getByRole("figure", { name, exact: true });
  }

  /** The text of the file that a button saves. */
  async download(button: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path(), "utf8");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async pick(title: string): Promise<void> {
    await this.button("Change text").click();
    await this.page.getByRole("dialog").getByRole("button", { name: title }).click();
  }

  /** Sends each card in turn to the end. */
  async arrange(texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.cards.filter({ hasText: text }).first().getByRole("button", { name: "Drag" }).press("End");
    }
    await expect(this.cards.locator("p")).toHaveText(texts);
  }

  /** Ends a game on Play with one try, right or wrong. */
  async finish(check = "Check", giveUp = "Show the answer"): Promise<void> {
    await this.button(check).click();
    const result = this.page.locator(".ending");
    await result.or(this.button(giveUp)).waitFor();
    if (!(await result.isVisible())) await this.button(giveUp).click();
    await result.waitFor();
  }

  async share(): Promise<string> {
    await this.button("Share").click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.button("Close").click();
    return link;
  }
}

export async function middleOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error("the element is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Fills up with the page's panics and console errors. */
export function crashesOf(page: Page): Error[] {
  const crashes: Error[] = [];
  page.on("pageerror", (error) => crashes.push(error));
  page.on("console", (message) => {
    // The browser itself logs each request that a scenario makes fail.
    const isOurs = !message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && isOurs) crashes.push(new Error(message.text()));
  });
  return crashes;
}

export const test = base.extend<{ site: Site; visitor: Visitor; basePath: string; savesData: boolean }>({
  basePath: ["/", { option: true }],
  // On by default, so that only the scenarios about the networks pay for loading them.
  savesData: [true, { option: true }],
  site: async ({ basePath }, use) => {
    const site = await Site.start(basePath);
    await use(site);
    site.stop();
  },
  visitor: async ({ page, savesData }, use) => {
    const crashes = crashesOf(page);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(
      (saveData) => Object.defineProperty(navigator, "connection", { value: { saveData } }),
      savesData,
    );
    await use(new Visitor(page));
    expect(crashes).toEqual([]);
  },
});
