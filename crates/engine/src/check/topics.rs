//! How the sentences of an essay go together, by measures that are cheap enough for every pair.

use std::ops::Range;

use ndarray::{Array2, Axis};
use rustc_hash::FxHashMap;

use super::essay::Essay;
use crate::{
    Result,
    cues::{Traits, traits},
    deal,
    math::inverse,
    models::Reader,
    vectors::Vectors,
};

pub(super) const MEASURES: usize = 4;

pub(super) struct Topics {
    pub traits: Vec<Traits>,
    /// `[sentence, next]`: by the terms that they share, by their word vectors, by the Reader, and by [`takes_up`].
    likeness: [Array2<f32>; MEASURES],
    /// `[i, j]`, from −1 to 1: the Reader expects i somewhere before j.
    precedence: Array2<f32>,
    /// For each sentence, its terms and their shares of its weight.
    shares: Vec<Vec<(usize, f32)>>,
    /// For each term, the sentences that hold it.
    holders: Vec<Vec<usize>>,
}

impl Topics {
    pub fn of(essay: &Essay, vectors: &Vectors, reader: &Reader) -> Result<Self> {
        let (adjacency, precedence) = read_at_once(&essay.sentences, reader)?;
        let (traits, count) = (
            traits(&essay.sentences, essay.language),
            essay.sentences.len(),
        );
        let (mut numbers, mut holders) = (FxHashMap::default(), Vec::<Vec<usize>>::new());
        for (sentence, own) in traits.iter().enumerate() {
            for (_, root) in &own.terms {
                let term = *numbers.entry(root.as_str()).or_insert(holders.len());
                holders.resize_with(numbers.len(), Vec::new);
                if holders[term].last() != Some(&sentence) {
                    holders[term].push(sentence);
                }
            }
        }

        let (mut terms, mut meanings) = (
            Array2::zeros((count, holders.len())),
            Array2::zeros((count, vectors.dimensions())),
        );
        for (sentence, own) in traits.iter().enumerate() {
            for (word, root) in &own.terms {
                let (term, row) = (numbers[root.as_str()], vectors.row_of(word));
                // The vectors' words stand in the order of their frequency.
                let rarity = row.map_or(1.0, |row| {
                    (row as f32 + 2.0).ln() / (vectors.table().nrows() as f32).ln()
                });
                let weight = rarity * rarity * (count as f32 / holders[term].len() as f32).ln_1p();
                terms[[sentence, term]] = weight;
                if let Some(vector) = row.map(|row| vectors.table().row(row)) {
                    meanings.row_mut(sentence).scaled_add(
                        weight / vector.dot(&vector).sqrt().max(f32::EPSILON),
                        &vector,
                    );
                }
            }
        }
        let shares = terms.outer_iter().map(|weights| {
            let total = weights.sum();
            weights
                .iter()
                .enumerate()
                .filter(|(_, weight)| **weight > 0.0)
                .map(|(term, weight)| (term, weight / total))
                .collect()
        });
        let shares = shares.collect();

        // What the whole essay is about tells none of its sentences from another.
        let meanings = unit_rows(meanings);
        let centred = unit_rows(&meanings - meanings.sum_axis(Axis(0)) / count as f32);
        let terms = unit_rows(terms);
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

    /// Each measure, or zeros where a sentence is missing.
    pub fn likeness(&self, one: Option<usize>, next: Option<usize>) -> [f32; MEASURES] {
        self.likeness
            .each_ref()
            .map(|table| one.zip(next).map_or(0.0, |pair| table[pair]))
    }

    /// Each measure's mean and maximum, over the pairs of different sentences, either way round.
    pub fn affinity(
        &self,
        ones: Range<usize>,
        others: impl Iterator<Item = usize> + Clone,
    ) -> [[f32; 2]; MEASURES] {
        let pairs = ones.flat_map(|one| {
            others
                .clone()
                .filter(move |&other| other != one)
                .map(move |other| (one, other))
        });
        self.likeness.each_ref().map(|table| {
            let values = pairs
                .clone()
                .map(|(one, other)| table[[one, other]].max(table[[other, one]]));
            let (sum, most, count) = values
                .fold((0.0, 0.0_f32, 0_u32), |(sum, most, count), value| {
                    (sum + value, most.max(value), count + 1)
                });
            [sum / count.max(1) as f32, most]
        })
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

    /// For these sentences at a gap: whether they treat a noun as known that is only brought in later, and whether
    /// they bring one in that was treated as known before.
    pub fn out_of_turn(&self, own: Range<usize>, gap: usize) -> [f32; 2] {
        let others = |range: Range<usize>| {
            range
                .filter(|other| !own.contains(other))
                .map(|other| &self.traits[other])
        };
        let (earlier, later) = (|| others(0..gap), || others(gap..self.traits.len()));
        let first_mention = |noun: &String| earlier().find(|other| other.nouns.contains(noun));
        let is_early = |noun| {
            first_mention(noun).is_none() && later().any(|other| other.introduces.contains(noun))
        };
        let is_late = |noun| first_mention(noun).is_some_and(|other| other.assumes.contains(noun));
        let own = &self.traits[own.clone()];
        [
            own.iter().flat_map(|it| &it.assumes).any(is_early),
            own.iter().flat_map(|it| &it.introduces).any(is_late),
        ]
        .map(f32::from)
    }

    pub fn leans_back(&self, sentence: Option<usize>) -> f32 {
        f32::from(sentence.is_some_and(|sentence| self.traits[sentence].leans_back))
    }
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
    let (mut adjacency, count) = (undealt(logits.adjacency), sentences.len() as f32);
    adjacency.diag_mut().fill(0.0);
    adjacency -= &(adjacency.sum_axis(Axis(1)) / count).insert_axis(Axis(1));
    adjacency -= &(adjacency.sum_axis(Axis(0)) / count);
    Ok((
        adjacency,
        undealt(logits.precedence).mapv_into(|logit| (logit / 2.0).tanh()),
    ))
}

fn unit_rows(mut table: Array2<f32>) -> Array2<f32> {
    for mut row in table.rows_mut() {
        let length = row.dot(&row).sqrt();
        row /= length.max(f32::EPSILON);
    }
    table
}
