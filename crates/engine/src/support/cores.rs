//! Independent work on all cores, or without the `threads` feature on this one.

/// How many items are worked on at once.
#[cfg(feature = "threads")]
pub fn count() -> usize {
    rayon::current_num_threads()
}

/// The results, in the order of the items.
#[cfg(feature = "threads")]
pub fn map<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    use rayon::prelude::*;
    items.par_iter().with_max_len(1).map(&work).collect()
}

/// How many items are worked on at once.
#[cfg(not(feature = "threads"))]
pub fn count() -> usize {
    1
}

/// The results, in the order of the items.
#[cfg(not(feature = "threads"))]
pub fn map<T, U>(items: &[T], work: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(work).collect()
}
