import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { InferenceSession, Tensor } from "onnxruntime-web";
import { codeFolder, ROOT } from "../support/site";
import { test } from "../support/visitor";
import { attachWorker, median, workerMegabytes } from "../support/worker";

const PEER = `${ROOT}/target/peer`;
const RUNTIME = `${ROOT}/tests/node_modules/onnxruntime-web/dist`;
const ROUNDS = 7;

interface Case {
  fragments: string[];
  encoding: Record<string, number[]>;
}

declare const ort: typeof import("onnxruntime-web");

/** Runs in the page. The peer is timed on the network alone; ours also tokenizes and searches. */
async function race({ cases, rounds }: { cases: Case[]; rounds: number }): Promise<Record<string, number[][]>> {
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const inputs = ({ fragments: { length: n }, encoding }: Case): Record<string, Tensor> => {
    const rows: Record<string, number[]> = { bags: [n], fragment_clues: [n], pair_clues: [n, n] };
    const tensor = (name: string, values: number[]): Tensor =>
      name in rows
        ? new ort.Tensor("float32", values, [...rows[name], values.length / n ** rows[name].length])
        : new ort.Tensor("int32", values);
    return Object.fromEntries(Object.entries(encoding).map(([name, values]) => [name, tensor(name, values)]));
  };
  ort.env.wasm.numThreads = 1;
  const sessions: Record<string, InferenceSession> = {};
  const load = (kind: string): Promise<number> =>
    timed(async () => {
      sessions[kind] = await ort.InferenceSession.create(`peer/${kind}.onnx`);
      await sessions[kind].run(inputs(cases[0]));
    });

  const times: Record<string, number[][]> = {
    "load and first answer": [[await timeOrder("reader", cases[0].fragments), await load("fp32"), await load("int8")]],
  };
  for (const problem of cases) {
    const feeds = inputs(problem);
    const results = [];
    for (let round = 0; round < rounds; round++) {
      const ours = await timeOrder("reader", problem.fragments);
      results.push([ours, await timed(() => sessions.fp32.run(feeds)), await timed(() => sessions.int8.run(feeds))]);
    }
    times[`${problem.fragments.length} sentences`] = results;
  }
  return times;
}

function compared([ours, fp32, int8]: number[]): Record<string, number> {
  const ratio = (peer: number): number => Math.round((100 * ours) / peer) / 100;
  return { ours, fp32, int8, "ours / fp32": ratio(fp32), "ours / int8": ratio(int8) };
}

function gzippedMegabytes(...paths: string[]): number {
  return Math.round(paths.reduce((total, path) => total + gzipSync(readFileSync(path)).length, 0) / 1e5) / 10;
}

test("the Reader against onnxruntime-web", async ({ page, site, visitor }) => {
  test.skip(!existsSync(`${PEER}/int8.onnx`), "run neural/peer.py first");
  for (const [folder, name, type] of [
    [PEER, "fp32.onnx", "application/octet-stream"],
    [PEER, "int8.onnx", "application/octet-stream"],
    [RUNTIME, "ort.wasm.min.js", "text/javascript"],
    [RUNTIME, "ort-wasm-simd-threaded.mjs", "text/javascript"],
    [RUNTIME, "ort-wasm-simd-threaded.wasm", "application/wasm"],
  ]) {
    site.mishaps.set(name, (response) =>
      response.setHeader("Content-Type", type).end(readFileSync(`${folder}/${name}`)),
    );
  }
  await page.goto(site.url);
  await visitor.map.locator("polyline").waitFor();
  await page.addScriptTag({ url: "peer/ort.wasm.min.js" });
  await attachWorker(page);

  const times = await page.evaluate(race, {
    cases: JSON.parse(readFileSync(`${PEER}/cases.json`, "utf8")),
    rounds: ROUNDS,
  });
  const rows = Object.entries(times).map(([name, rounds]) => [
    `${name}, ms`,
    compared([0, 1, 2].map((runner) => median(rounds.map((round) => round[runner])))),
  ]);
  const runtime = `${RUNTIME}/ort-wasm-simd-threaded.wasm`;
  const downloads = [
    gzippedMegabytes(`${ROOT}/dist/${codeFolder()}/worker_bg.wasm`, `${ROOT}/dist/models/reader-en.onnx`),
    ...["fp32", "int8"].map((kind) => gzippedMegabytes(runtime, `${PEER}/${kind}.onnx`)),
  ];
  console.table({ ...Object.fromEntries(rows), "download, gzipped MB": compared(downloads) });

  console.log(`Our worker's memory: ${await workerMegabytes(page)} MB`);
});
