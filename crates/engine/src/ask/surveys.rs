//! Where a text lies among the training texts.

use serde::{Deserialize, Serialize};

use super::{ModelInput, attempt::Attempt};
use crate::{
    Files, Ledger, ModelId, Named, PartName, Result,
    explain::map::{Chart, Point, Pooling, Space},
    models::Fetch,
};
use strum::VariantArray;
use unshuffle_text::{Domain, Language, plain, words};

/// A text with a smaller share of known words is in another language, or in none.
const FEW_KNOWN_WORDS: f32 = 0.6;

/// A text on one of the maps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub domain: Domain,
    pub chart: Chart,
    /// For each component, the words at its low end and its high end. The Reader's space has no words.
    pub ends: Vec<[String; 2]>,
    /// Whether so few words are known that the models can only guess.
    pub foreign: bool,
}

impl<F: Files> Attempt<'_, F> {
    pub(super) fn survey(&self, input: &ModelInput, space: Space) -> Result<Survey> {
        let ModelInput {
            fragments,
            language,
            ..
        } = input;
        let library = &self.engine.library;
        let domain = self.domain(input)?;
        let Space::Words(pooling) = space else {
            let map = library.reader_map(*language, domain)?;
            let embedded = library.reader(*language)?.embed(fragments)?;
            return Ok(Survey {
                domain,
                chart: map.chart(&embedded),
                ends: Vec::new(),
                foreign: false,
            });
        };
        let whole = fragments.join(" ");
        let known = library.vectors(*language)?.count_known(&whole);
        let known_share = known as f32 / words(&whole).count().max(1) as f32;
        let map = library.map(*language, domain)?;
        Ok(Survey {
            domain,
            chart: map.chart(fragments, pooling),
            ends: map.ends(pooling),
            foreign: known_share < FEW_KNOWN_WORDS,
        })
    }

    /// The names of a map's training fragments, article by article.
    pub(super) fn names(
        &self,
        language: Language,
        domain: Domain,
        space: Space,
    ) -> Result<Vec<PartName>> {
        let named = if space == Space::Reader {
            Named::Reader
        } else {
            Named::Map
        };
        Ok(self.engine.library.names(named, language, domain)?.to_vec())
    }

    /// Each neighbour's name, and its point on the map of sums.
    pub(super) fn near(&self, input: &ModelInput, card: usize) -> Result<Vec<(PartName, Point)>> {
        let library = &self.engine.library;
        let domain = self.domain(input)?;
        let neighbours = library.neighbors(input.language, domain)?;
        let names = library.names(Named::Neighbors, input.language, domain)?;
        let map = library.map(input.language, domain)?;
        let rows = neighbours.rows_near(&plain(&input.fragments[card]))?;
        let points = map
            .projection(Pooling::Sums)
            .chart(&neighbours.sums_of(&rows))
            .points;
        Ok(rows
            .iter()
            .map(|&row| names.get(row).cloned().unwrap_or_default())
            .zip(points)
            .collect())
    }

    /// A row for each of the words nearest to this one, with its cosine. The result is its vector, if it has one.
    pub(super) fn word(&self, word: &str, language: Language) -> Result<Ledger> {
        const SHOWN: usize = 8;
        let vectors = self.engine.library.vectors(language)?;
        let Some((word, vector)) = vectors.ledger(word).rows.into_iter().next() else {
            return Ok(Ledger::default());
        };
        let others = vectors
            .nearest(&ndarray::aview1(&vector), SHOWN + 1)
            .into_iter()
            .filter(|(other, _)| *other != word);
        Ok(Ledger {
            rows: others
                .take(SHOWN)
                .map(|(word, cosine)| (word, vec![cosine]))
                .collect(),
            result: vector,
        })
    }

    /// All that Play asks for unprompted, the networks aside.
    pub(super) fn stock(&self, language: Language) -> Result<()> {
        let library = &self.engine.library;
        library.guess_domain("", language)?;
        // Practice has every language's bank.
        for &language in Language::VARIANTS {
            library.checked_cues(language)?;
        }
        for &domain in language.domains() {
            library.map(language, domain)?;
            for &model in ModelId::VARIANTS
                .iter()
                .filter(|model| model.fetch() == Fetch::Ahead)
            {
                library.model(model, language, domain)?;
            }
        }
        Ok(())
    }
}
