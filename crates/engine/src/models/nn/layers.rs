//! Embeddings and layer normalisation.

use ndarray::{Array1, Array2};

use super::{entries, entries_mut, kernel::vectorised, lanes::fold};
use crate::{Error, Result};

/// A learned row for each id.
pub enum Embedding {
    Int8 { rows: Vec<i8>, scales: Vec<f32> },
    Floats(Array2<f32>),
}

impl Embedding {
    /// `[id, width]`
    pub fn look_up(&self, ids: &[u32]) -> Result<Array2<f32>> {
        let (height, width) = match self {
            Self::Int8 { rows, scales } => (scales.len(), rows.len() / scales.len()),
            Self::Floats(table) => table.dim(),
        };
        let mut found = Array2::zeros((ids.len(), width));
        for (mut row, id) in found
            .outer_iter_mut()
            .zip(ids.iter().map(|&id| id as usize))
        {
            match self {
                _ if id >= height => {
                    return Err(Error::Inference(
                        "its vocabulary is another network's".into(),
                    ));
                }
                Self::Floats(table) => row.assign(&table.row(id)),
                Self::Int8 { rows, scales } => {
                    for (entry, &stored) in entries_mut(row).iter_mut().zip(&rows[id * width..]) {
                        *entry = f32::from(stored) * scales[id];
                    }
                }
            }
        }
        Ok(found)
    }
}

/// Layer normalisation, with its learned scale and shift.
pub struct Norm {
    pub(super) weight: Array1<f32>,
    pub(super) bias: Array1<f32>,
    pub(super) epsilon: f32,
}

impl Norm {
    /// Normalises each row of `[row, width]`.
    pub fn apply(&self, mut values: Array2<f32>) -> Array2<f32> {
        for row in values.outer_iter_mut().map(entries_mut) {
            vectorised(
                #[inline(always)]
                || self.normalise(row),
            );
        }
        values
    }

    #[inline(always)]
    fn normalise(&self, row: &mut [f32]) {
        let width = row.len() as f32;
        let add = |a, b| a + b;
        let mean = fold(row, 0.0, |entry| entry, add) / width;
        let variance = fold(row, 0.0, |entry| (entry - mean) * (entry - mean), add) / width;
        let factor = (variance + self.epsilon).sqrt().recip();
        let weights = entries(self.weight.view());
        let biases = entries(self.bias.view());
        for ((entry, weight), bias) in row.iter_mut().zip(weights).zip(biases) {
            *entry = (*entry - mean) * factor * weight + bias;
        }
    }
}
