//! Paragraphs that are too unlike the rest.

use ndarray::{Array1, Array2, Axis, s};

use super::{
    Note, Sighting,
    meanings::{FEWEST_TERMS, Meanings, SCALE, cosines},
};
use crate::check::{clues::clues, topics::unit_rows};

/// Among fewer, there is no rest to be unlike.
const FEWEST_PARAGRAPHS: usize = 3;

clues! {
    /// Of a paragraph beside all the others.
    pub struct DigressionClues {
        constant: f32,
        /// The root of their cosine, as bags of terms.
        terms: f32,
        /// The median paragraph's. In some writing, each goes its own way.
        typical_terms: f32,
        /// The cosine of their sentences' mean embeddings.
        meaning: f32,
        typical_meaning: f32,
        /// The cosine with the paragraph that is most like it.
        nearest_meaning: f32,
        log_terms: f32,
        /// A long paragraph has more chance to share a term, so it says more if it shares none.
        terms_by_length: f32,
        /// The share of its terms' weight that comes again in another paragraph.
        shared: f32,
        /// The least that any other paragraph has. Beside a digression, even that is more.
        least_terms_of_others: f32,
        /// An opening often speaks of something else, to lead in.
        opens: f32,
    }
}

impl Meanings {
    /// One for each paragraph that is long enough.
    pub fn digressions(&self) -> Vec<Sighting<DigressionClues>> {
        let paragraphs = &self.stretch.paragraphs;
        if paragraphs.len() < FEWEST_PARAGRAPHS {
            return Vec::new();
        }
        let by_paragraph = |table: &Array2<f32>| {
            let mut sums = Array2::zeros((paragraphs.len(), table.ncols()));
            for (mut sum, members) in sums.outer_iter_mut().zip(paragraphs) {
                sum.assign(&table.slice(s![members.clone(), ..]).sum_axis(Axis(0)));
            }
            sums
        };
        let bags = by_paragraph(&self.terms);
        let whole = bags.sum_axis(Axis(0));
        let terms = cosines_with_the_rest(bags.clone()).sqrt();
        let embeddings = by_paragraph(&self.embeddings);
        let meanings = cosines_with_the_rest(embeddings.clone());
        let between = cosines(embeddings);
        let (typical_terms, typical_meaning) = (median(&terms), median(&meanings));

        let sighting = |paragraph: usize| {
            let count = self.count_terms(paragraphs[paragraph].clone());
            let log_terms = (count as f32 / 30.0).ln();
            let own = bags.row(paragraph);
            let shared: f32 = own
                .iter()
                .zip(&whole)
                .filter(|(own, all)| own < all)
                .map(|(own, _)| own)
                .sum();
            let others = (0..paragraphs.len()).filter(|&other| other != paragraph);
            let clues = DigressionClues {
                constant: 1.0,
                terms: SCALE * terms[paragraph],
                typical_terms: SCALE * typical_terms,
                meaning: SCALE * meanings[paragraph],
                typical_meaning: SCALE * typical_meaning,
                nearest_meaning: SCALE
                    * between
                        .row(paragraph)
                        .fold(0.0, |most: f32, &it| most.max(it)),
                log_terms,
                terms_by_length: SCALE * terms[paragraph] * log_terms,
                shared: SCALE * shared / own.sum().max(f32::EPSILON),
                least_terms_of_others: SCALE * others.map(|other| terms[other]).fold(1.0, f32::min),
                opens: f32::from(paragraph == 0),
            };
            let block = self.stretch.block_of(paragraph);
            (count >= FEWEST_TERMS).then_some((Note::Digression { block }, clues))
        };
        (0..paragraphs.len()).filter_map(sighting).collect()
    }
}

/// Of each row with the sum of all the others.
fn cosines_with_the_rest(rows: Array2<f32>) -> Array1<f32> {
    let rest = unit_rows(rows.sum_axis(Axis(0)) - &rows);
    (unit_rows(rows) * rest)
        .sum_axis(Axis(1))
        .mapv(|cosine| cosine.max(0.0))
}

fn median(values: &Array1<f32>) -> f32 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    sorted[sorted.len() / 2]
}
