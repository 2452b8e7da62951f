// Generated from the engine's types by its test `typescript`. Do not edit.

/**
 * The best come first.
 */
export type Model = "deep" | "reader" | "bayes" | "neighbors" | "kmeans" | "clusters" | "logistic" | "cosine" | "lstm" | "svm" | "random";

/**
 * Douglass and Tran's four kinds of Wikipedia article.
 */
export type Domain = "mixture" | "people" | "films" | "settlements";

/**
 * What a fragment is.
 */
export type Unit = "sentence" | "paragraph" | "parts";

/**
 * The likeliest order of some fragments.
 */
export type Ordering = { 
/**
 * Indices into the fragments as they were given, first fragment first.
 */
order: Array<number>, 
/**
 * The probability that the whole order is right, if the model is calibrated.
 */
confidence: number | null, 
/**
 * The next best orders, the best first.
 */
runners_up?: Array<RunnerUp>, tables?: Tables, };

/**
 * An order other than the best.
 */
export type RunnerUp = { order: Array<number>, confidence: number | null, };

/**
 * An order's score is the sum of the entries that it uses. A model fills only some tables.
 */
export type Tables = { 
/**
 * `[i][p]`: fragment i stands in place p.
 */
position: Array<Array<number>> | null, 
/**
 * `[i][j]`: i comes somewhere before j.
 */
precedence: Array<Array<number>> | null, 
/**
 * `[i][j]`: j comes directly after i.
 */
next: Array<Array<number>> | null, 
/**
 * `[i]`: i opens the text.
 */
start: Array<number> | null, 
/**
 * `[i]`: i closes the text.
 */
end: Array<number> | null, };

/**
 * How two sentences stand to each other.
 */
export type Pair = { label: Relation, probabilities: Probabilities, };

/**
 * Where the first of two sentences stands to the second.
 */
export type Relation = "before" | "after" | "apart";

/**
 * Of each way in which two sentences may stand.
 */
export type Probabilities = { before: number, after: number, 
/**
 * Absent where the two were taken to be neighbours.
 */
apart?: number, };

/**
 * The answer to `check`.
 */
export type Review = { 
/**
 * How clearly the model prefers this order to a shuffle: 0.5 is not at all, and 1 beyond doubt.
 */
coherence: number, 
/**
 * For each gap, how strongly its two fragments belong together. 0.5 is no more than any two.
 */
joins: Array<number>, suggestion: Move | null, };

/**
 * Takes the fragment at one place, and puts it so that it ends up at another.
 */
export type Move = { from: number, to: number, };

/**
 * What a whole text does, what was seen in it, and what is surely out of place, told in its own words.
 */
export type TextCheck = { 
/**
 * How clearly the model prefers this order: at 0.5 it cannot tell. It is no mark for the writing.
 * Null without two sentences of prose.
 */
coherence: number | null, 
/**
 * The surest first.
 */
findings: Array<Finding>, 
/**
 * The kinds of slip that were not looked for.
 */
unchecked: Array<Slip>, paragraphs: Array<Paragraph>, 
/**
 * The loosest joins come last.
 */
notes: Array<Note>, };

/**
 * One move that is sure enough to propose.
 */
export type Finding = { kind: "sentence" | "paragraph", slip: Slip, 
/**
 * What is out of place.
 */
text: string, 
/**
 * The sentence that it should follow. Empty for the very start.
 */
after: string, opens_paragraph: boolean, 
/**
 * That this very move is right, in a text with about one slip.
 */
probability: number, reason: string | null, };

/**
 * A way in which a piece can be out of place.
 */
export type Slip = "misplaced" | "stray" | "paragraph";

/**
 * One paragraph in short.
 */
export type Paragraph = { 
/**
 * Its most central sentence.
 */
point: string, 
/**
 * Its key words.
 */
words: Array<string>, 
/**
 * In words.
 */
length: number, };

/**
 * Something that is worth a second look.
 */
export type Note = { kind: NoteKind, 
/**
 * The paragraph or the sentence.
 */
text: string, 
/**
 * The sentence that is repeated, or that stands before a loose join.
 */
earlier: string | null, 
/**
 * Those that point to nothing.
 */
words: string | null, 
/**
 * Whether the model is sure that the two sentences of a loose join read better the other way round.
 */
better_swapped: boolean, };

/**
 * The kinds of [`Note`], by their names in JSON.
 */
export type NoteKind = "digression" | "repeat" | "dangling" | "loose_join";

/**
 * Why some fragments go in their order.
 */
export type Explanation = { cues: Array<Cue>, };

/**
 * Words that tie a fragment to an earlier one, or that let it open the text.
 */
export type Cue = { kind: CueKind, fragment: number, 
/**
 * Exactly as they stand in the fragment.
 */
words: string, 
/**
 * `None` for an opener, and where it is not sure which words are meant.
 * A cue that answers to a whole statement, as "However" does, points to that sentence.
 */
points_to: Mention | null, };

/**
 * How a cue ties its fragment to the text before it.
 */
export type CueKind = "opener" | "pronoun" | "demonstrative" | "reference" | "article" | "definite" | "name" | "contrast" | "result" | "addition" | "example" | "sequence" | "pair" | "date" | "time" | "answer" | "repetition";

/**
 * Words of an earlier fragment, exactly as they stand there.
 */
export type Mention = { fragment: number, words: string, };
