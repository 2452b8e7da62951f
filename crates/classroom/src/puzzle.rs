//! A text that has been cut and dealt.

use serde::{Deserialize, Serialize};

use crate::{Error, Result};
use unshuffle_engine::{Grade, Referee, is_permutation};
use unshuffle_text::{Article, Cut, Document, Language, limits};

/// Cards are numbered as they were dealt, so a card's number and letter say nothing of its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredPuzzle", try_from = "StoredPuzzle")]
pub struct Puzzle {
    document: Document,
    cut: Cut,
    /// In the true order.
    fragments: Vec<String>,
    /// For each card, the fragment on it.
    deal: Vec<usize>,
}

impl Puzzle {
    /// Shuffles until the cards no longer read like the original.
    pub fn deal(document: Document, cut: Cut, seed: u64) -> Result<Self> {
        let fragments = playable(&document, cut)?;
        let mut puzzle = Self {
            document,
            cut,
            deal: (0..fragments.len()).collect(),
            fragments,
        };
        let mut rng = fastrand::Rng::with_seed(seed);
        while puzzle.is_dealt_solved() {
            rng.shuffle(&mut puzzle.deal);
        }
        Ok(puzzle)
    }

    /// A puzzle that was dealt elsewhere, unless the deal does not fit the text.
    pub fn redeal(document: Document, cut: Cut, deal: Vec<usize>) -> Option<Self> {
        let fragments = playable(&document, cut)
            .ok()
            .filter(|fragments| is_permutation(&deal, fragments.len()))?;
        Some(Self {
            document,
            cut,
            fragments,
            deal,
        })
        .filter(|puzzle| !puzzle.is_dealt_solved())
    }

    fn is_dealt_solved(&self) -> bool {
        self.cards() == self.fragments
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// In the true order.
    pub fn fragments(&self) -> &[String] {
        &self.fragments
    }

    /// For each card, the fragment on it.
    pub fn dealt(&self) -> &[usize] {
        &self.deal
    }

    pub fn card_count(&self) -> usize {
        self.deal.len()
    }

    /// The text on a card.
    pub fn card(&self, card: usize) -> &str {
        &self.fragments[self.deal[card]]
    }

    /// As they were dealt.
    pub fn cards(&self) -> Vec<&str> {
        (0..self.card_count()).map(|card| self.card(card)).collect()
    }

    /// For each place in an order of the cards, where the card that stands there belongs.
    pub fn true_places(&self, order: &[usize]) -> Vec<usize> {
        self.compare(order, unshuffle_engine::true_places)
    }

    /// The cards in the true order. Among identical cards, it agrees with the given order.
    pub fn solution_like(&self, order: &[usize]) -> Vec<usize> {
        unshuffle_engine::inverse(&self.true_places(order))
            .into_iter()
            .map(|place| order[place])
            .collect()
    }

    /// The fragments that an order does not put straight after the one before them.
    pub fn missed_joins(&self, order: &[usize]) -> Vec<usize> {
        let places = self.true_places(order);
        let is_made = |later: usize| {
            places
                .array_windows()
                .any(|pair| *pair == [later - 1, later])
        };
        (1..places.len()).filter(|&later| !is_made(later)).collect()
    }

    /// For a game with these cards.
    pub fn referee(&self) -> Referee {
        Referee::new(&self.cards(), &unshuffle_engine::inverse(&self.deal))
    }

    /// How near an order is to the original.
    pub fn grade(&self, order: &[usize]) -> Grade {
        self.compare(order, Grade::of)
    }

    fn compare<'a, T>(
        &'a self,
        order: &[usize],
        measure: impl Fn(&[&'a str], &[&'a str]) -> T,
    ) -> T {
        let arranged: Vec<&str> = order.iter().map(|&card| self.card(card)).collect();
        measure(
            &arranged,
            &self
                .fragments
                .iter()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        )
    }
}

/// A puzzle as links and browser storage hold it. The text is already split, so that a better
/// sentence splitter can never change the cards of an old link.
#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    lang: Language,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<Article>,
    text: Vec<Vec<String>>,
    cut: Cut,
    deal: Vec<usize>,
}

impl From<Puzzle> for StoredPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            title: puzzle.document.title,
            lang: puzzle.document.language,
            source: puzzle.document.source,
            text: puzzle.document.paragraphs,
            cut: puzzle.cut,
            deal: puzzle.deal,
        }
    }
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = Error;

    fn try_from(stored: StoredPuzzle) -> Result<Self> {
        let document = Document {
            title: stored.title,
            language: stored.lang,
            source: stored.source,
            paragraphs: stored.text,
        };
        Self::redeal(document, stored.cut, stored.deal).ok_or(Error::DamagedLink)
    }
}

/// The same for every cut and deal of a text.
pub fn fingerprint(document: &Document) -> String {
    crate::records::name_by_contents(&document.sentences().join(" "))
}

fn playable(document: &Document, cut: Cut) -> Result<Vec<String>> {
    let fragments = document.cut(cut)?;
    limits::check_cards(&fragments)?;
    if fragments.iter().all(|fragment| *fragment == fragments[0]) {
        Err(Error::IdenticalCards)
    } else {
        Ok(fragments)
    }
}
