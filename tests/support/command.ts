import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { ROOT } from "./site";
import { STORY } from "./visitor";

export const SHUFFLED = [STORY[2], STORY[0], STORY[3], STORY[1]];
export const TEXT = "Dr. Lee came at noon. It rained.\n\nDie Sonne kam später.";

export function run(folder: string, program: string, args: string[], input = ""): string {
  return execFileSync(program, args, { cwd: folder, input, encoding: "utf8", timeout: 100_000 });
}

/** A folder far from the checkout. */
export function emptyFolder(): string {
  return mkdtempSync(`${tmpdir()}/unshuffle-`);
}

/** The one file of a kind that `scripts/pack` wrote. */
export function packed(ending: string): string {
  const [name, ...others] = readdirSync(`${ROOT}/target/packages`).filter((name) => name.endsWith(ending));
  if (!name || others.length) throw new Error(`scripts/pack should write one ${ending}`);
  return `${ROOT}/target/packages/${name}`;
}

export function command(args: string, request: object | string): unknown {
  const input = typeof request === "string" ? request : JSON.stringify(request);
  return JSON.parse(run(ROOT, `${ROOT}/target/release/unshuffle`, args.split(" "), input));
}

/** Only the command has a file in which a move is made or refused. */
function withoutFates(check: unknown): unknown {
  return JSON.parse(JSON.stringify(check), (key, value) => (key === "made" || key === "refused" ? undefined : value));
}

/** What each library must answer, in the order in which its test asks. */
export function commandsAnswers(): unknown[] {
  return [
    command("split --json --size 2", TEXT),
    command("order --jsonl --runners-up --tables", { fragments: SHUFFLED }),
    command("order --jsonl --model bayes --domain films --beam 2", { fragments: SHUFFLED }),
    command("pair --jsonl --model svm --binary", { first: STORY[1], second: STORY[0] }),
    command("check --jsonl --model reader", { fragments: [STORY[3], ...STORY.slice(0, 3)] }),
    command("explain --jsonl", { fragments: STORY }),
    withoutFates(command("check --json", [STORY[3], ...STORY.slice(0, 3)].join(" "))),
  ];
}
