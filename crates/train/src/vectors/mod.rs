//! Word vectors: learned from documents, or taken from a published file.

pub mod cbow;
pub mod glove;
pub mod published;
pub mod vocabulary;

use ndarray::Array2;
use unshuffle_engine::training::{Vectors, sum_over_pairs};

fn dot(a: &[f32], b: &[f32]) -> f32 {
    sum_over_pairs(a, b, |a, b| a * b)
}

fn add_scaled(target: &mut [f32], scale: f32, source: &[f32]) {
    target
        .iter_mut()
        .zip(source)
        .for_each(|(target, source)| *target += scale * source);
}

fn small_random(length: usize, dimensions: usize, rng: &mut fastrand::Rng) -> Vec<f32> {
    (0..length)
        .map(|_| (rng.f32() - 0.5) / dimensions as f32)
        .collect()
}

fn table(values: Vec<f32>, dimensions: usize) -> Array2<f32> {
    Array2::from_shape_vec((values.len() / dimensions, dimensions), values)
        .expect("the values are whole rows")
}

/// What storing as int8 costs: the length of the error beside that of the vectors.
pub fn quantizing_error(vectors: &Vectors) -> f32 {
    let stored =
        Vectors::from_bytes(&vectors.to_bytes()).expect("vectors read back as they were written");
    ((&stored.table().view() - &vectors.table().view())
        .pow2()
        .sum()
        / vectors.table().pow2().sum())
    .sqrt()
}
