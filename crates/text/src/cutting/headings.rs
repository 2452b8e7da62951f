//! Recognises the headings that plain text marks only by their number: `II. THE YEARS OF TRADE`, `2.1 Methods`.

use super::sentences::{ends_like_a_sentence, is_roman};

pub(crate) const LONGEST_TITLE_WORDS: usize = 14;

/// How the sections of one level are numbered.
#[derive(PartialEq)]
enum Numbering {
    Roman,
    Letters,
    /// With so many parts: `2.1` has two.
    Decimal(usize),
}

/// How many of these blocks, from the first on, are numbered headings above a section's sentences. Several in a row
/// must each be of another level, or they are a list.
pub(crate) fn leading<'a>(blocks: impl Iterator<Item = &'a str>) -> usize {
    const DEEPEST: usize = 3;
    let mut levels = Vec::new();
    for block in blocks.take(DEEPEST + 1) {
        match numbering(block) {
            Some(level) if is_title(block) && !levels.contains(&level) => levels.push(level),
            None if opens_a_section(block) => return levels.len(),
            _ => break,
        }
    }
    0
}

fn numbering(line: &str) -> Option<Numbering> {
    let (mark, title) = line.split_once(' ')?;
    let number = mark.strip_suffix('.').unwrap_or(mark);
    let is_count =
        |part: &str| matches!(part.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
    if !mark.contains('.') || title.starts_with(char::is_lowercase) {
        None
    } else if is_roman(number) {
        Some(Numbering::Roman)
    } else if matches!(number.as_bytes(), [b'A'..=b'H']) {
        Some(Numbering::Letters)
    } else {
        let parts = || number.split('.');
        parts()
            .all(is_count)
            .then(|| Numbering::Decimal(parts().count()))
    }
}

fn is_title(line: &str) -> bool {
    let mut words = line.split(' ').skip(1);
    words.clone().count() <= LONGEST_TITLE_WORDS
        && !line.ends_with([',', ':', ';'])
        && !words.any(ends_like_a_sentence)
}

fn opens_a_section(block: &str) -> bool {
    !block.starts_with(char::is_lowercase)
        && (ends_like_a_sentence(block) || block.contains(". ") || block.ends_with(':'))
}
