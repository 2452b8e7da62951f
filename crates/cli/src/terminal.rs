//! What is said beside the answer, on standard error. Progress is drawn only where that is a terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes a line to standard error.
pub fn tell(message: impl Display) {
    // Where standard error is closed, there is no one left to tell of that.
    let _ = writeln!(io::stderr(), "{message}");
}

/// A probability, which is never rounded to a certainty.
pub fn percent(probability: f32) -> String {
    match probability {
        ..0.01 => "under 1%".into(),
        ..=0.99 => format!("{:.0}%", 100.0 * probability),
        _ => "over 99%".into(),
    }
}

/// "1 move", or "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Takes how far the work is, from 0 to 1. The bar goes when this is dropped.
pub fn bar() -> impl FnMut(f32) {
    let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
    move |done| bar.set_position((100.0 * done) as u64)
}

/// Counts things as they are done. It goes when it is dropped.
pub fn counter(total: Option<usize>, things: &str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total as u64),
            "{wide_bar} {pos} of {len} {msg}, {eta} left",
        ),
        None => (
            ProgressBar::no_length(),
            "{spinner} {pos} {msg} in {elapsed}",
        ),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are well formed");
    bar.with_style(style)
        .with_message(things.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_probability_reads_as_a_certainty() {
        assert_eq!(
            [0.0, 0.009, 0.01, 0.5, 0.99, 0.996].map(percent),
            ["under 1%", "under 1%", "1%", "50%", "99%", "over 99%"]
        );
    }
}
