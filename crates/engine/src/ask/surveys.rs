//! Where a text lies among the training texts.

use serde::{Deserialize, Serialize};

use super::{ModelInput, attempt::Attempt};
use crate::{
    Files, ModelId, Result,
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
                foreign: false,
            });
        };
        let whole = fragments.join(" ");
        let known = library.vectors(*language)?.count_known(&whole);
        let known_share = known as f32 / words(&whole).count().max(1) as f32;
        Ok(Survey {
            domain,
            chart: library.map(*language, domain)?.chart(fragments, pooling),
            foreign: known_share < FEW_KNOWN_WORDS,
        })
    }

    /// Each neighbour's place in its article, and its point on the map of sums.
    pub(super) fn near(&self, input: &ModelInput, card: usize) -> Result<Vec<(usize, Point)>> {
        let library = &self.engine.library;
        let domain = self.domain(input)?;
        let fragment = plain(&input.fragments[card]);
        let neighbours = library.neighbors(input.language, domain)?;
        let map = library.map(input.language, domain)?;
        let chart = map
            .projection(Pooling::Sums)
            .chart(&neighbours.sums_near(&fragment)?);
        let places = neighbours.places_near(&fragment)?;
        Ok(places.into_iter().zip(chart.points).collect())
    }

    /// All that Play asks for unprompted, the networks aside.
    pub(super) fn stock(&self, language: Language) -> Result<()> {
        let library = &self.engine.library;
        library.guess_domain("", language)?;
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
