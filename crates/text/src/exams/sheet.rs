//! A text as cards that a person can split, merge, edit and remove.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{Article, Cut, Document, Error, Language, Result};

/// A sheet may hold more cards than can be ordered, for a person to remove some or to take a
/// passage. But hardly any prose within the size limit has this many sentences.
const MOST_CARDS: usize = 10_000;

pub(super) fn check_count(cards: usize) -> Result<()> {
    if cards > MOST_CARDS {
        Err(Error::TooManyCards(cards))
    } else {
        Ok(())
    }
}

/// The cards of one text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(rename = "lang")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Article>,
    pub cards: Vec<Card>,
}

/// One fragment, and what is known of it besides its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub text: String,
    /// The label that it was typed with. No model sees it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opens_paragraph: bool,
}

impl From<String> for Card {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Sheet {
    /// Makes a card of each fragment, unless they are too few or too many.
    pub fn cut(document: &Document, cut: Cut) -> Result<Self> {
        check_count(document.count(cut))?;
        if cut != Cut::SINGLE_SENTENCES {
            return Ok(Self::of_texts(document, document.cut(cut)?));
        }
        Ok(Self::of_sentences(document))
    }

    /// Makes a card of each sentence, however many there are.
    pub fn of_sentences(document: &Document) -> Self {
        let mut sheet = Self::of_texts(document, document.sentences());
        let places = document
            .paragraphs
            .iter()
            .flat_map(|sentences| 0..sentences.len());
        sheet
            .cards
            .iter_mut()
            .zip(places)
            .for_each(|(card, place)| card.opens_paragraph = place == 0);
        sheet
    }

    /// Some cards under a document's title, language and credit.
    pub fn of_texts(
        document: &Document,
        texts: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let cards = texts
            .into_iter()
            .map(|text| Card {
                opens_paragraph: true,
                ..text.into().into()
            })
            .collect();
        Self {
            title: document.title.clone(),
            language: document.language,
            source: document.source.clone(),
            cards,
        }
    }

    /// Each card as one sentence.
    pub fn document(&self) -> Document {
        let paragraphs = self.cards.chunk_by(|_, next| !next.opens_paragraph);
        Document {
            title: self.title.clone(),
            language: self.language,
            source: self.source.clone(),
            paragraphs: paragraphs
                .map(|cards| cards.iter().map(|card| card.text.clone()).collect())
                .collect(),
        }
    }

    /// Each card's text, in order.
    pub fn texts(&self) -> Vec<String> {
        self.cards.iter().map(|card| card.text.clone()).collect()
    }

    /// Each card's label, or else the first letter that no card has.
    pub fn names(&self) -> Vec<String> {
        let labels: FxHashSet<_> = self
            .cards
            .iter()
            .filter_map(|card| Some(card.label.as_ref()?.to_uppercase()))
            .collect();
        let mut free = (0..).map(letter).filter(|name| !labels.contains(name));
        self.cards
            .iter()
            .filter_map(|card| card.label.clone().or_else(|| free.next()))
            .collect()
    }

    /// Splits a card at a byte. Where that would leave a half empty, it splits after the first
    /// sentence, or else between the middle words.
    pub fn split(&mut self, card: usize, at: usize) {
        let text = self.cards[card].text.clone();
        let first_sentence =
            Document::parse(&text, Some(self.language))
                .ok()
                .and_then(|document| {
                    let second = *document.sentences().get(1)?;
                    text.match_indices(second)
                        .map(|(at, _)| at)
                        .find(|&at| at > 0)
                });
        let middle = text
            .match_indices(' ')
            .map(|(at, _)| at)
            .min_by_key(|at| at.abs_diff(text.len() / 2));
        let halves = [Some(at), first_sentence, middle]
            .into_iter()
            .flatten()
            .filter_map(|at| text.split_at_checked(at));
        if let Some((head, tail)) = halves
            .map(|(head, tail)| (head.trim(), tail.trim()))
            .find(|(head, tail)| !head.is_empty() && !tail.is_empty())
        {
            head.clone_into(&mut self.cards[card].text);
            self.cards.insert(card + 1, tail.to_owned().into());
        }
    }

    /// Joins a card and the next.
    pub fn merge(&mut self, card: usize) {
        if card + 1 < self.cards.len() {
            let next = self.cards.remove(card + 1);
            self.cards[card].text.extend([" ", &next.text]);
        }
    }

    /// If the card opened a paragraph, the next one does now.
    pub fn remove(&mut self, card: usize) {
        let removed = self.cards.remove(card);
        if let Some(next) = self.cards.get_mut(card) {
            next.opens_paragraph |= removed.opens_paragraph;
        }
    }
}

/// A to Z, then AA, AB and so on.
pub fn letter(card: usize) -> String {
    let last = char::from(b'A' + (card % 26) as u8);
    match card / 26 {
        0 => last.into(),
        rounds => format!("{}{last}", letter(rounds - 1)),
    }
}
