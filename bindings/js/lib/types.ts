// The options and fields are those of the `unshuffle` command.

/** A tag such as `en-US` or `de_AT` names its language too. */
export type Language = "en" | "de" | `${"en" | "de"}${"-" | "_"}${string}`;
export type Domain = "mixture" | "people" | "films" | "settlements";
export type CheckModel = "deep" | "reader";
export type PairModel = CheckModel | "lstm" | "svm";
export type Model = PairModel | "bayes" | "neighbors" | "kmeans" | "clusters" | "logistic" | "cosine" | "random";

export interface LanguageOption {
  /** Without one, it is detected, and a text in a third language is refused. */
  lang?: Language;
}

export interface SplitOptions extends LanguageOption {
  by?: "sentence" | "paragraph" | "parts";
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

export interface RunnerUp {
  /** Indices into the fragments as they were given, first fragment first. */
  order: number[];
  /** The probability that the whole order is right, if the model is calibrated. */
  confidence: number | null;
}

export interface Ordering extends RunnerUp {
  runners_up?: RunnerUp[];
  tables?: Tables;
}

/** An order's score is the sum of the entries that it uses. A model fills only some tables. */
export interface Tables {
  /** `[i][p]`: fragment i stands in place p. */
  position: number[][] | null;
  /** `[i][j]`: i comes somewhere before j. */
  precedence: number[][] | null;
  /** `[i][j]`: j comes directly after i. */
  next: number[][] | null;
  start: number[] | null;
  end: number[] | null;
}

export interface Pair {
  label: "before" | "after" | "apart";
  probabilities: { before: number; after: number; apart?: number };
}

export interface Review {
  /** How clearly the model prefers this order to a shuffle: 0.5 is not at all, and 1 beyond doubt. */
  coherence: number;
  joins: number[];
  suggestion: { from: number; to: number } | null;
}

export interface Mention {
  fragment: number;
  words: string;
}

export interface Cue extends Mention {
  kind: string;
  points_to: Mention | null;
}

export interface Explanation {
  cues: Cue[];
}
