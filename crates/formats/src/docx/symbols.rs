//! Fonts that show another character than the one that is stored, such as μ for m.

use std::ops::RangeInclusive;

/// What stands for a symbol that we cannot name.
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

const PRIVATE_USE: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';
/// Word stores the codes of such a font either as they are, or with this added.
const PRIVATE_OFFSET: u32 = 0xf000;
/// Those that Word's AutoCorrect makes of `:)` and `-->`, and the usual ticks.
const WINGDINGS: [(u8, char); 10] = [
    (0x4a, '☺'),
    (0x4b, '😐'),
    (0x4c, '☹'),
    (0xdf, '←'),
    (0xe0, '→'),
    (0xe7, '⇐'),
    (0xe8, '⇒'),
    (0xf3, '⇔'),
    (0xfb, '✗'),
    (0xfc, '✓'),
];

/// The character that a font shows for a stored one.
pub fn shown(stored: char, font: &str) -> char {
    let number = u32::from(stored);
    let code = u8::try_from(number.checked_sub(PRIVATE_OFFSET).unwrap_or(number));
    let shown = match (font, code) {
        _ if stored.is_ascii_whitespace() => Some(stored),
        ("Symbol" | "SymbolMT" | "Symbol MT", Ok(code)) => symbol(code),
        ("Wingdings", Ok(code)) => WINGDINGS
            .into_iter()
            .find_map(|(own, shown)| (own == code).then_some(shown)),
        ("Wingdings 2" | "Wingdings 3" | "Webdings" | "MT Extra", Ok(_)) => None,
        _ => Some(stored),
    };
    shown
        .filter(|c| !PRIVATE_USE.contains(c))
        .unwrap_or(UNKNOWN)
}

fn symbol(code: u8) -> Option<char> {
    // Adobe's table gives signs that look like these letters, and private codes for its marks.
    match code {
        b'm' => Some('μ'),
        b'D' => Some('Δ'),
        b'W' => Some('Ω'),
        0xd2 | 0xe2 => Some('®'),
        0xd3 | 0xe3 => Some('©'),
        0xd4 | 0xe4 => Some('™'),
        _ => pdfboss_encoding::symbol(code),
    }
}
