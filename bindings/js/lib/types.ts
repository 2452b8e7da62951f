// The options are those of the `unshuffle` command.

import type { Domain, Model, Unit } from "./generated.js";

export type * from "./generated.js";

/** A tag such as `en-US` or `de_AT` names its language too. */
export type Language = "en" | "de" | `${"en" | "de"}${"-" | "_"}${string}`;
export type CheckModel = Extract<Model, "deep" | "reader">;
export type PairModel = Extract<Model, CheckModel | "lstm" | "svm">;

export interface LanguageOption {
  /** Without one, it is detected, and a text in a third language is refused. */
  lang?: Language;
}

export interface SplitOptions extends LanguageOption {
  by?: Unit;
  /** The sentences a fragment (1), or the number of parts (5). */
  size?: number;
}

export interface OrderOptions extends LanguageOption {
  model?: Model;
  domain?: Domain;
  /** A beam's width. Without one, search is exact where that is affordable. */
  beam?: number;
  runners_up?: boolean;
  tables?: boolean;
}

export interface PairOptions extends LanguageOption {
  model?: PairModel;
  /** Take the two to be neighbours. */
  binary?: boolean;
}

export interface CheckOptions extends LanguageOption {
  model?: CheckModel;
}
