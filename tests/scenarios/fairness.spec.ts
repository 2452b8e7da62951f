import { expect, type Page } from "@playwright/test";
import { reordered, test } from "../support/classroom";
import { STORY } from "../support/visitor";

/** Answers for the Deep Reader, so that the scenario does not depend on its weights. */
function rankAs(page: Page, orders: [number[], number][]): Promise<void> {
  return page.evaluate((orders) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message) {
      if (message.Ask?.[1].Engine?.[0].study?.model !== "deep") return post.call(this, message);
      const Ok = { ranking: { orders, joins: [] }, calibrated: true, offered: [] };
      const data = { Status: [message.Ask[0], { Done: { Answer: { Arrangement: { Ok } } } }] };
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
    };
  }, orders);
}

test("a second order that the model is sure of can be accepted or ruled out", async ({ page, teacher }) => {
  const warning = page.getByRole("group", { name: "Fairness check" });
  await rankAs(page, [
    [[0, 1, 2, 3], 0.5],
    [[0, 2, 1, 3], 0.5],
  ]);
  await teacher.button("Load Deep Reader").click();
  await expect(warning).toContainText(`${await teacher.spell(reordered(STORY, [0, 2, 1, 3]))} about as likely`);
  await teacher.button("Accept it too").click();
  await expect(page.getByRole("button", { name: "Stop accepting" })).toBeVisible();
  await expect(warning).toHaveCount(0);
  await teacher.button("Undo").click();
  await warning.getByRole("button", { name: "Merge" }).click();
  await expect(page.getByText("Read and edit the 3 cards")).toBeVisible();
});

test("an order that the model merely prefers is not offered", async ({ page, teacher }) => {
  await rankAs(page, [
    [[3, 0, 1, 2], 0.97],
    [[0, 1, 2, 3], 0.01],
  ]);
  await teacher.button("Load Deep Reader").click();
  await expect(page.getByText("is sure of no second order")).toBeVisible();
});

test("the Deep Reader passes a plain story, and is not asked about French", async ({ page, teacher }) => {
  await teacher.add("Le chat", ["Il y a un chat dans la maison.", "Il est sur le lit.", "Nous ne le voyons pas."]);
  await teacher.button("Load Deep Reader").click();
  await expect(page.getByText("is sure of no second order")).toBeVisible({ timeout: 100_000 });
  await expect(teacher.text("Le chat")).not.toContainText(/Fairness|Reader/);
});
