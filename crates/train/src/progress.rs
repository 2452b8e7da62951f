//! Progress bars, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for so many steps.
pub fn bar(activity: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:24} {wide_bar} {percent:>3}% {eta:>4} {msg}")
        .expect("the template is fixed");
    ProgressBar::new(length)
        .with_style(style)
        .with_prefix(activity.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
