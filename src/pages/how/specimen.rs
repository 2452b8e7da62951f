//! The text that a tour works on.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::{Error, inquiry::Inquiry, puzzle::Puzzle, samples::Sample};
use unshuffle_engine::{Decision, ModelId};
use unshuffle_text::{Cut, Document, Sheet};

use crate::words;

/// More do not fit beside a figure.
pub const MOST_CARDS: usize = 8;

/// A step's link holds it, unless it is the tour's own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Specimen {
    /// A card a sentence.
    sheet: Sheet,
    pub cut: Cut,
}

impl Specimen {
    pub fn new(document: &Document, cut: Cut) -> Self {
        Self {
            sheet: Sheet::of_sentences(document),
            cut,
        }
    }

    /// The first paper cuts whole articles, so its tour takes a long sample.
    pub fn sample(is_article: bool) -> Self {
        let language = words::text_language();
        let articles = Sample::in_language(language)
            .filter(|sample| is_article && sample.cut() == Cut::FIVE_PARTS);
        let sample = articles
            .min_by_key(|sample| sample.domain().is_none())
            .unwrap_or_else(|| Sample::first(language));
        Self::new(&sample.document, sample.cut())
    }

    pub fn document(&self) -> Document {
        self.sheet.document()
    }

    /// The cards in their true order, with the first selected. A cut that makes too few or too many gives way.
    pub fn inquiry(&self, model: ModelId) -> Result<Inquiry, Error> {
        let document = self.document();
        let fits = |cut: &Cut| {
            document
                .cut(*cut)
                .is_ok_and(|cards| (2..=MOST_CARDS).contains(&cards.len()))
        };
        let cut = [self.cut, Cut::SINGLE_SENTENCES]
            .into_iter()
            .find(fits)
            .unwrap_or(Cut::FIVE_PARTS);
        let domain = Sample::matching(&document).and_then(Sample::domain);
        let inquiry = Inquiry::of(&Puzzle::deal(document, cut, 0)?, model);
        let order = inquiry.truth.clone().unwrap_or_default();
        Ok(Inquiry {
            domain,
            decision: Some(Decision::Card(order[0])),
            order,
            ..inquiry
        })
    }
}
