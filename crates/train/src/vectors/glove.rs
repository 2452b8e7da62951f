//! GloVe (Pennington, Socher and Manning, 2014): vectors whose dot products predict the logarithm
//! of how often two words occur together.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use unshuffle_engine::training::Vectors;

use super::{dot, small_random, table, vocabulary::Vocabulary};
use crate::{documents::Documents, progress};

const WINDOW: usize = 10;
const RAREST: f32 = 0.4;
const X_MAX: f32 = 20.0;
const ALPHA: f32 = 0.75;
const RATE: f32 = 0.07;
/// Words are dealt into this many blocks. Threads work on different blocks at once, so they need
/// no locks, and the result does not depend on how many there are.
const BLOCKS: usize = 16;

/// Two words that occur together, each by its row in its block.
struct Cooccurrence {
    word: u16,
    context: u16,
    log_count: f32,
    weight: f32,
}

/// The cells of each pair of blocks, shuffled.
pub struct Cooccurrences(Vec<Vec<Cooccurrence>>);

impl Cooccurrences {
    /// Memory goes with the square of the vocabulary (1.8 GB for 30,000), whatever the amount of text.
    pub fn count(documents: &Documents, vocabulary: &Vocabulary, rng: &mut Rng) -> Result<Self> {
        let size = vocabulary.size();
        // The counts are symmetric, so one triangle holds them.
        let index = |high: usize, low: usize| high * (high + 1) / 2 + low;
        let mut counts = vec![0.0_f32; index(size, 0)];
        vocabulary.for_each_paragraph(documents, "Counting neighbours", |ids| {
            for (at, &word) in ids.iter().enumerate() {
                for (&other, distance) in ids[at + 1..].iter().zip(1..=WINDOW) {
                    counts[index(word.max(other), word.min(other))] += 1.0 / distance as f32;
                }
            }
        })?;

        let mut cells: Vec<Vec<Cooccurrence>> = (0..BLOCKS * BLOCKS).map(|_| Vec::new()).collect();
        for high in 0..size {
            for (low, &count) in counts[index(high, 0)..=index(high, high)]
                .iter()
                .enumerate()
                .filter(|(_, count)| **count >= RAREST)
            {
                // One of the two ways round will do, since word and context vectors are summed in the end.
                let (word, context) = if rng.bool() { (high, low) } else { (low, high) };
                cells[word % BLOCKS * BLOCKS + context % BLOCKS].push(Cooccurrence {
                    word: (word / BLOCKS) as u16,
                    context: (context / BLOCKS) as u16,
                    log_count: count.ln(),
                    weight: (count / X_MAX).powf(ALPHA).min(1.0),
                });
            }
        }
        cells.iter_mut().for_each(|cells| rng.shuffle(cells));
        Ok(Self(cells))
    }
}

/// The parameters of one block of words, or of contexts.
struct ParameterBlock {
    vectors: Vec<f32>,
    rows: Vec<RowState>,
}

#[derive(Clone)]
struct RowState {
    bias: f32,
    /// AdaGrad's sums of squared gradients. One for a whole vector is far quicker than one for each value.
    vector_history: f32,
    bias_history: f32,
}

impl RowState {
    /// Updates the bias, and gives the step for the vector along its partner.
    fn step(&mut self, gradient: f32, partner: &[f32]) -> f32 {
        self.bias_history += gradient * gradient;
        self.vector_history += gradient * gradient * dot(partner, partner) / partner.len() as f32;
        self.bias -= RATE * gradient / self.bias_history.sqrt();
        -RATE * gradient / self.vector_history.sqrt()
    }
}

/// One pass over the cells, giving their summed loss.
fn descend(
    cells: &[Cooccurrence],
    words: &mut ParameterBlock,
    contexts: &mut ParameterBlock,
    dimensions: usize,
) -> f64 {
    let mut loss = 0.0;
    for cell in cells {
        let i = usize::from(cell.word);
        let j = usize::from(cell.context);
        let word = &mut words.vectors[i * dimensions..][..dimensions];
        let context = &mut contexts.vectors[j * dimensions..][..dimensions];
        let error =
            dot(word, context) + words.rows[i].bias + contexts.rows[j].bias - cell.log_count;
        let gradient = cell.weight * error;
        loss += f64::from(gradient * error);
        let word_step = words.rows[i].step(gradient, context);
        let context_step = contexts.rows[j].step(gradient, word);
        for (word, context) in word.iter_mut().zip(context) {
            let old_word = *word;
            *word += word_step * *context;
            *context += context_step * old_word;
        }
    }
    loss
}

/// Learns a vector for each word of the vocabulary.
pub fn train(
    vocabulary: &Vocabulary,
    Cooccurrences(cells): &Cooccurrences,
    dimensions: usize,
    epochs: usize,
    rng: &mut Rng,
) -> Vectors {
    let rows = vocabulary.size().div_ceil(BLOCKS);
    let fresh = RowState {
        bias: 0.0,
        vector_history: 1.0,
        bias_history: 1.0,
    };
    let mut blocks = || -> Vec<ParameterBlock> {
        (0..BLOCKS)
            .map(|_| ParameterBlock {
                vectors: small_random(rows * dimensions, dimensions, rng),
                rows: vec![fresh.clone(); rows],
            })
            .collect()
    };
    let mut words = blocks();
    let mut contexts = blocks();

    let bar = progress::bar("GloVe", (epochs * BLOCKS) as u64);
    let cell_count: usize = cells.iter().map(Vec::len).sum();
    for _ in 0..epochs {
        let mut loss = 0.0;
        // After a full turn every block of words has met every block of contexts.
        for turn in 0..BLOCKS {
            let meetings = words.par_iter_mut().zip(&mut contexts).enumerate();
            let cells_of = |block: usize| &cells[block * BLOCKS + (block + turn) % BLOCKS];
            loss += meetings
                .map(|(block, (words, contexts))| {
                    descend(cells_of(block), words, contexts, dimensions)
                })
                .sum::<f64>();
            contexts.rotate_left(1);
            bar.inc(1);
        }
        bar.set_message(format!("loss {:.4}", loss / cell_count as f64));
    }

    let summed = |id: usize| {
        let [word, context] = [&words, &contexts]
            .map(|blocks| &blocks[id % BLOCKS].vectors[id / BLOCKS * dimensions..][..dimensions]);
        word.iter()
            .zip(context)
            .map(|(word, context)| word + context)
    };
    Vectors::new(
        vocabulary.tokens.clone(),
        table(
            (0..vocabulary.size()).flat_map(summed).collect(),
            dimensions,
        ),
    )
}
