import { readFileSync } from "node:fs";
import { STORY, test } from "../support/visitor";
import { workerMegabytes } from "../support/worker";

test.use({ savesData: false });

const STORY_FILE = new URL("../../crates/formats/tests/real/story.txt", import.meta.url);

/** Real sentences, in paragraphs of five. A year makes each one new, so that no pair is remembered. */
function essayOf(words: number): string {
  const sentences = readFileSync(STORY_FILE, "utf8").match(/[A-Z][^.?!\n]{50,}\./g) ?? [];
  let essay = "";
  for (let index = 0; essay.split(" ").length < words; index += 1) {
    essay +=
      sentences[index % sentences.length].replace(/\.$/, ` in ${1000 + index}.`) + (index % 5 === 4 ? " \n\n" : " ");
  }
  return essay;
}

for (const words of [700, 30_000]) {
  test(`Draft on an essay of ${words} words`, async ({ page, site, visitor }) => {
    test.setTimeout(1_800_000);
    const isDone = page.getByText("Looked for");
    await page.goto(`${site.url}#/check`);
    // A first draft loads the networks.
    await visitor.enter(STORY.join(" "), "Check");
    await isDone.waitFor();
    await visitor.button("Remove draft 1").click();
    await page.getByRole("textbox", { name: "Your text" }).fill(essayOf(words));

    const start = performance.now();
    await visitor.button("Check").click();
    await page.getByRole("region", { name: "Threads" }).waitFor();
    const first = performance.now() - start;
    await isDone.waitFor({ timeout: 0 });
    console.table({
      "outline and threads, ms": Math.round(first),
      "last result, ms": Math.round(performance.now() - start),
      "the networks' worker, MB": await workerMegabytes(page),
      "each pair worker, MB": await workerMegabytes(page, "pairs"),
    });
  });
}
