//! A BERT layer over sequences that stand end to end, so that no work goes into padding.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, Axis, s};

use super::{Gelu, Matrix, Module, Norm, activation::softmax, entries_mut};
use crate::Damage;

const HEADS: usize = 12;
const EPSILON: f32 = 1e-12;
/// Their attention weights, and their expanded states, stay in the cache from one product to the next.
const ROWS_AT_ONCE: usize = 64;

/// Rows that attend to each other.
pub struct Sequence<'a> {
    pub rows: Range<usize>,
    /// Each row's fragment, where attention between fragments has a bias.
    pub owners: Option<&'a [u32]>,
}

/// Whose next state is wanted.
#[derive(Clone, Copy)]
pub enum Asking {
    All,
    /// A classifier reads only each sequence's first row, which saves five sixths of its last layer.
    Firsts,
}

/// Self-attention and a feed-forward network, each with its normalisation.
pub struct Layer {
    query: Matrix,
    key: Matrix,
    value: Matrix,
    mix: Matrix,
    attention_norm: Norm,
    expand: Matrix,
    contract: Matrix,
    output_norm: Norm,
    gelu: Gelu,
    cross_bias: f32,
}

impl Layer {
    /// Reads a layer's weights, and checks them against the width.
    pub fn load(
        module: &Module,
        width: usize,
        gelu: Gelu,
        cross_bias: f32,
    ) -> Result<Self, Damage> {
        Ok(Self {
            query: module.linear("query", width, width)?,
            key: module.linear("key", width, width)?,
            value: module.linear("value", width, width)?,
            mix: module.linear("mix", width, width)?,
            attention_norm: module.norm("attention_norm", width, EPSILON)?,
            expand: module.linear("expand", width, 4 * width)?,
            contract: module.linear("contract", 4 * width, width)?,
            output_norm: module.norm("output_norm", width, EPSILON)?,
            gelu,
            cross_bias,
        })
    }

    /// From `[row, width]` to `[asking row, width]`.
    pub fn apply(
        &self,
        hidden: Array2<f32>,
        sequences: &[Sequence],
        asking: Asking,
    ) -> Array2<f32> {
        let keys = self.key.apply(hidden.view());
        let values = self.value.apply(hidden.view());
        let mut states = match asking {
            Asking::All => hidden,
            Asking::Firsts => {
                Array2::from_shape_fn((sequences.len(), hidden.ncols()), |(sequence, column)| {
                    hidden[[sequences[sequence].rows.start, column]]
                })
            }
        };
        // Each head's answers take the place of its questions.
        let mut attended = self.query.apply(states.view());
        let width = states.ncols() / HEADS;
        for (index, Sequence { rows, owners }) in sequences.iter().enumerate() {
            let askers = match asking {
                Asking::All => rows.clone(),
                Asking::Firsts => index..index + 1,
            };
            for head in (0..HEADS).map(|head| head * width..(head + 1) * width) {
                let part = s![rows.clone(), head.clone()];
                let keys = Matrix::from_floats(keys.slice(part));
                let values =
                    Matrix::from_floats(values.slice(part).t().as_standard_layout().view());
                let mut questions = attended.slice_mut(s![askers.clone(), head]);
                for (chunk, mut questions) in questions
                    .axis_chunks_iter_mut(Axis(0), ROWS_AT_ONCE)
                    .enumerate()
                {
                    let weights =
                        self.attention(questions.view(), &keys, *owners, chunk * ROWS_AT_ONCE);
                    questions.assign(&values.apply(weights.view()));
                }
            }
        }

        states += &self.mix.apply(attended.view());
        let mut states = self.attention_norm.apply(states);
        for mut rows in states.axis_chunks_iter_mut(Axis(0), 2 * ROWS_AT_ONCE) {
            let expanded = self
                .expand
                .apply_then(rows.view(), |products| self.gelu.of(products));
            rows += &self.contract.apply(expanded.view());
        }
        self.output_norm.apply(states)
    }

    /// `[question, key]`, for the questions from row `first` of their sequence on.
    fn attention(
        &self,
        questions: ArrayView2<f32>,
        keys: &Matrix,
        owners: Option<&[u32]>,
        first: usize,
    ) -> Array2<f32> {
        let scale = (questions.ncols() as f32).sqrt().recip();
        let mut weights = keys.apply_then(questions, |products| products * scale);
        for (row, asker) in weights.outer_iter_mut().map(entries_mut).zip(first..) {
            if let Some(owners) = owners {
                // To a softmax, a bias on the other fragments is the opposite bias on one's own.
                let own = owners.partition_point(|&owner| owner < owners[asker])
                    ..owners.partition_point(|&owner| owner <= owners[asker]);
                row[own]
                    .iter_mut()
                    .for_each(|weight| *weight -= self.cross_bias);
            }
            softmax(row);
        }
        weights
    }
}
