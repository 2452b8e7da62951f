import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { command, commandsAnswers, emptyFolder, packed, run, SHUFFLED, TEXT } from "../support/command";
import { ROOT, Site } from "../support/site";
import { STORY } from "../support/visitor";

test.describe.configure({ mode: "default" });

const START = `import { check, checkText, explain, order, pair, split } from "unshuffle";
const [story, shuffled, text] = ${JSON.stringify([STORY, SHUFFLED, TEXT])};
`;
let folder: string;

function node(expression: string): unknown {
  const script = `${START} console.log(JSON.stringify(await ${expression}));`;
  return JSON.parse(run(folder, "node", ["--input-type=module", "--eval", script]));
}

/** WebAssembly's logarithms may differ from the system's in their last digit. */
function nearly(answers: unknown): unknown {
  return JSON.parse(JSON.stringify(answers), (_, value) =>
    typeof value === "number" ? expect.closeTo(value, 2) : value,
  );
}

test.beforeAll(() => {
  folder = emptyFolder();
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run(folder, "npm", ["install", "--offline", "--no-audit", "--no-fund", "--cache", "cache", packed(".tgz")]);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("in Node, the package answers as the command does, and lets the program end", () => {
  const answers = node(`Promise.all([
    split(text, { size: 2 }),
    order(shuffled, { runners_up: true, tables: true }),
    order(shuffled, { model: "bayes", domain: "films", beam: 2 }),
    pair(story[1], story[0], { model: "svm", binary: true }),
    check([story[3], ...story.slice(0, 3)], { model: "reader" }),
    explain(story),
    checkText([story[3], ...story.slice(0, 3)].join(" ")),
  ])`);
  expect(answers).toEqual(nearly(commandsAnswers()));
});

test("bad input rejects with an Error that names the cause, and the next call works", () => {
  const calls = `[order(["One."]), order(story, { modle: "deep" }), order(), split(7), check(story, { beam: 2 }),
    split("It works.", { lang: "en-US" })]`;
  const causes = ["at least 2", "unknown field `modle`", "missing field `fragments`", "expected a string", "beam"];
  expect(
    node(`Promise.all(${calls}.map((call) => call.catch((error) => error instanceof Error && error.message)))`),
  ).toEqual([...causes.map((cause) => expect.stringContaining(cause)), ["It works."]]);
});

test("it brings its types and its licences", () => {
  const use = `export const best: number[] = (await order(story)).order;
// @ts-expect-error
await pair("a", "b", { model: "bayes" });`;
  writeFileSync(`${folder}/use.ts`, START + use);
  const flags = "--noEmit --strict --target es2022 --module nodenext use.ts";
  expect(run(folder, `${ROOT}/tests/node_modules/.bin/tsc`, flags.split(" "))).toBe("");
  expect(readdirSync(`${folder}/node_modules/unshuffle/licences`)).toContain("Apache-2.0.txt");
  expect(readFileSync(`${folder}/node_modules/unshuffle/licences/CRATES.txt`, "utf8")).toMatch(/^ndarray v.* MIT/m);
});

test("through a bundler it runs in a worker, and downloads only the model that is called", async ({ page }) => {
  writeFileSync(`${folder}/index.html`, '<script type="module" src="main.js"></script>');
  const show = "(answer) => { document.body.textContent = JSON.stringify(answer); }";
  writeFileSync(`${folder}/main.js`, `${START} order(shuffled, { model: "bayes" }).then(${show});`);
  run(folder, `${ROOT}/tests/node_modules/.bin/vite`, ["build", "--logLevel", "error"]);

  const site = await Site.start("/", `${folder}/dist`);
  await page.goto(site.url);
  await expect(page.locator("body")).toHaveText(
    JSON.stringify(command("order --jsonl --model bayes", { fragments: SHUFFLED })),
  );
  site.stop();
  expect(page.workers()).toHaveLength(1);
  expect(site.requests.filter((path) => /safetensors|onnx|tsv|json/.test(path))).toEqual([
    expect.stringContaining("bayes-en-mixture"),
  ]);
});
