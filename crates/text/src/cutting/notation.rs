//! Writes on one line what print sets above or below it: powers, indices, fractions and note marks.

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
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
        None if takes_a_power(before) && is_exponent(mark) => power("", mark),
        _ => return text.to_owned(),
    };
    if text.ends_with(char::is_whitespace) {
        written + " "
    } else {
        written
    }
}

/// For raised text that is known to be no note mark.
pub fn above(text: &str) -> String {
    if is_exponent(text) {
        power("", text)
    } else {
        text.to_owned()
    }
}

/// As against the ending of `2nd`, `1º` or `Mme`.
fn is_exponent(text: &str) -> bool {
    let is_variable =
        text.chars().count() == 1 && text.starts_with(char::is_alphabetic) && !"aeo".contains(text);
    is_variable || text.contains(|c: char| c.is_ascii_digit() || "+−".contains(c))
}

/// As in `H₂O`. Letters stay as they are, since few of them have a lowered form.
pub fn below(text: &str) -> String {
    let lowered = |c: char| Some(SUBSCRIPTS[c.to_digit(10)? as usize]);
    text.chars()
        .map(lowered)
        .collect::<Option<_>>()
        .unwrap_or_else(|| text.to_owned())
}

/// An element of MathML, given its children as they are written.
pub fn mathml(element: &str, children: &[String]) -> String {
    match (element, children) {
        ("annotation" | "annotation-xml" | "mphantom", _) => String::new(),
        ("mspace", _) => " ".to_owned(),
        ("mfrac", [numerator, denominator]) => fraction(numerator, denominator),
        ("msup", [base, exponent]) => power(base, exponent),
        ("msub", [base, index]) => format!("{base}{}", below(index)),
        ("msubsup", [base, index, exponent]) => power(&format!("{base}{}", below(index)), exponent),
        ("munderover", [operator, from, to]) => format!("{operator}({from}…{to}) "),
        ("mroot", [radicand, degree]) => root(degree, radicand),
        ("msqrt", _) => root("", &children.concat()),
        ("mtr", _) => children.join(" "),
        ("mtable", _) => children.join("; "),
        // The invisible sign between `sin` and `x`.
        _ => children.concat().replace('\u{2061}', " "),
    }
}

/// As in `x²` and `2^(n+1)`.
pub fn power(base: &str, exponent: &str) -> String {
    base.to_owned() + &superscript(exponent).unwrap_or_else(|| format!("^{}", grouped(exponent)))
}

/// As in `(a+b)/2`.
pub fn fraction(numerator: &str, denominator: &str) -> String {
    format!("{}/{}", grouped(numerator), grouped(denominator))
}

/// As in `³√(a+b)`. A square root's degree is empty.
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
    let raised = |c: char| match c {
        '-' | '−' | '–' => Some('⁻'),
        '+' => Some('⁺'),
        _ => Some(SUPERSCRIPTS[c.to_digit(10)? as usize]),
    };
    // `3–5` is a range of notes.
    let has_inner_sign = number
        .trim_matches(['-', '−', '–', '+'])
        .contains(|c: char| !c.is_ascii_digit());
    number
        .chars()
        .map(raised)
        .collect::<Option<_>>()
        .filter(|_| !has_inner_sign)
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
