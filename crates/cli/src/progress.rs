//! A progress bar, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish};

/// Takes how far the work is, from 0 to 1. The bar goes when this is dropped.
pub fn bar() -> impl FnMut(f32) {
    let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
    move |done| bar.set_position((100.0 * done) as u64)
}
