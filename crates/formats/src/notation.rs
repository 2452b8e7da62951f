//! Writes on one line what print sets above it: powers, fractions and note marks.

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const UNITS: [&str; 10] = ["mm", "cm", "dm", "km", "ft", "yd", "mi", "mc", "ms", "πr"];

/// A power stays, and so does the "nd" of 2nd. A note mark goes, since its number gives the order away.
pub fn raised(before: &str, text: &str) -> String {
    let mark = text.trim();
    let is_number = mark
        .chars()
        .all(|c| c.is_ascii_digit() || ",-–−*∗†‡§()[] ".contains(c));
    let is_reference =
        mark.starts_with('[') || (mark.len() == 1 && before.ends_with(['.', ',', '”', '“']));
    let written = match superscript(mark) {
        Some(power) if takes_a_power(before) => power,
        _ if is_number || is_reference => String::new(),
        _ => return text.to_owned(),
    };
    if text.ends_with(char::is_whitespace) {
        written + " "
    } else {
        written
    }
}

pub fn power(base: &str, exponent: &str) -> String {
    base.to_owned() + &superscript(exponent).unwrap_or_else(|| format!("^{}", grouped(exponent)))
}

pub fn fraction(numerator: &str, denominator: &str) -> String {
    format!("{}/{}", grouped(numerator), grouped(denominator))
}

pub fn root(degree: &str, radicand: &str) -> String {
    format!(
        "{}√{}",
        superscript(degree).unwrap_or_else(|| degree.to_owned()),
        grouped(radicand)
    )
}

fn grouped(term: &str) -> String {
    let term = term.trim();
    if term.chars().all(char::is_alphanumeric) {
        term.to_owned()
    } else {
        format!("({term})")
    }
}

fn superscript(number: &str) -> Option<String> {
    let (sign, digits) = number
        .strip_prefix(['-', '−', '–'])
        .map_or(("", number), |digits| ("⁻", digits));
    let digits: Option<String> = digits
        .chars()
        .map(|c| Some(SUPERSCRIPTS[c.to_digit(10)? as usize]))
        .collect();
    Some(sign.to_owned() + &digits?)
}

/// Whether the text ends in a variable, a unit, a sum in brackets, or a number that is no year.
fn takes_a_power(text: &str) -> bool {
    const LONGEST_BASE: usize = 16;
    let start = text.floor_char_boundary(text.len().saturating_sub(LONGEST_BASE));
    let tail = &text[start..];
    let base = tail
        .rsplit(|c: char| !c.is_alphanumeric() && !"'’".contains(c))
        .next()
        .unwrap_or_default();
    match base.trim_start_matches(|c: char| c.is_ascii_digit()) {
        "" if base.is_empty() => tail.ends_with(')') && tail.contains(['+', '−']),
        "" => base.len() < 4,
        letters => letters.chars().count() == 1 || UNITS.contains(&letters),
    }
}
