import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import type { InferenceSession, Tensor } from "onnxruntime-web";
import { codeFolder, ROOT } from "../support/site";
import { test } from "../support/visitor";
import { attachWorker, median, workerMegabytes } from "../support/worker";

const PEER = `${ROOT}/target/peer`;
const RUNTIME = `${ROOT}/tests/node_modules/onnxruntime-web/dist`;
const ROUNDS = 5;
/** Of the peer's log-odds with those of the network in floats. */
const LEAST_CORRELATION = 0.95;

type Encoding = Record<string, number[]>;
interface Cases {
  /** With the log-odds of precedence that the network gives in floats. */
  reader: { fragments: string[]; encoding: Encoding; floats: number[] }[];
  /** Every pair of five sentences, and its log-odds of standing in order. */
  deep: { pairs: Encoding[]; floats: number[] };
}
/** For each job and round: our milliseconds, and the other's. */
type Times = Record<string, [number, number][]>;
interface Race {
  times: Times;
  /** For each job: the peer's answers, and the floats'. */
  answers: Record<string, [number[], number[]]>;
}

declare const ort: typeof import("onnxruntime-web");

/** Runs in the page. The peer is timed on the network alone; the Reader also tokenizes and searches. */
async function race({ cases, rounds, code }: { cases: Cases; rounds: number; code: string }): Promise<Race> {
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const inputs = (encoding: Encoding, n = 0): Record<string, Tensor> => {
    const rows: Encoding = { bags: [n], fragment_clues: [n], pair_clues: [n, n] };
    const tensor = (name: string, values: number[]): Tensor =>
      name in rows
        ? new ort.Tensor("float32", values, [...rows[name], values.length / n ** rows[name].length])
        : new ort.Tensor("int32", values);
    return Object.fromEntries(Object.entries(encoding).map(([name, values]) => [name, tensor(name, values)]));
  };
  const times: Times = {};
  const answers: Race["answers"] = {};
  const compare = async (job: string, count: number, ours: () => Promise<unknown>, theirs: () => Promise<unknown>) => {
    times[job] = [];
    while (times[job].length < count) times[job].push([await timed(ours), await timed(theirs)]);
  };
  ort.env.wasm.numThreads = 1;
  const sessions: Record<string, InferenceSession> = {};
  const load = async (name: string, feeds: Record<string, Tensor>): Promise<void> => {
    sessions[name] = await ort.InferenceSession.create(`peer/${name}.int8.onnx`);
    await sessions[name].run(feeds);
  };

  const [first] = cases.reader;
  await compare(
    "Reader: load and first answer",
    1,
    () => timeOrder("reader", first.fragments),
    () => load("reader", inputs(first.encoding, first.fragments.length)),
  );
  for (const { fragments, encoding, floats } of cases.reader) {
    const feeds = inputs(encoding, fragments.length);
    const job = `Reader: ${fragments.length} sentences`;
    await compare(
      job,
      rounds,
      () => timeOrder("reader", fragments),
      () => sessions.reader.run(feeds),
    );
    answers[job] = [[...((await sessions.reader.run(feeds)).precedence.data as Float32Array)], floats];
  }

  await compare(
    "Deep Reader: load and first pair",
    1,
    () => timeOrder("deep", first.fragments.slice(0, 2)),
    () => load("deep", inputs(cases.deep.pairs[0])),
  );
  const network = new Uint8Array(await (await fetch("models/deep.onnx")).arrayBuffer());
  const ask = (member: Worker, message?: unknown): Promise<void> =>
    new Promise((resolve, reject) => {
      member.onmessage = ({ data }) => (data?.Err ? reject(new Error(JSON.stringify(data))) : resolve());
      if (message) member.postMessage(message);
    });
  const members = [0, 1].map(() => new Worker(`${code}/pairs.js`));
  await Promise.all(members.map((member) => ask(member).then(() => ask(member, network))));
  const read = (pool: Worker[]): Promise<unknown> => {
    const unread = [...cases.deep.pairs];
    const work = async (member: Worker): Promise<void> => {
      while (unread.length) await ask(member, unread.splice(0, 1));
    };
    return Promise.all(pool.map(work));
  };
  const peerReads = async (): Promise<void> => {
    const odds = [];
    for (const pair of cases.deep.pairs) {
      const { logits } = await sessions.deep.run(inputs(pair));
      const [next, later, justBefore, earlier] = (logits.data as Float32Array).map(Math.exp);
      odds.push(Math.log((next + later) / (justBefore + earlier)));
    }
    answers["Deep Reader"] = [odds, cases.deep.floats];
  };
  await compare("Deep Reader: ten pairs, one thread", rounds, () => read([members[0]]), peerReads);
  await compare(
    "Deep Reader: one worker, beside two of ours",
    rounds,
    () => read([members[0]]),
    () => read(members),
  );
  return { times, answers };
}

function correlation(...sides: [number[], number[]]): number {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value);
  const [one, other] = sides.map((values) => values.map((value) => value - sum(values) / values.length));
  const dot = (left: number[], right: number[]): number => sum(left.map((value, at) => value * right[at]));
  return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
}

function compared(ours: number, other: number): Record<string, number> {
  return { ours, other, "ours / other": Math.round((100 * ours) / other) / 100 };
}

function gzippedMegabytes(...paths: string[]): number {
  return Math.round(paths.reduce((total, path) => total + gzipSync(readFileSync(path)).length, 0) / 1e5) / 10;
}

test("both readers against onnxruntime-web in int8", async ({ page, site }) => {
  test.skip(!existsSync(`${PEER}/deep.int8.onnx`), "run neural/peer.py first");
  for (const [folder, name, type] of [
    [PEER, "reader.int8.onnx", "application/octet-stream"],
    [PEER, "deep.int8.onnx", "application/octet-stream"],
    [RUNTIME, "ort.wasm.min.js", "text/javascript"],
    [RUNTIME, "ort-wasm-simd-threaded.mjs", "text/javascript"],
    [RUNTIME, "ort-wasm-simd-threaded.wasm", "application/wasm"],
  ]) {
    site.mishaps.set(name, (response) =>
      response.setHeader("Content-Type", type).end(readFileSync(`${folder}/${name}`)),
    );
  }
  await page.goto(`${site.url}#/results`);
  await page.getByRole("heading", { name: "Table 1" }).waitFor();
  await page.addScriptTag({ url: "peer/ort.wasm.min.js" });
  await attachWorker(page);

  const cases: Cases = JSON.parse(readFileSync(`${PEER}/cases.json`, "utf8"));
  const { times, answers } = await page.evaluate(race, { cases, rounds: ROUNDS, code: codeFolder() });
  for (const [job, sides] of Object.entries(answers)) {
    expect(correlation(...sides), `the peer's answers: ${job}`).toBeGreaterThan(LEAST_CORRELATION);
  }
  const rows = Object.entries(times).map(([job, rounds]) => [
    `${job}, ms`,
    compared(median(rounds.map(([ours]) => ours)), median(rounds.map(([, other]) => other))),
  ]);
  const download = compared(
    gzippedMegabytes(
      ...["worker", "pairs"].map((name) => `${ROOT}/dist/${codeFolder()}/${name}_bg.wasm`),
      ...["reader-en", "deep"].map((name) => `${ROOT}/dist/models/${name}.onnx`),
    ),
    gzippedMegabytes(`${RUNTIME}/ort-wasm-simd-threaded.wasm`, `${PEER}/reader.int8.onnx`, `${PEER}/deep.int8.onnx`),
  );
  console.table({ ...Object.fromEntries(rows), "Both networks and their code, gzipped MB": download });

  const fiveCards = [];
  while (fiveCards.length < ROUNDS)
    fiveCards.push(await page.evaluate((five) => timeOrder("deep", five), cases.reader[0].fragments));
  console.table({
    "Five cards, fully read, ms": median(fiveCards),
    "The model worker's memory, MB": await workerMegabytes(page, "worker"),
    "A pair worker's memory, MB": await workerMegabytes(page, "pairs"),
  });
});
