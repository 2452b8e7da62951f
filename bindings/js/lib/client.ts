// Puts calls to the worker one at a time. It is started by the first, and keeps its models.

import { spawn } from "#spawn";

export type Outcome = { reply: string } | { error: string };
/** Sends a call as JSON. It rejects only if the worker has failed. */
export type Ask = (call: string) => Promise<Outcome>;

let worker: Ask | undefined;
let turn: Promise<unknown> = Promise.resolve();

async function ask(json: string): Promise<Outcome> {
  worker ??= spawn();
  return worker(json).catch((failure: unknown) => {
    worker = undefined;
    throw failure;
  });
}

export async function call<Reply>(request: object): Promise<Reply> {
  const json = JSON.stringify(request);
  const asked = turn.then(() => ask(json));
  turn = asked.catch(() => {});
  const outcome = await asked;
  if ("error" in outcome) throw new Error(outcome.error);
  return JSON.parse(outcome.reply);
}
