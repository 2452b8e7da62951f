//! The layers that the three networks are made of.
//!
//! Their files are standard ONNX, but only the weights are read, by the names that they have in
//! `neural/`. A general runtime cannot be given the integer product in [`matrix`], which is what
//! makes a transformer quick without a GPU. `tests/engine/parity.rs` holds each network to PyTorch.

mod activation;
mod kernel;
mod lanes;
mod layers;
mod matrix;
mod rounding;
mod transformer;
mod weights;

pub use activation::Gelu;
pub use kernel::Kernel;
pub use layers::{Embedding, Norm};
pub use matrix::{Input, Matrix};
pub use transformer::{Asking, Family, HEADS, Layer, Sequence};
pub use weights::{Module, Weights};

use ndarray::{ArrayView1, ArrayViewMut1};

fn entries(row: ArrayView1<'_, f32>) -> &[f32] {
    row.to_slice().expect("rows lie together in memory")
}

fn entries_mut(row: ArrayViewMut1<'_, f32>) -> &mut [f32] {
    row.into_slice().expect("rows lie together in memory")
}
