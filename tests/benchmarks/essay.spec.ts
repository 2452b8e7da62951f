import { expect } from "@playwright/test";
import { numbered, STORY, test } from "../support/visitor";
import { workerMegabytes } from "../support/worker";

const SENTENCES_A_PARAGRAPH = 10;

test.use({ savesData: false });

for (const paragraphs of [20, 200]) {
  test(`Check on an essay of ${paragraphs} paragraphs`, async ({ page, site, visitor }) => {
    test.setTimeout(900_000);
    const sentences = numbered(paragraphs * SENTENCES_A_PARAGRAPH).map((sentence) =>
      sentence.replace(".", " over the river behind the old market."),
    );
    const essay = Array.from({ length: paragraphs }, () => sentences.splice(0, SENTENCES_A_PARAGRAPH).join(" "));
    const joins = page.locator(".join");
    await page.goto(`${site.url}#/check`);
    // A first draft loads the Reader.
    await visitor.enter(STORY.join(" "), "Check");
    await joins.first().waitFor();
    await visitor.button("Remove draft 1").click();
    await page.getByRole("textbox", { name: "Your text" }).fill(essay.join("\n\n"));

    const start = performance.now();
    await visitor.button("Check").click();
    await joins.first().waitFor();
    const first = performance.now() - start;
    await expect(joins).toHaveCount(paragraphs * SENTENCES_A_PARAGRAPH - 1, { timeout: 0 });
    console.table({
      words: essay.join(" ").split(" ").length,
      "first result, ms": Math.round(first),
      "last result, ms": Math.round(performance.now() - start),
      "worker's memory, MB": await workerMegabytes(page),
    });
  });
}
