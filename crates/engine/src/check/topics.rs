//! How the sentences of a stretch go together, by measures that are cheap enough for every pair.

use std::ops::Range;

use ndarray::{Array2, ArrayView1, Axis};
use rustc_hash::FxHashMap;

use super::{Clues, clues::clues, stretch::Stretch};
use crate::{
    Result, deal,
    models::{Reader, vectors::Vectors},
    support::math::inverse,
};
use unshuffle_text::cues::{Traits, traits};

clues! {
    /// How well one sentence goes before another.
    pub struct Likeness {
        /// By the terms that they share.
        terms: f32,
        /// By their word vectors.
        meaning: f32,
        /// By the Reader's adjacency.
        adjacency: f32,
        /// By [`takes_up`].
        uptake: f32,
    }
}

clues! {
    /// One measure over many pairs of sentences.
    pub struct Spread {
        mean: f32,
        most: f32,
    }
}

clues! {
    /// The [`Likeness`] of two runs of sentences.
    pub struct Affinity {
        terms: Spread,
        meaning: Spread,
        adjacency: Spread,
        uptake: Spread,
    }
}

clues! {
    /// Whether sentences and their nouns come in the wrong order.
    pub struct OutOfTurn {
        /// They treat a noun as known that is only brought in later.
        assumes_too_early: f32,
        /// They bring in a noun that was treated as known before.
        introduces_too_late: f32,
    }
}

impl OutOfTurn {
    pub(super) fn either(self) -> f32 {
        self.assumes_too_early + self.introduces_too_late
    }
}

clues! {
    /// How some sentences stand to all that comes before and after them.
    pub struct Standing {
        chronology: f32,
        /// The share of their terms that have come before.
        known_terms: f32,
        out_of_turn: f32,
        reader_agrees: f32,
    }
}

pub(super) struct Topics {
    traits: Vec<Traits>,
    /// `[sentence, next]`, a table for each field of [`Likeness`].
    likeness: [Array2<f32>; Likeness::COUNT],
    /// `[i, j]`, from −1 to 1: the Reader expects i somewhere before j.
    precedence: Array2<f32>,
    /// For each sentence, its terms and their shares of its weight.
    shares: Vec<Vec<(usize, f32)>>,
    /// For each term, the sentences that hold it.
    holders: Vec<Vec<usize>>,
}

impl Topics {
    pub fn of(stretch: &Stretch, vectors: &Vectors, reader: &Reader) -> Result<Self> {
        let (adjacency, precedence) = read_at_once(&stretch.sentences, reader)?;
        let traits = traits(&stretch.sentences, stretch.language);
        let Terms {
            weights,
            meanings,
            holders,
        } = Terms::of(&traits, vectors);
        let count = traits.len();
        let shares = weights.outer_iter().map(shares_of_terms).collect();

        // What the whole stretch is about tells none of its sentences from another.
        let meanings = unit_rows(meanings);
        let centred = unit_rows(&meanings - meanings.sum_axis(Axis(0)) / count as f32);
        let terms = unit_rows(weights);
        let uptake = Array2::from_shape_fn((count, count), |(one, next)| {
            takes_up(&traits[one], &traits[next])
        });
        let likeness = [
            terms.dot(&terms.t()).mapv_into(f32::sqrt),
            centred.dot(&centred.t()),
            adjacency,
            uptake,
        ];
        Ok(Self {
            traits,
            likeness,
            precedence,
            shares,
            holders,
        })
    }

    /// All zeros where a sentence is missing.
    pub fn likeness(&self, one: Option<usize>, next: Option<usize>) -> Likeness {
        let measure = |table: &Array2<f32>| one.zip(next).map_or(0.0, |pair| table[pair]);
        let [terms, meaning, adjacency, uptake] = self.likeness.each_ref().map(measure);
        Likeness {
            terms,
            meaning,
            adjacency,
            uptake,
        }
    }

    /// Over the pairs of different sentences, either way round.
    pub fn affinity(
        &self,
        ones: Range<usize>,
        others: impl Iterator<Item = usize> + Clone,
    ) -> Affinity {
        let pairs = ones
            .flat_map(|one| others.clone().map(move |other| (one, other)))
            .filter(|(one, other)| one != other);
        let count = pairs.clone().count().max(1);
        let spread = |table: &Array2<f32>| {
            let values = pairs
                .clone()
                .map(|(one, other)| table[[one, other]].max(table[[other, one]]));
            Spread {
                mean: values.clone().sum::<f32>() / count as f32,
                most: values.fold(0.0, f32::max),
            }
        };
        let [terms, meaning, adjacency, uptake] = self.likeness.each_ref().map(spread);
        Affinity {
            terms,
            meaning,
            adjacency,
            uptake,
        }
    }

    /// From −1 to 1: how far the Reader agrees that these sentences stand after those before the gap, and before the rest.
    pub fn agreement(&self, own: Range<usize>, gap: usize, others: Range<usize>) -> f32 {
        let pairs = own
            .clone()
            .flat_map(|one| others.clone().map(move |other| (one, other)));
        let votes = pairs.filter(|(_, other)| !own.contains(other));
        let sum: f32 = votes
            .map(|pair| {
                if pair.1 < gap {
                    -self.precedence[pair]
                } else {
                    self.precedence[pair]
                }
            })
            .sum();
        sum / (own.len() * others.len()) as f32
    }

    /// The share of a sentence's terms that some other sentence of those chosen holds too.
    pub fn share_found(&self, sentence: usize, is_chosen: impl Fn(usize) -> bool) -> f32 {
        let is_found = |term: usize| {
            self.holders[term]
                .iter()
                .any(|&other| other != sentence && is_chosen(other))
        };
        self.shares[sentence]
            .iter()
            .filter(|(term, _)| is_found(*term))
            .map(|(_, share)| share)
            .sum()
    }

    /// From −2 to 2: how well the year of these sentences follows the last one before a gap, and precedes the next.
    pub fn chronology(&self, own: Range<usize>, gap: usize) -> f32 {
        let others = |range: Range<usize>| range.filter(|other| !own.contains(other));
        let year = |sentence: usize| self.traits[sentence].year;
        let years = [
            others(0..gap).rev().find_map(year),
            own.clone().find_map(year),
            others(gap..self.traits.len()).find_map(year),
        ];
        let step = |[one, next]: &[Option<u16>; 2]| {
            one.zip(*next)
                .map_or(0.0, |(one, next)| if one <= next { 1.0 } else { -1.0 })
        };
        years.array_windows().map(step).sum()
    }

    /// For these sentences at a gap.
    pub fn out_of_turn(&self, own: Range<usize>, gap: usize) -> OutOfTurn {
        let others = |range: Range<usize>| {
            range
                .filter(|other| !own.contains(other))
                .map(|other| &self.traits[other])
        };
        let earlier = || others(0..gap);
        let later = || others(gap..self.traits.len());
        let first_mention = |noun: &String| earlier().find(|other| other.nouns.contains(noun));
        let is_early = |noun| {
            first_mention(noun).is_none() && later().any(|other| other.introduces.contains(noun))
        };
        let is_late = |noun| first_mention(noun).is_some_and(|other| other.assumes.contains(noun));
        let own = &self.traits[own.clone()];
        OutOfTurn {
            assumes_too_early: own.iter().flat_map(|it| &it.assumes).any(is_early).into(),
            introduces_too_late: own.iter().flat_map(|it| &it.introduces).any(is_late).into(),
        }
    }

    pub fn leans_back(&self, sentence: Option<usize>) -> f32 {
        f32::from(sentence.is_some_and(|sentence| self.traits[sentence].leans_back))
    }
}

/// The content words of some sentences, weighted as in tf-idf.
struct Terms {
    /// `[sentence, term]`
    weights: Array2<f32>,
    /// `[sentence, dimension]`: the weighted sum of its words' unit vectors.
    meanings: Array2<f32>,
    /// For each term, the sentences that hold it.
    holders: Vec<Vec<usize>>,
}

impl Terms {
    fn of(sentences: &[Traits], vectors: &Vectors) -> Self {
        let mut numbers = FxHashMap::default();
        let mut holders = Vec::<Vec<usize>>::new();
        for (sentence, own) in sentences.iter().enumerate() {
            for (_, root) in &own.terms {
                let term = *numbers.entry(root.as_str()).or_insert(holders.len());
                holders.resize_with(numbers.len(), Vec::new);
                if holders[term].last() != Some(&sentence) {
                    holders[term].push(sentence);
                }
            }
        }

        let count = sentences.len();
        let mut weights = Array2::zeros((count, holders.len()));
        let mut meanings = Array2::zeros((count, vectors.dimensions()));
        for (sentence, own) in sentences.iter().enumerate() {
            for (word, root) in &own.terms {
                let term = numbers[root.as_str()];
                let row = vectors.row_of(word);
                let rarity = vectors.rarity(word);
                let weight = rarity * rarity * (count as f32 / holders[term].len() as f32).ln_1p();
                weights[[sentence, term]] = weight;
                if let Some(vector) = row.map(|row| vectors.table().row(row)) {
                    let length = vector.dot(&vector).sqrt().max(f32::EPSILON);
                    meanings
                        .row_mut(sentence)
                        .scaled_add(weight / length, &vector);
                }
            }
        }
        Self {
            weights,
            meanings,
            holders,
        }
    }
}

/// Takes one sentence's weight for every term.
fn shares_of_terms(weights: ArrayView1<f32>) -> Vec<(usize, f32)> {
    let total = weights.sum();
    let held = weights
        .iter()
        .enumerate()
        .filter(|(_, weight)| **weight > 0.0);
    held.map(|(term, weight)| (term, weight / total)).collect()
}

/// 1 for "the van" after "a van", and half of that after any other mention of it.
fn takes_up(one: &Traits, next: &Traits) -> f32 {
    let weigh =
        |nouns: &[String]| 0.5 * f32::from(next.assumes.iter().any(|noun| nouns.contains(noun)));
    weigh(&one.introduces) + weigh(&one.nouns)
}

/// The Reader's adjacencies, less what a sentence has with any other, and its precedences. It reads a shuffle.
fn read_at_once(sentences: &[String], reader: &Reader) -> Result<(Array2<f32>, Array2<f32>)> {
    let (texts, dealt) = deal(sentences);
    let logits = reader.logits(
        &texts.iter().map(AsRef::as_ref).collect::<Vec<_>>(),
        &mut |_| {},
    )?;
    let places = inverse(&dealt);
    let undealt = |table: Array2<f32>| table.select(Axis(0), &places).select(Axis(1), &places);
    let count = sentences.len() as f32;
    let mut adjacency = undealt(logits.adjacency);
    adjacency.diag_mut().fill(0.0);
    adjacency -= &(adjacency.sum_axis(Axis(1)) / count).insert_axis(Axis(1));
    adjacency -= &(adjacency.sum_axis(Axis(0)) / count);
    Ok((
        adjacency,
        undealt(logits.precedence).mapv_into(|logit| (logit / 2.0).tanh()),
    ))
}

pub(super) fn unit_rows(mut table: Array2<f32>) -> Array2<f32> {
    for mut row in table.rows_mut() {
        let length = row.dot(&row).sqrt();
        row /= length.max(f32::EPSILON);
    }
    table
}
