import { createHash } from "node:crypto";
import { expect, type Locator, type Page } from "@playwright/test";
import { test as base, crashesOf, STORY, Visitor } from "./visitor";

/** What a teacher does on Teach. */
export class Teacher extends Visitor {
  get title(): Locator {
    return this.page.getByRole("textbox", { name: "Title" });
  }

  get sets(): Locator {
    return this.page.getByRole("list", { name: "Your sets" }).getByRole("button");
  }

  get rows(): Locator {
    return this.page.getByRole("table", { name: "Class results" }).locator("tbody tr");
  }

  link(): Promise<string> {
    return this.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  }

  text(name: string): Locator {
    return this.page.getByRole("region", { name });
  }

  async add(title: string, sentences: string[]): Promise<void> {
    await this.button("Add a text").click();
    await this.enter(`${title}\n\n${sentences.join(" ")}`, "Add");
    await expect(this.text(title)).toBeVisible();
  }

  /** An order, in the letters that the worksheet gives these cards. */
  async spell(sentences: string[]): Promise<string> {
    const slips = await this.page.locator(".slip").allTextContents();
    return sentences.map((sentence) => slips.find((slip) => slip.slice(1) === sentence)?.[0]).join(" ");
  }

  async accept(typed: string): Promise<void> {
    await this.page.getByLabel("Also right").first().fill(typed);
    await this.page.keyboard.press("Enter");
  }

  async collect(messages: string): Promise<void> {
    await this.button("Collect results").click();
    await this.page.getByRole("textbox", { name: "Hand-in codes" }).fill(messages);
  }

  /** Makes codes for the newest set, without a student having to work through it. */
  async forger(): Promise<(name: string, answers: number[][]) => string> {
    const stored = await this.page.evaluate(() => Object.entries(localStorage));
    const sets = stored.filter(([key]) => key.startsWith("unshuffle.shelf.2.set.")).map(([, json]) => JSON.parse(json));
    const newest = sets.sort((a, b) => b.rank - a.rank)[0].value;
    const { id, items }: { id: number; items: { sheet: { cards: { text: string }[] } }[] } = newest;
    const texts = items.map(({ sheet }) => sheet.cards.map(({ text }) => text));
    return (name, answers) => handInCode(id, texts, name, answers);
  }
}

type Opener = (address: string) => Promise<Teacher>;

async function lend(newPage: () => Promise<Page>, use: (open: Opener) => Promise<void>): Promise<void> {
  const opened = new Map<Page, Error[]>();
  await use(async (address) => {
    const page = await newPage();
    opened.set(page, crashesOf(page));
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await page.goto(address);
    return new Teacher(page);
  });
  for (const page of opened.keys()) await page.close();
  expect([...opened.values()].flat()).toEqual([]);
}

export const test = base.extend<{ teacher: Teacher; otherTab: Opener; otherDevice: Opener }>({
  /** On Teach, with a set "Week 1" of one text, "Cake". */
  teacher: async ({ site, visitor }, use) => {
    const teacher = new Teacher(visitor.page);
    await teacher.page.goto(`${site.url}#/teach`);
    await teacher.title.fill("Week 1");
    await teacher.add("Cake", STORY);
    await use(teacher);
  },
  otherTab: ({ context }, use) => lend(() => context.newPage(), use),
  otherDevice: ({ browser }, use) => lend(() => browser.newPage(), use),
});

export function reordered<T>(items: T[], places: number[]): T[] {
  return places.map((place) => items[place]);
}

/** Arranges and checks each text, up to the summary. */
export async function workThrough(student: Visitor, orders: string[][]): Promise<void> {
  for (const [index, order] of orders.entries()) {
    await student.arrange(order);
    await student.button("Check").click();
    await student.button(index + 1 < orders.length ? "Next text" : "See the summary").click();
  }
}

export async function handIn({ page }: { page: Page }, name: string): Promise<string> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.getByRole("button", { name: "Hand in" }).click();
  return page.getByRole("textbox", { name: "Hand-in code" }).inputValue();
}

const BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/** Written from docs/formats.md, so it also tests that page. */
function handInCode(set: number, texts: string[][], name: string, answers: number[][]): string {
  const sha256 = (contents: string | Buffer) => createHash("sha256").update(contents).digest();
  const bits = (number: number, width: number) => (width ? number.toString(2).padStart(width, "0") : "");
  const ids: number[] = [];
  const answer = (places: number[], index: number) => {
    let id = sha256(JSON.stringify([null, texts[index]])).readUInt16BE();
    while (ids.includes(id)) id = (id + 1) % 65536;
    ids.push(id);
    const ranks = places.map((place, at) =>
      bits(places.slice(at).filter((later) => later < place).length, Math.ceil(Math.log2(places.length - at))),
    );
    return bits(id, 16) + bits(places.length, 8) + ranks.join("");
  };
  const signature = [Buffer.byteLength(name), ...Buffer.from(name)].map((byte) => bits(byte, 8));
  const stream = [bits(set, 32), bits(answers.length, 8), ...answers.map(answer), ...signature].join("");
  const body = Buffer.from(stream.match(/.{1,8}/g)?.map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)) ?? []);
  const bytes = Buffer.concat([body, sha256(body).subarray(0, 4)]);
  let digits = "";
  for (let rest = BigInt(`0x${bytes.toString("hex")}`); rest > 0; rest /= 58n)
    digits = BASE58[Number(rest % 58n)] + digits;
  return `UNS1-${"1".repeat(bytes.findIndex((byte) => byte > 0))}${digits}`;
}
