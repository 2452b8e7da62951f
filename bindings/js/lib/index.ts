import { call } from "./client.js";
import type * as Types from "./types.js";

export type * from "./types.js";

/** Cuts a text into fragments, without its title, headings and footnote marks. */
export function split(text: string, options: Types.SplitOptions = {}): Promise<string[]> {
  return call({ split: { text, options } });
}

/** The likeliest order of some fragments, by `deep` unless another model is named. */
export function order(fragments: readonly string[], options: Types.OrderOptions = {}): Promise<Types.Ordering> {
  return call({ order: { fragments, options } });
}

/** Whether `first` comes directly before `second`, directly after it, or apart from it. */
export function pair(first: string, second: string, options: Types.PairOptions = {}): Promise<Types.Pair> {
  return call({ pair: { first, second, options } });
}

/** How well fragments hold together in the order given, and what might stand better elsewhere. */
export function check(fragments: readonly string[], options: Types.CheckOptions = {}): Promise<Types.Review> {
  return call({ check: { fragments, options } });
}

/** A whole text's outline, what was seen in it, and what is surely out of place. */
export function checkText(text: string, options: Types.LanguageOption = {}): Promise<Types.TextCheck> {
  return call({ check_text: { text, options } });
}

/** The words that tie each fragment to the ones before it. It takes them in their true order. */
export function explain(fragments: readonly string[], options: Types.LanguageOption = {}): Promise<Types.Explanation> {
  return call({ explain: { fragments, options } });
}
