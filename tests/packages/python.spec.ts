import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { command, commandsAnswers, emptyFolder, packed, run, SHUFFLED, TEXT } from "../support/command";
import { STORY } from "../support/visitor";

test.describe.configure({ mode: "default" });

let folder: string;

function python(script: string): unknown {
  const start = `
import dataclasses, json, sys, unshuffle
story, shuffled, text = json.load(sys.stdin)
def fields(pairs):
    return {name.rstrip("_"): value for name, value in pairs if value is not None or name not in ("runners_up", "tables", "apart")}
def show(value):
    print(json.dumps(value, default=lambda answer: dataclasses.asdict(answer, dict_factory=fields)))
`;
  return JSON.parse(run(folder, "venv/bin/python", ["-c", start + script], JSON.stringify([STORY, SHUFFLED, TEXT])));
}

test.beforeAll(() => {
  folder = emptyFolder();
  run(folder, process.env.PYTHON ?? "python3", ["-m", "venv", "venv"]);
  run(folder, "venv/bin/pip", ["install", "--quiet", "--no-index", "--disable-pip-version-check", packed(".whl")]);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the wheel answers as the command does", () => {
  const answers = python(`show([
    unshuffle.split(text, size=2),
    unshuffle.order(shuffled, runners_up=True, tables=True),
    unshuffle.order(iter(shuffled), model="bayes", domain="films", beam=2),
    unshuffle.pair(story[1], story[0], model="svm", binary=True),
    unshuffle.check(story[3:] + story[:3], model="reader"),
    unshuffle.explain(story),
    unshuffle.check_text(" ".join(story[3:] + story[:3])),
  ])`);
  expect(answers).toEqual(commandsAnswers());
});

test("a batch keeps its order, takes the Deep Reader, and lets other threads run", () => {
  const [answers, turns] = python(`
import threading
answers, turns = [], 0
sys.setswitchinterval(1000)
batch = threading.Thread(target=lambda: answers.extend(unshuffle.order_many([shuffled, story] * 10)))
batch.start()
while batch.is_alive():
    turns += 1
    batch.join(0.001)
show([answers, turns])`) as [unknown[], number];
  const both = [SHUFFLED, STORY].map((fragments) => command("order --jsonl --model deep", { fragments }));
  expect(answers).toEqual(Array.from({ length: 10 }, () => both).flat());
  expect(turns).toBeGreaterThan(0);
});

test("the children of a fork answer as their parent does", () => {
  const [parent, ...children] = python(`
import multiprocessing
def work(fragments):
    return [unshuffle.order(fragments), unshuffle.order_many([fragments] * 3, model="reader")]
parent = work(shuffled)
with multiprocessing.get_context("fork").Pool(2) as pool:
    show([parent, *pool.map_async(work, [shuffled] * 2).get(80)])`) as unknown[];
  expect(children).toEqual([parent, parent]);
});

test("bad input raises a ValueError that names the cause", () => {
  const cases = {
    'order(["One."])': "at least 2",
    'order("One. Two.")': "expected a sequence",
    "order([1, 2])": "expected a string",
    "order(object())": "not iterable",
    'order(story, model="best")': "unknown variant `best`",
    "order(story, beam=10**9)": "beam",
    'order(story, models="nowhere")': "not a models folder",
    'order_many([story, ["One.", " "]], model="random")': "index 1: Fragment 2 is empty",
    'pair("One.", "Two.", model="bayes")': "does not judge pairs",
    'order(story, lang="fr")': "Use en or de",
    'order(story, domain="films")': "same for every domain",
    'order(["Le bateau est parti à l’aube.", "Il faisait froid."])': "neither English nor German",
    'split("")': "empty",
  };
  const messages = python(`
def message(call):
    try:
        eval("unshuffle." + call)
    except ValueError as error:
        return str(error)
show([message(call) for call in ${JSON.stringify(Object.keys(cases))}])`);
  expect(messages).toEqual(Object.values(cases).map((cause) => expect.stringContaining(cause)));
});

test("it brings its types and its licences", () => {
  writeFileSync(`${folder}/use.py`, 'import unshuffle\nreveal_type(unshuffle.order(["a", "b"]).order)\n');
  expect(run(folder, "mypy", ["--python-executable", "venv/bin/python", "use.py"])).toMatch(/list\[(builtins\.)?int\]/);
  const files = python('import importlib.metadata as m; show([file.name for file in m.files("unshuffle")])');
  expect(files).toEqual(expect.arrayContaining(["Apache-2.0.txt", "CRATES.txt", "GPL-2.0.txt", "NOTICE.txt"]));
  const licence = python('import importlib.metadata as m; show(m.metadata("unshuffle")["License-Expression"])');
  expect(licence).toMatch(/^MIT AND /);
});
