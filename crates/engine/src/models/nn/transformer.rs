//! A BERT layer over sequences that stand end to end, so that no work goes into padding.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, Axis, s};

use super::{Gelu, Input, Matrix, Module, Norm, activation::odds, entries_mut};
use crate::Damage;

pub const HEADS: usize = 12;
const EPSILON: f32 = 1e-12;
/// Their attention weights, and their expanded states, stay in the cache from one product to the next.
const ROWS_AT_ONCE: usize = 128;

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

/// The base model that a layer began as.
#[derive(Clone, Copy)]
pub enum Family {
    Albert,
    MiniLm,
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
        family: Family,
        cross_bias: f32,
    ) -> Result<Self, Damage> {
        let (gelu, expanded) = match family {
            // A few of its expanded states are so large that eight bits would round all the others to nothing.
            Family::Albert => (Gelu::Tanh, Input::SixteenBits),
            Family::MiniLm => (Gelu::Exact, Input::EightBits),
        };
        let coarse = module.with_input(Input::EightBits);
        Ok(Self {
            query: coarse.linear("query", width, width)?,
            key: coarse.linear("key", width, width)?,
            value: coarse.linear("value", width, width)?,
            mix: coarse.linear("mix", width, width)?,
            attention_norm: module.norm("attention_norm", width, EPSILON)?,
            expand: coarse.linear("expand", width, 4 * width)?,
            contract: module
                .with_input(expanded)
                .linear("contract", 4 * width, width)?,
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
        self.apply_watched(hidden, sequences, asking, &mut |_, _| {})
    }

    /// Also shows `watch` each head's number and the odds of its attention, as `[asking row, row]`, for a sequence that fits [`ROWS_AT_ONCE`].
    pub fn apply_watched(
        &self,
        hidden: Array2<f32>,
        sequences: &[Sequence],
        asking: Asking,
        watch: &mut dyn FnMut(usize, ArrayView2<f32>),
    ) -> Array2<f32> {
        let rounded = self.key.round(hidden.view());
        let keys = self.key.times(&rounded);
        let values = self.value.times(&rounded);
        // Each head's answers take the place of its questions.
        let (mut attended, mut states) = match asking {
            Asking::All => (self.query.times(&rounded), hidden),
            Asking::Firsts => {
                let firsts: Vec<_> = sequences.iter().map(|it| it.rows.start).collect();
                let firsts = hidden.select(Axis(0), &firsts);
                (self.query.apply(firsts.view()), firsts)
            }
        };
        let width = states.ncols() / HEADS;
        for (index, Sequence { rows, owners }) in sequences.iter().enumerate() {
            let askers = match asking {
                Asking::All => rows.clone(),
                Asking::Firsts => index..index + 1,
            };
            for head in 0..HEADS {
                let columns = head * width..(head + 1) * width;
                let part = s![rows.clone(), columns.clone()];
                let keys = Matrix::from_floats(keys.slice(part));
                let values = Matrix::from_floats(transposed(values.slice(part)).view());
                let mut questions = attended.slice_mut(s![askers.clone(), columns]);
                let chunks = questions.axis_chunks_iter_mut(Axis(0), ROWS_AT_ONCE);
                for (mut questions, first) in chunks.zip((0..).step_by(ROWS_AT_ONCE)) {
                    let weights = self.attention(questions.view(), &keys, *owners, first);
                    watch(head, weights.view());
                    questions.assign(&values.means(weights.view()));
                }
            }
        }

        states += &self.mix.apply(attended.view());
        let mut states = self.attention_norm.apply(states);
        for mut rows in states.axis_chunks_iter_mut(Axis(0), ROWS_AT_ONCE) {
            let expanded = self.gelu.over(self.expand.apply(rows.view()));
            rows += &self.contract.apply(expanded.view());
        }
        self.output_norm.apply(states)
    }

    /// Odds as `[question, key]`, for the questions from row `first` of their sequence on.
    fn attention(
        &self,
        questions: ArrayView2<f32>,
        keys: &Matrix,
        owners: Option<&[u32]>,
        first: usize,
    ) -> Array2<f32> {
        let sharpness = (questions.ncols() as f32).sqrt().recip();
        let mut weights = keys.apply(questions);
        for (row, asker) in weights.outer_iter_mut().map(entries_mut).zip(first..) {
            if let Some(owners) = owners {
                // To a softmax, a bias on the other fragments is the opposite bias on one's own.
                let own = owners.partition_point(|&owner| owner < owners[asker])
                    ..owners.partition_point(|&owner| owner <= owners[asker]);
                for weight in &mut row[own] {
                    *weight -= self.cross_bias / sharpness;
                }
            }
            odds(row, sharpness);
        }
        weights
    }
}

/// With its rows together in memory. It reads in order, which `as_standard_layout` does not.
fn transposed(matrix: ArrayView2<f32>) -> Array2<f32> {
    let mut turned = Array2::zeros((matrix.ncols(), matrix.nrows()));
    for (mut column, row) in turned.columns_mut().into_iter().zip(matrix.rows()) {
        column.assign(&row);
    }
    turned
}
