//! Which words drove a decision.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Model, Reading, Result, Scores, models::Progress, support::math::inverse};

/// A part of an order that someone asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// That this card stands where it does among the others.
    Card(usize),
    /// That these two stand this way round.
    Join(usize, usize),
}

impl Decision {
    /// The cards whose words are weighed.
    pub fn cards(self) -> Vec<usize> {
        match self {
            Self::Card(card) => vec![card],
            Self::Join(first, second) => vec![first, second],
        }
    }

    /// The log-odds for the decision, against the two cards changing places. All that a table
    /// adds to make probabilities cancels in it, so for a linear model it is a sum over words.
    pub fn lean(self, scores: &Scores, order: &[usize]) -> f32 {
        let places = inverse(order);
        let placed = |card, like| scores.position(card, places[like]);
        let ahead = |a, b| scores.transition(Some(a), Some(b)) + scores.precedence(a, b);
        let between = |a: usize, b: usize| {
            let (first, second) = if places[a] < places[b] {
                (a, b)
            } else {
                (b, a)
            };
            ahead(first, second) - ahead(second, first) + placed(a, a) + placed(b, b)
                - placed(a, b)
                - placed(b, a)
        };
        match self {
            Self::Join(first, second) => between(first, second),
            Self::Card(card) => {
                order.iter().map(|&other| between(card, other)).sum::<f32>()
                    / (order.len() - 1) as f32
            }
        }
    }
}

/// How far the model leans towards a decision, and what each word adds to that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub lean: f32,
    /// In reading order.
    pub words: Vec<WordEvidence>,
}

/// A word of a card, or a few neighbouring ones, and its part in a decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordEvidence {
    pub card: usize,
    /// In bytes.
    pub span: Range<usize>,
    /// What the lean loses without it. For a linear model, that is its exact contribution.
    pub weight: f32,
}

impl Evidence {
    /// Runs the model once for each word of the decision's cards. Where that would be more than
    /// `most_runs`, neighbouring words go out together.
    pub fn weigh(
        model: &dyn Model,
        fragments: &[String],
        order: &[usize],
        decision: Decision,
        most_runs: usize,
        progress: Progress,
    ) -> Result<Self> {
        let lean = |fragments: &[String]| {
            Reading::of(model, fragments, &mut |_| {})
                .map(|reading| decision.lean(&reading.scores(), order))
        };
        let spans: Vec<_> = decision
            .cards()
            .into_iter()
            .map(|card| (card, word_spans(&fragments[card])))
            .collect();
        let word_count: usize = spans.iter().map(|(_, spans)| spans.len()).sum();
        let group = word_count.div_ceil(most_runs).max(1);
        let joined = |spans: &[Range<usize>]| spans[0].start..spans[spans.len() - 1].end;
        let pieces: Vec<_> = spans
            .iter()
            .flat_map(|(card, spans)| spans.chunks(group).map(|spans| (*card, joined(spans))))
            .collect();

        let whole = lean(fragments)?;
        let mut words = Vec::new();
        for (card, span) in pieces.iter().cloned() {
            progress(words.len() as f32 / pieces.len() as f32);
            let mut without = fragments.to_vec();
            // A card may not be empty.
            let filler = if span.len() == fragments[card].trim().len() {
                "."
            } else {
                ""
            };
            without[card].replace_range(span.clone(), filler);
            words.push(WordEvidence {
                card,
                span,
                weight: whole - lean(&without)?,
            });
        }
        Ok(Self { lean: whole, words })
    }
}

fn word_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.match_indices(char::is_alphanumeric) {
        match spans.last_mut() {
            Some(span) if span.end == at => span.end += letter.len(),
            _ => spans.push(at..at + letter.len()),
        }
    }
    spans
}
