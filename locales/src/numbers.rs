//! Numbers, as the installed catalogue writes them.

use crate::t;

/// With so many digits after the mark, and a true minus sign.
pub fn decimal(value: impl Into<f64>, digits: usize) -> String {
    format!("{:.digits$}", value.into())
        .replace('.', t!(locale.decimal_mark))
        .replace('-', "−")
}

/// Takes a share from 0 to 1.
pub fn percent(share: impl Into<f64>) -> String {
    t!(locale.percent, number = decimal(100.0 * share.into(), 0))
}

/// A probability, which is never shown as impossible or certain.
pub fn chance(share: f32) -> String {
    if share < 0.01 {
        t!(numbers.under, share = percent(0.01))
    } else {
        percent(share.min(0.99))
    }
}

/// As in "3 of 5".
pub fn out_of(part: usize, whole: usize) -> String {
    t!(numbers.out_of, part, whole)
}

pub(crate) fn is_singular(count: &str) -> bool {
    t!(locale.singular)
        .split(' ')
        .any(|singular| singular == count)
}
