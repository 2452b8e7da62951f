// Results come back to the teacher.
import { expect } from "@playwright/test";
import { handIn, reordered, test, workThrough } from "../support/classroom";
import { RECIPE, STORY } from "../support/visitor";

const RIGHT = [0, 1, 2, 3];
const SWAPPED = [0, 2, 1, 3];

test("a student's code and link reach the teacher, on any device", async ({ page, teacher, otherDevice }) => {
  await teacher.add("Tea", RECIPE);
  const set = await teacher.link();
  const student = await otherDevice(set);
  await workThrough(student, [reordered(STORY, [3, 0, 1, 2]), RECIPE]);
  const code = await handIn(student, "Zoë O’Neil");
  await expect(student.page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await student.link();

  await teacher.button("New set").click();
  await page.goto(link);
  await expect(teacher.rows).toHaveText([/Zoë O’Neil\s*2\/3\s*4\/4\s*83%/]);
  await expect(page.getByText("Codes can be forged")).toBeVisible();
  await page.reload();
  await teacher.collect(`Zoë: sorry, again: ${code}.`);
  await expect(page.getByText("Repeated, and counted once: Zoë O’Neil")).toBeVisible();
  await expect(teacher.rows).toHaveCount(1);

  const home = await otherDevice(link);
  await expect(home.alert).toContainText("not on this device: Zoë O’Neil");
  await home.collect(set);
  await expect(home.rows).toHaveText([/Zoë O’Neil\s*2\/3/]);
  await expect(home.sets).toHaveText(["Week 1 2 texts"]);
});

test("every code in the pasted messages is accounted for", async ({ page, teacher }) => {
  const code = await teacher.forger();
  await teacher.button("Duplicate").click();
  await expect(teacher.sets).toHaveCount(2);
  const other = await teacher.forger();
  await teacher.sets.first().click();
  await teacher.collect("Dear Ms Lee, I could not find the homework.");
  await expect(teacher.alert).toContainText("no hand-in code");
  await teacher.collect(
    [
      `[9:01] Ana: here (${code("Ana", [RIGHT])})`,
      `[9:02] Ben: ${code("Ben", [SWAPPED])}`,
      `> Ana wrote: ${code("Ana", [RIGHT])}`,
      `[9:04] Ben: now better ${code("ben", [RIGHT])}!`,
      `[9:05] Cy: ${code("Cy", [RIGHT]).slice(0, -3)}`,
      `[9:06] Dee: ${other("Dee", [RIGHT])}`,
    ].join("\n"),
  );
  await expect(page.getByText("2 hand-ins added: Ana, Ben")).toBeVisible();
  await expect(page.getByText("Repeated, and counted once: Ana")).toBeVisible();
  await expect(page.getByText("A second hand-in under one name: ben")).toBeVisible();
  await expect(teacher.alert).toHaveText([/another set.*Dee \(Week 1 \(copy\)\)/, /damaged code.*Cy: UNS1-/]);
  await teacher.button("Remove ben (2)").click();
  await expect(teacher.rows.getByRole("rowheader")).toHaveText(["Ana", "Ben"]);
  await teacher.button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("2 hand-ins");
  await teacher.button("Delete it anyway").click();
  await expect(teacher.rows.getByRole("rowheader")).toHaveText(["Dee"]);
  await teacher.button("Undo").click();
  await expect(teacher.rows.getByRole("rowheader")).toHaveText(["Ana", "Ben"]);
});

test("the class's mistakes are explained, accepted, projected and exported", async ({ page, teacher }) => {
  const [code, wrong] = [await teacher.forger(), await teacher.spell(reordered(STORY, SWAPPED))];
  const answers = { Ana: SWAPPED, '=1+1,"x"': SWAPPED, "007": [3, 0, 1, 2], "<b>Ben</b>": RIGHT };
  await teacher.collect(
    Object.entries(answers)
      .map(([name, order]) => code(name, [order]))
      .join("\n"),
  );
  await expect(teacher.rows.locator("td:nth-child(2)")).toHaveText(["2/3", "3/3", "0/3", "0/3"]);
  const joins = page.getByRole("list", { name: "The joins most often missed" }).getByRole("listitem");
  await expect(joins).toHaveText([
    /missed by 3 of 4.*In the end/,
    /2 of 4/,
    /2 of 4.*“a cake” brings in something new/,
  ]);

  await page.getByLabel("Projector view").check();
  await expect(page.locator("main")).not.toContainText(/Ana|Ben|007/);
  await expect(page.getByText(`The commonest wrong order is ${wrong}, from 2 of 4`)).toBeVisible();
  await teacher.button(`Accept ${wrong}`).dblclick();
  await expect(page.getByRole("button", { name: "Stop accepting" })).toHaveCount(1);
  await page.getByLabel("Projector view").uncheck();
  await expect(teacher.rows.locator("td:nth-child(2)")).toHaveText(["2/3", "3/3", "3/3", "3/3"]);
  expect((await teacher.download(teacher.button("Save as CSV"))).split("\r\n")).toEqual([
    `\ufeff"Name","1. Cake (of 3)","Average (%)"`,
    `"'007","2","67"`,
    `"'<b>Ben</b>","3","100"`,
    `"'=1+1,""x""","3","100"`,
    `"Ana","3","100"`,
    "",
  ]);
});

test("a CSV file has the separator and the decimal mark of the interface's Excel", async ({ page, site, teacher }) => {
  await teacher.collect((await teacher.forger())("Ana", [RIGHT]));
  await teacher.button("Deutsch").click();
  expect(await teacher.download(page.getByRole("button", { name: "CSV" }))).toContain(`"Ana";"3";"100"`);
  await page.goto(`${site.url}#/why`);
  expect(await teacher.download(teacher.button("CSV").first())).toMatch(/";"-?\d+,\d{3}"/);
});
