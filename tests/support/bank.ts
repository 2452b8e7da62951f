import { readFileSync } from "node:fs";
import { ROOT } from "./site";

/** Each English item's sentences, in their true order. */
export const BANK = readFileSync(`${ROOT}/public/practice/en.txt`, "utf8")
  .trim()
  .split("\n\n")
  .map((item) => item.split("\n").slice(1));
