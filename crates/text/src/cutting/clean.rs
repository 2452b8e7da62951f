//! Removes what editors, web pages and PDF viewers add to a text.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// U+FB00 to U+FB06. Unicode's own table for these would add a twentieth to the page.
const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];

const ESCAPE: char = '\u{1b}';

/// The text normalised, and without footnote marks.
pub(crate) fn clean(text: &str) -> String {
    without_footnotes(&normalised(text))
}

/// The text in composed form, with `\n` line ends, ordinary spaces and nothing that cannot be seen.
pub fn normalised(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("\u{ad}\n", "");
    if text.is_ascii() && !text.contains(|c: char| c.is_control() && c != '\n') {
        return text;
    }
    let mut cleaned = String::with_capacity(text.len());
    for c in without_terminal_codes(&text).nfc() {
        match c {
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' => cleaned.push('\n'),
            '\u{2029}' => cleaned.push_str("\n\n"),
            // Emoji and some scripts are spelt with joiners, and ASCII never is.
            '\u{200c}' | '\u{200d}' if cleaned.ends_with(|last: char| !last.is_ascii()) => {
                cleaned.push(c)
            }
            _ if is_invisible(c) && !selects_a_glyph(c) => {}
            'ﬀ'..='ﬆ' => cleaned.push_str(LIGATURES[c as usize - 'ﬀ' as usize]),
            _ if c.is_whitespace() => cleaned.push(' '),
            _ if c.is_control() => {}
            _ => cleaned.push(c),
        }
    }
    cleaned
}

/// Soft hyphens, joiners, direction marks and the rest of what Unicode calls default ignorable.
fn is_invisible(c: char) -> bool {
    selects_a_glyph(c)
        || matches!(
            c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}'
        )
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Variation selectors, and the tags that make up a region's flag.
fn selects_a_glyph(c: char) -> bool {
    matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

/// Text copied from a terminal holds its colours and links as escape sequences.
fn without_terminal_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) {
        return text.into();
    }
    // Line by line, since the parser drops tabs and returns, and would let an unfinished sequence swallow the rest.
    let spaced = text.replace('\t', " ");
    let lines = spaced.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}']);
    let lines: Vec<_> = lines.map(strip_ansi_escapes::strip_str).collect();
    lines.join("\n").into()
}

/// A fragment as models see it: cleaned, on one line, with typewriter quotes and no invisible
/// character. How a text was typeset says nothing about its order, so it must not change an answer.
pub fn plain(fragment: &str) -> Cow<'_, str> {
    let is_plain = fragment
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~') && byte != b'[');
    if is_plain && !fragment.contains("  ") {
        return fragment.trim().into();
    }
    let mut plain = String::with_capacity(fragment.len());
    for word in clean(&fragment.replace(is_invisible, "")).split_whitespace() {
        for c in word.chars() {
            match typewritten(c) {
                Some(mark) => plain.push_str(mark),
                None => plain.push(c),
            }
        }
        plain.push(' ');
    }
    plain.pop();
    plain.into()
}

pub(crate) fn typewritten(c: char) -> Option<&'static str> {
    match c {
        '“' | '”' | '„' | '«' | '»' => Some("\""),
        '‘' | '’' | '‚' | '‹' | '›' => Some("'"),
        _ => None,
    }
}

/// Footnote marks count upwards, so on a card they would give the order away.
pub(crate) fn without_footnotes(text: &str) -> String {
    let is_superscript = |c| "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c);
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c == '[' || (!c.is_ascii() && is_superscript(c))) {
        kept.push_str(&rest[..start]);
        rest = &rest[start..];
        if let Some(after) = after_bracketed_mark(rest) {
            if !after.starts_with(char::is_alphanumeric) {
                kept.truncate(kept.trim_end_matches(' ').len());
            }
            rest = after_separator(after)
                .filter(|next| after_bracketed_mark(next).is_some())
                .unwrap_or(after);
        } else if rest.starts_with(is_superscript)
            && kept.ends_with(['.', ',', '!', '?', '"', '”', '“'])
        {
            // After a letter it is more likely a power, as in km².
            let after = rest.trim_start_matches(is_superscript);
            rest = after_separator(after)
                .filter(|next| next.starts_with(is_superscript))
                .unwrap_or(after);
        } else {
            let mut chars = rest.chars();
            kept.extend(chars.next());
            rest = chars.as_str();
        }
    }
    kept + rest
}

/// Marks come in series, such as `[4], [5]` and `[4]–[6]`.
fn after_separator(text: &str) -> Option<&str> {
    let rest = text
        .trim_start_matches(' ')
        .strip_prefix([',', ';', '-', '–', '⁻'])?;
    Some(rest.trim_start_matches(' '))
}

/// What follows the mark, if the text starts with one such as `[12]`, `[3–5]` or `[note 2]`.
fn after_bracketed_mark(text: &str) -> Option<&str> {
    const LONGEST_MARK: usize = 24;
    const REMARKS: [&str; 5] = [
        "citation needed",
        "clarification needed",
        "edit",
        "when?",
        "who?",
    ];

    let text = text.strip_prefix('[')?;
    let end = text
        .bytes()
        .take(LONGEST_MARK)
        .position(|byte| byte == b']')?;
    let mark = text[..end].to_lowercase();
    let after = &text[end + 1..];
    let numbers = ["note ", "nb ", "anm. "]
        .iter()
        .find_map(|label| mark.strip_prefix(label))
        .unwrap_or(&mark);
    // No note is number 0, and none has four digits: [0, 1] is an interval and [1931] a year.
    let is_note_number = |number: &str| matches!(number.trim().parse(), Ok(1..=999));
    let is_letter =
        matches!(mark.as_bytes(), [b'a'..=b'h']) && !after.starts_with(char::is_alphabetic);
    (numbers.split([',', '-', '–']).all(is_note_number) || is_letter || REMARKS.contains(&&*mark))
        .then_some(after)
}
