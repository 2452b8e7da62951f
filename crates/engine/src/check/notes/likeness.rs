//! Paragraphs that are too unlike the rest, and sentences that are too like another.

use std::ops::Range;

use ndarray::{Array1, Array2, Axis, s};
use rustc_hash::FxHashMap;
use unshuffle_text::{Outline, cues::traits};

use super::{Note, Sighting};
use crate::{
    Result,
    check::{clues::clues, stretch::Stretch, topics::unit_rows},
    models::{Reader, vectors::Vectors},
};

/// Among fewer, there is no rest to be unlike.
const FEWEST_PARAGRAPHS: usize = 3;
/// A sentence or a paragraph with fewer terms says too little to be compared.
const FEWEST_TERMS: usize = 4;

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

clues! {
    /// Of a sentence beside the earlier one that is most like it.
    pub struct RepeatClues {
        constant: f32,
        /// The cosine of their embeddings.
        meaning: f32,
        /// The same, once what all the sentences share is taken away.
        own_meaning: f32,
        /// The cosine with the next most alike.
        runner_up: f32,
        /// Their cosine as bags of terms.
        terms: f32,
        /// Each word's likeness to its best match in the other, for the sentence that is covered less.
        coverage: f32,
        /// One has a number that the other lacks.
        numbers_differ: f32,
        /// How far their lengths differ, as a log-ratio.
        imbalance: f32,
        /// The more two sentences are worded alike, the likelier they are to be a list's items, which differ on purpose.
        terms_squared: f32,
    }
}

/// What each sentence of a stretch is about, by its words and by the Reader's piece embeddings.
pub struct Meanings {
    stretch: Stretch,
    /// `[sentence, term]`: each term's rarity in the language.
    terms: Array2<f32>,
    /// `[sentence, dimension]`, of unit length.
    embeddings: Array2<f32>,
    /// For each sentence, `[word, dimension]`: the unit vectors of its known terms.
    word_vectors: Vec<Array2<f32>>,
    numbers: Vec<Vec<String>>,
}

impl Meanings {
    /// Embeds each sentence alone, so that an edit leaves the others' embeddings standing.
    pub fn of(outline: &Outline, vectors: &Vectors, reader: &Reader) -> Result<Self> {
        let stretch = Stretch::of(outline);
        let traits = traits(&stretch.sentences, stretch.language);
        let mut columns = FxHashMap::default();
        for (_, root) in traits.iter().flat_map(|own| &own.terms) {
            let next = columns.len();
            columns.entry(root).or_insert(next);
        }
        let mut terms = Array2::zeros((traits.len(), columns.len()));
        let mut word_vectors = Vec::new();
        let mut numbers = Vec::new();
        for (sentence, own) in traits.iter().enumerate() {
            for (word, root) in &own.terms {
                terms[[sentence, columns[root]]] = vectors.rarity(word).powi(2);
            }
            let words = own.terms.iter().map(|(word, _)| word);
            let rows: Vec<_> = words
                .clone()
                .filter_map(|word| vectors.row_of(word))
                .collect();
            word_vectors.push(unit_rows(vectors.table().select(Axis(0), &rows)));
            numbers.push(
                words
                    .filter(|word| word.starts_with(char::is_numeric))
                    .cloned()
                    .collect(),
            );
        }
        Ok(Self {
            embeddings: unit_rows(reader.meanings(&stretch.sentences)?),
            stretch,
            terms,
            word_vectors,
            numbers,
        })
    }

    fn count_terms(&self, sentences: Range<usize>) -> usize {
        self.terms
            .slice(s![sentences, ..])
            .iter()
            .filter(|&&weight| weight > 0.0)
            .count()
    }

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
        let embeddings = unit_rows(embeddings);
        let mut between = embeddings.dot(&embeddings.t());
        between.diag_mut().fill(0.0);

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
                typical_terms: SCALE * median(&terms),
                meaning: SCALE * meanings[paragraph],
                typical_meaning: SCALE * median(&meanings),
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

    /// One for each sentence that is long enough, and has such a one before it.
    pub fn repeats(&self) -> Vec<Sighting<RepeatClues>> {
        let count = self.stretch.sentences.len();
        let long: Vec<_> = (0..count)
            .filter(|&at| self.count_terms(at..at + 1) >= FEWEST_TERMS)
            .collect();
        let centred =
            unit_rows(&self.embeddings - self.embeddings.sum_axis(Axis(0)) / count as f32);
        let terms = unit_rows(self.terms.clone());
        let cosine = |table: &Array2<f32>, one, other| table.row(one).dot(&table.row(other));

        let sighting = |(rank, &sentence): (usize, &usize)| {
            let likeness = |other: &usize| cosine(&self.embeddings, sentence, *other);
            let own_likeness = |other: &usize| cosine(&centred, sentence, *other);
            let earlier = long[..rank]
                .iter()
                .copied()
                .max_by(|a, b| own_likeness(a).total_cmp(&own_likeness(b)))?;
            let others = long
                .iter()
                .filter(|other| ![sentence, earlier].contains(other));
            let [own, theirs] = [sentence, earlier].map(|at| &self.numbers[at]);
            let [length, other_length] =
                [sentence, earlier].map(|at| self.stretch.sentences[at].len() as f32);
            let clues = RepeatClues {
                constant: 1.0,
                meaning: SCALE * likeness(&earlier),
                own_meaning: SCALE * cosine(&centred, sentence, earlier),
                runner_up: SCALE * others.map(own_likeness).fold(0.0, f32::max),
                terms: SCALE * cosine(&terms, sentence, earlier),
                coverage: SCALE
                    * coverage(&self.word_vectors[sentence], &self.word_vectors[earlier]),
                numbers_differ: f32::from(own.iter().any(|number| !theirs.contains(number))),
                imbalance: (length / other_length).ln().abs(),
                terms_squared: SCALE * cosine(&terms, sentence, earlier).powi(2),
            };
            let [sentence, earlier] = [sentence, earlier].map(|at| self.stretch.places[at]);
            Some((Note::Repeat { sentence, earlier }, clues))
        };
        long.iter().enumerate().filter_map(sighting).collect()
    }
}

/// Cosines differ by tenths. At this scale the fit's penalty weighs on them as on any other clue.
const SCALE: f32 = 10.0;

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

/// Takes `[word, dimension]` of each sentence.
fn coverage(one: &Array2<f32>, other: &Array2<f32>) -> f32 {
    let cosines = one.dot(&other.t());
    let covered = |axis| {
        cosines
            .fold_axis(Axis(axis), 0.0, |most: &f32, &it| most.max(it))
            .mean()
    };
    covered(0).unwrap_or(0.0).min(covered(1).unwrap_or(0.0))
}
