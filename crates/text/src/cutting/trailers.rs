//! What stands after a sentence's stop and still belongs to it: a citation or an emoji.

use crate::{
    exams::labels::Label,
    language::profile::{Profile, Words},
};

/// In bytes. It also keeps the search for a closing bracket from growing with the text.
const LONGEST_CITATION: usize = 400;
const SMILEYS: [&str; 9] = [":)", ":-)", ";)", ";-)", ":(", ":-(", ":D", ":-D", ":P"];
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// The bytes of the citation or the emoji that the text starts with.
pub(crate) fn leading(text: &str) -> Option<usize> {
    citation(text).or_else(|| emoji(text))
}

/// The text without the citations and emoji that it ends in.
pub(crate) fn trimmed(mut text: &str) -> &str {
    while let Some(start) = last_start(text) {
        text = text[..start].trim_end();
    }
    text
}

fn last_start(text: &str) -> Option<usize> {
    if text.ends_with(is_emoji) {
        return Some(text.trim_end_matches(is_emoji).len());
    }
    if let Some(before) = SMILEYS.iter().find_map(|smiley| text.strip_suffix(smiley)) {
        return Some(before.len());
    }
    let opener = match text.chars().next_back()? {
        ')' => '(',
        ']' => '[',
        '}' => '\\',
        _ => return None,
    };
    let near = text.floor_char_boundary(text.len().saturating_sub(LONGEST_CITATION));
    text[near..]
        .rmatch_indices(opener)
        .map(|(at, _)| near + at)
        .find(|&start| citation(&text[start..]) == Some(text.len() - start))
}

fn emoji(text: &str) -> Option<usize> {
    let smiley = SMILEYS.iter().find(|smiley| {
        text.strip_prefix(**smiley)
            .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    });
    let rest = text.trim_start_matches(is_emoji);
    let length = smiley.map_or(text.len() - rest.len(), |smiley| smiley.len());
    (length > 0).then_some(length)
}

/// Pictures and what they are composed with, but no arrows or circled numbers, which lead on to something.
fn is_emoji(c: char) -> bool {
    matches!(
        c,
        '\u{231a}'..='\u{23ff}'
            | '\u{2600}'..='\u{2775}'
            | '\u{2b50}'..='\u{2b55}'
            | '\u{1f1e6}'..='\u{1faff}'
            | '\u{200d}'
            | '\u{fe0f}'
            | '\u{e0020}'..='\u{e007f}'
    )
}

fn citation(text: &str) -> Option<usize> {
    match text.as_bytes().first()? {
        b'\\' => command(text),
        b'(' => bracketed(text, b'(', b')').filter(|&end| cites(text, end)),
        b'[' => {
            bracketed(text, b'[', b']').filter(|&end| has_key(&text[..end]) || cites(text, end))
        }
        _ => None,
    }
}

/// The bytes up to and including the bracket that closes the first one.
fn bracketed(text: &str, opener: u8, closer: u8) -> Option<usize> {
    let mut depth = 0;
    let last = text.bytes().take(LONGEST_CITATION).position(|byte| {
        depth += i32::from(byte == opener) - i32::from(byte == closer);
        byte == closer && depth == 0
    })?;
    Some(last + 1)
}

/// LaTeX's `\citep[12]{marlow}` or `\footnote{…}`, which Markdown lets through.
fn command(text: &str) -> Option<usize> {
    let name = text[1..].split(|c: char| !c.is_ascii_alphabetic()).next()?;
    if name.contains("cite") || name == "footnote" {
        bracketed(text, b'{', b'}')
    } else {
        None
    }
}

/// Pandoc's `[see @marlow, p. 3]`, or a note's `[^1]`.
fn has_key(bracket: &str) -> bool {
    bracket.starts_with("[^") || ["[@", " @", "-@"].iter().any(|key| bracket.contains(key))
}

/// Whether the bracket that ends at `end` names a source, and is neither a sentence nor a list's label.
fn cites(text: &str, end: usize) -> bool {
    let inside = text[1..end - 1].trim();
    let after = &text[end..];
    let stop_inside = inside.trim_end_matches(QUOTES).ends_with(['.', '!', '?']);
    let stop_after = after.starts_with(['.', '!', '?']);
    if Label::shaped(text, 0).is_some() {
        // A page number, unless an item follows.
        return inside.starts_with(|c: char| c.is_ascii_digit())
            && (stop_after || after.is_empty());
    }
    let words = unquoted_words(inside);
    let has_number = inside.contains(|c: char| c.is_ascii_digit());
    let is_located = has_number
        || words
            .iter()
            .any(|word| is_in(word, |profile| &profile.citations.pointers));
    let has_prose = words.iter().any(|word| {
        word.starts_with(char::is_lowercase)
            && !is_in(word, |profile| &profile.citations.pointers)
            && !is_in(word, |profile| &profile.citations.links)
    });
    let opens_a_sentence = words.first().is_some_and(|word| {
        word.starts_with(char::is_uppercase) && is_in(word, |profile| &profile.sentences.openers)
    });
    if stop_inside {
        return is_located && !has_prose && !opens_a_sentence && !inside.ends_with(['!', '?']);
    }
    if stop_after {
        return !has_prose
            || inside.starts_with(char::is_lowercase)
            || (has_number_after_comma(inside) && !opens_a_sentence);
    }
    let is_tag = is_in(inside, |profile| &profile.citations.tags);
    !is_tag && (!has_prose || has_number || !opens_a_sentence)
}

/// Titles stand in quotes, and may hold any word.
fn unquoted_words(text: &str) -> Vec<&str> {
    text.split(QUOTES)
        .step_by(2)
        .flat_map(|part| part.split(|c: char| !c.is_alphanumeric() && !"-'’".contains(c)))
        .filter(|word| !word.is_empty())
        .collect()
}

fn has_number_after_comma(text: &str) -> bool {
    text.split(", ")
        .skip(1)
        .any(|part| part.starts_with(|c: char| c.is_ascii_digit()))
}

/// Writers cite in other languages than their own.
fn is_in(word: &str, list: fn(&'static Profile) -> &'static Words) -> bool {
    let word = word.to_lowercase();
    Profile::any(|profile| list(profile).contains(&word))
}
