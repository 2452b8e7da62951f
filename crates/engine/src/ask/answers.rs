//! What the engine answers. These are the command's JSON and the libraries' results, so a field once there stays.

use ndarray::Array2;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Arrangement, BestOrder, Options, QuickCues, Survey, Tries, Workings};
use crate::{
    Ledger, PartName, Reading, Refinement, Scores, Solution,
    check::{Finding, Note, NoteKind, Report, Review, Slip},
    explain::{evidence::Evidence, map::Point},
    models::{Relation, RelationProbabilities},
    search::{Conflict, Constraints, Trace},
};
use unshuffle_text::{
    Outline, Piece, Place,
    cues::Cue,
    overview::{Gist, Overview},
};

/// The answer to each [`Call`](super::Call). Those that only the libraries get are never read back, which keeps the
/// code for that out of the page's first load.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumTryAs)]
pub enum Answer {
    Pair(PairAnswer),
    QuickCues(QuickCues),
    Cues(Vec<Cue>),
    Report(Report),
    Overview(Overview),
    BestOrder(BestOrder),
    Tries(Tries),
    Arrangement(Result<Arrangement, Conflict>),
    Workings(Box<Workings>),
    Trace(Trace),
    Evidence(Evidence),
    Survey(Survey),
    /// Each neighbour's name, and its point on the map of sums.
    Near(Vec<(PartName, Point)>),
    Names(Vec<PartName>),
    Ledger(Ledger),
    Refinement(Refinement),
    Stocked,
    #[serde(skip_deserializing)]
    Explanation(Explanation),
    #[serde(skip_deserializing)]
    Fragments(Vec<String>),
    #[serde(skip_deserializing)]
    Ordering(Ordering),
    #[serde(skip_deserializing)]
    Review(Review),
    #[serde(skip_deserializing)]
    TextCheck(TextCheck),
}

impl Answer {
    /// A library's answer is as the command prints it, without the variant's name.
    pub fn to_json(&self) -> String {
        let json = match self {
            Self::Pair(answer) => serde_json::to_string(answer),
            Self::Explanation(answer) => serde_json::to_string(answer),
            Self::Fragments(answer) => serde_json::to_string(answer),
            Self::Ordering(answer) => serde_json::to_string(answer),
            Self::Review(answer) => serde_json::to_string(answer),
            Self::TextCheck(answer) => serde_json::to_string(answer),
            for_the_page => serde_json::to_string(for_the_page),
        };
        json.expect("answers hold only strings, numbers and lists")
    }
}

/// The likeliest order of some fragments.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ordering {
    /// Indices into the fragments as they were given, first fragment first.
    pub order: Vec<usize>,
    /// The probability that the whole order is right, if the model is calibrated.
    pub confidence: Option<f32>,
    /// The next best orders, the best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub runners_up: Option<Vec<RunnerUp>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tables: Option<Tables>,
}

/// An order other than the best.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RunnerUp {
    pub order: Vec<usize>,
    pub confidence: Option<f32>,
}

/// An order's score is the sum of the entries that it uses. A model fills only some tables.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Tables {
    /// `[i][p]`: fragment i stands in place p.
    pub position: Option<Vec<Vec<f32>>>,
    /// `[i][j]`: i comes somewhere before j.
    pub precedence: Option<Vec<Vec<f32>>>,
    /// `[i][j]`: j comes directly after i.
    pub next: Option<Vec<Vec<f32>>>,
    /// `[i]`: i opens the text.
    pub start: Option<Vec<f32>>,
    /// `[i]`: i closes the text.
    pub end: Option<Vec<f32>>,
}

impl Ordering {
    /// Searches a reading as the options ask.
    pub fn of(reading: &Reading, options: &Options) -> Self {
        let solution = Solution::of(reading, options.search());
        let runners_up = || {
            let ranked = reading
                .ranking(&Constraints::default())
                .into_iter()
                .flat_map(|ranking| ranking.orders);
            let others = ranked.filter(|(order, _)| *order != solution.order);
            others
                .map(|(order, probability)| RunnerUp {
                    order,
                    confidence: solution.scores.calibrated.then_some(probability),
                })
                .collect()
        };
        Self {
            confidence: solution.posterior().map(|posterior| posterior.order),
            runners_up: options.runners_up.then(runners_up),
            tables: options.tables.then(|| Tables::of(&solution.scores)),
            order: solution.order,
        }
    }
}

impl Tables {
    fn of(
        Scores {
            position,
            transition,
            precedence,
            ..
        }: &Scores,
    ) -> Self {
        let rows = |table: &Array2<f32>| table.outer_iter().map(|row| row.to_vec()).collect();
        Self {
            position: position.as_ref().map(rows),
            precedence: precedence.as_ref().map(rows),
            next: transition.as_ref().map(|table| rows(&table.next)),
            start: transition.as_ref().map(|table| table.start.to_vec()),
            end: transition.as_ref().map(|table| table.end.to_vec()),
        }
    }
}

/// How two sentences stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "Pair")]
pub struct PairAnswer {
    pub label: Relation,
    pub probabilities: Probabilities,
}

/// Of each way in which two sentences may stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Probabilities {
    pub before: f32,
    pub after: f32,
    /// Absent where the two were taken to be neighbours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub apart: Option<f32>,
}

impl PairAnswer {
    pub(crate) fn of(relations: RelationProbabilities, binary: bool) -> Self {
        let relations = if binary {
            relations.binary()
        } else {
            relations
        };
        let [before, after, apart] = relations.0;
        Self {
            label: relations.relation(),
            probabilities: Probabilities {
                before,
                after,
                apart: (!binary).then_some(apart),
            },
        }
    }
}

impl From<Probabilities> for RelationProbabilities {
    fn from(
        Probabilities {
            before,
            after,
            apart,
        }: Probabilities,
    ) -> Self {
        Self([before, after, apart.unwrap_or(0.0)])
    }
}

/// Why some fragments go in their order.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Explanation {
    pub cues: Vec<Cue>,
}

/// What a whole text does, what was seen in it, and what is surely out of place, told in its own words.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TextCheck {
    /// How clearly the model prefers this order: at 0.5 it cannot tell. It is no mark for the writing.
    /// Null without two sentences of prose.
    pub coherence: Option<f32>,
    /// The surest first.
    pub findings: Vec<QuotedFinding>,
    /// The kinds of slip that were not looked for.
    pub unchecked: Vec<Slip>,
    pub paragraphs: Vec<QuotedParagraph>,
    /// The loosest joins come last.
    pub notes: Vec<QuotedNote>,
}

/// One paragraph in short.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Paragraph")]
pub struct QuotedParagraph {
    /// Its most central sentence.
    pub point: String,
    /// Its key words.
    pub words: Vec<String>,
    /// In words.
    pub length: usize,
}

/// Something that is worth a second look.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Note")]
pub struct QuotedNote {
    pub kind: NoteKind,
    /// The paragraph or the sentence.
    pub text: String,
    /// The sentence that is repeated, or that stands before a loose join.
    pub earlier: Option<String>,
    /// Those that point to nothing.
    pub words: Option<String>,
    /// Whether the model is sure that the two sentences of a loose join read better the other way round.
    pub better_swapped: bool,
}

impl QuotedNote {
    fn of(note: &Note, draft: &Outline) -> Self {
        Self {
            kind: note.kind(),
            text: draft.text_of(note.piece()),
            earlier: note
                .earlier()
                .map(|place| draft.text_of(Piece::Sentence(place))),
            words: match note {
                Note::Dangling { words, .. } => Some(words.clone()),
                _ => None,
            },
            better_swapped: matches!(
                note,
                Note::LooseJoin {
                    is_better_swapped: true,
                    ..
                }
            ),
        }
    }
}

/// One move that is sure enough to propose.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Finding")]
pub struct QuotedFinding {
    #[ts(type = r#""sentence" | "paragraph""#)]
    pub kind: &'static str,
    pub slip: Slip,
    /// What is out of place.
    pub text: String,
    /// The sentence that it should follow. Empty for the very start.
    pub after: String,
    pub opens_paragraph: bool,
    /// That this very move is right, in a text with about one slip.
    pub probability: f32,
    pub reason: Option<String>,
}

impl TextCheck {
    /// Quotes the draft for each of the report's places.
    pub fn of(report: &Report, draft: &Outline) -> Self {
        let quoted = |gist: Gist| QuotedParagraph {
            point: draft.text_of(Piece::Sentence(gist.point)),
            words: gist.key_words,
            length: gist.length,
        };
        Self {
            coherence: report.coherence(),
            findings: report
                .findings
                .iter()
                .map(|it| QuotedFinding::of(it, draft))
                .collect(),
            unchecked: report.unsought.clone(),
            paragraphs: Overview::of(draft)
                .paragraphs
                .into_iter()
                .map(quoted)
                .collect(),
            notes: report
                .notes()
                .map(|note| QuotedNote::of(note, draft))
                .collect(),
        }
    }
}

impl QuotedFinding {
    fn of(finding: &Finding, draft: &Outline) -> Self {
        let landing = finding.repair.landing();
        let revised = draft.revised(&[finding.repair]);
        let [before, _] = revised.neighbours(landing);
        Self {
            kind: match finding.piece() {
                Piece::Sentence(_) => "sentence",
                Piece::Block(_) => "paragraph",
            },
            slip: finding.slip,
            text: draft.text_of(finding.piece()),
            after: before.unwrap_or_default().to_owned(),
            opens_paragraph: !matches!(landing, Piece::Sentence(Place { sentence: 1.., .. })),
            probability: finding.probability,
            reason: finding.reason.as_ref().map(ToString::to_string),
        }
    }
}
