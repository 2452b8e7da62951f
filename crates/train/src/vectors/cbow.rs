//! The continuous bag of words (Mikolov et al., 2013) with negative sampling: vectors whose mean
//! predicts the word in their midst.

use anyhow::Result;
use fastrand::Rng;
use unshuffle_engine::training::{Vectors, sigmoid};

use super::{add_scaled, dot, small_random, table, vocabulary::Vocabulary};
use crate::documents::Documents;

const WINDOW: usize = 5;
const NEGATIVES: usize = 5;
const FIRST_RATE: f32 = 0.05;
/// Words with a greater share of the text than this are often skipped.
const COMMON_SHARE: f32 = 1e-3;
const NOISE_TABLE: f64 = 1e6;

struct Cbow {
    dimensions: usize,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
    /// Each word as often as its count to the power of 3/4.
    noise: Vec<u32>,
}

impl Cbow {
    fn learn(&mut self, word: usize, context: &[usize], rate: f32, rng: &mut Rng) {
        let width = self.dimensions;
        let mut mean = vec![0.0; width];
        let mut correction = vec![0.0; width];
        for &neighbour in context {
            add_scaled(
                &mut mean,
                1.0 / context.len() as f32,
                &self.inputs[neighbour * width..][..width],
            );
        }
        let impostors = (0..NEGATIVES)
            .map(|_| self.noise[rng.usize(..self.noise.len())] as usize)
            .filter(|&other| other != word);
        for (target, label) in [(word, 1.0)]
            .into_iter()
            .chain(impostors.map(|other| (other, 0.0)))
        {
            let output = &mut self.outputs[target * width..][..width];
            let step = rate * (label - sigmoid(dot(&mean, output)));
            add_scaled(&mut correction, step, output);
            add_scaled(output, step, &mean);
        }
        for &neighbour in context {
            add_scaled(
                &mut self.inputs[neighbour * width..][..width],
                1.0,
                &correction,
            );
        }
    }
}

/// Learns a vector for each word of the vocabulary.
pub fn train(
    documents: &Documents,
    vocabulary: &Vocabulary,
    dimensions: usize,
    epochs: usize,
    rng: &mut Rng,
) -> Result<Vectors> {
    let total: u64 = vocabulary.counts.iter().sum();
    let flattened: Vec<f64> = vocabulary
        .counts
        .iter()
        .map(|&count| (count as f64).powf(0.75))
        .collect();
    let slots = NOISE_TABLE / flattened.iter().sum::<f64>();
    let noise = (0..)
        .zip(flattened)
        .flat_map(|(id, weight)| std::iter::repeat_n(id, (weight * slots).ceil() as usize))
        .collect();
    let length = vocabulary.size() * dimensions;
    let mut model = Cbow {
        dimensions,
        inputs: small_random(length, dimensions, rng),
        outputs: vec![0.0; length],
        noise,
    };

    let mut seen = 0;
    for epoch in 1..=epochs {
        vocabulary.for_each_paragraph(
            documents,
            &format!("CBOW, epoch {epoch} of {epochs}"),
            |mut ids| {
                let rate =
                    FIRST_RATE * (1.0 - seen as f32 / (epochs as f32 * total as f32)).max(1e-4);
                seen += ids.len();
                ids.retain(|&id| {
                    rng.f32().powi(2) < COMMON_SHARE * total as f32 / vocabulary.counts[id] as f32
                });
                for (at, &word) in ids.iter().enumerate() {
                    let reach = rng.usize(1..=WINDOW);
                    let context = [
                        &ids[at.saturating_sub(reach)..at],
                        &ids[at + 1..ids.len().min(at + 1 + reach)],
                    ]
                    .concat();
                    model.learn(word, &context, rate, rng);
                }
            },
        )?;
    }
    Ok(Vectors::new(
        vocabulary.tokens.clone(),
        table(model.inputs, dimensions),
    ))
}
