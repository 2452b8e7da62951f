//! Work on all cores, with a progress bar.

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use crate::progress;

/// Gives each item with its index, which serves as its seed.
pub fn map<'a, T: Sync, U: Send, E: Send>(
    activity: &str,
    items: &'a [T],
    work: impl Fn(u64, &'a T) -> Result<U, E> + Sync,
) -> Result<Vec<U>, E> {
    let jobs = items.par_iter().enumerate().with_max_len(1);
    jobs.progress_with(progress::bar(activity, items.len() as u64))
        .map(|(index, item)| work(index as u64, item))
        .collect()
}
