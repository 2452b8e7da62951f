//! Finds the codes and the sets' links in pasted chat messages and e-mails.

use super::{BadCode, HandIn, MARK};
use crate::{Result, set::DealtSet};

/// A mail program breaks a long code, and that of a large set takes several lines.
const MOST_BREAKS: usize = 12;
/// The shortest code has this many characters after its hyphen.
const SHORTEST_CODE: usize = 19;
const CONTEXT_CHARACTERS: usize = 40;
const SET_ROUTE: &str = "#/set/";
/// How a mail program begins the line with the sender, in the interface's languages.
const SENDER_LABELS: [&str; 4] = ["From:", "Von:", "De:", "De :"];

/// A hand-in, or what is wrong with a code and the words by which to tell whose it is.
pub type Find = Result<HandIn, (BadCode, String)>;

/// What some pasted messages hold, in their order.
#[derive(Debug, Default, PartialEq)]
pub struct Messages {
    pub finds: Vec<Find>,
    pub sets: Vec<Result<DealtSet>>,
}

#[derive(Clone, Copy)]
struct PastedWord<'a> {
    text: &'a str,
    line: usize,
}

impl Messages {
    /// Puts codes and links together again where a mail program has wrapped or quoted them.
    pub fn read(text: &str) -> Self {
        let words = words(text);
        let mut messages = Self::default();
        // The words from here on come after the last code, and may tell whose the next one is.
        let mut unclaimed = 0;
        let mut next = 0;
        while let Some(word) = words.get(next) {
            if let Some((set, taken)) = linked_set(&words[next..]) {
                messages.sets.push(set);
                next += taken;
                continue;
            }
            let before = &words[unclaimed..next];
            next += 1;
            let mut codes = codes_in(word.text);
            if codes.is_empty() && has_lost_its_mark(word.text) {
                codes.push(word.text);
            }
            for text in codes {
                let after = &words[next..];
                messages.finds.push(match unpack(text, after) {
                    Ok((hand_in, taken)) => {
                        next += taken;
                        Ok(hand_in)
                    }
                    Err(fault) => {
                        Err((fault, context(before, PastedWord { text, ..*word }, after)))
                    }
                });
                unclaimed = next;
            }
        }
        messages
    }
}

/// Without the marks that quote a line.
fn words(text: &str) -> Vec<PastedWord<'_>> {
    let of_line = |(line, text)| {
        str::trim_start_matches(text, ['>', ' '])
            .split_whitespace()
            .map(move |text| PastedWord { text, line })
    };
    text.lines().enumerate().flat_map(of_line).collect()
}

/// The set whose link starts in the first word, and how many words the link takes.
fn linked_set(words: &[PastedWord]) -> Option<(Result<DealtSet>, usize)> {
    /// The last pieces may be a greeting or a name.
    const MOST_STRAYS: usize = 2;
    if !words[0].text.contains(SET_ROUTE) && !words[0].text.contains("://") {
        return None;
    }
    let wraps = words.array_windows().take_while(|[piece, next]| {
        let is_full_line = piece.text.len() >= SHORTEST_CODE;
        is_full_line && next.line > piece.line && !next.text.contains("://") && !is_code(next)
    });
    let count = 1 + wraps.count();
    let opened = |count: usize| {
        // Quoted-printable ends a broken line with `=`.
        let pieces = words[..count].iter();
        let link: String = pieces
            .map(|piece| piece.text.trim_end_matches('='))
            .collect();
        let (_, rest) = link.split_once(SET_ROUTE)?;
        let is_outside = |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c);
        Some((DealtSet::unpack(rest.split(is_outside).next()?), count))
    };
    let counts = (1..=count).rev().take(1 + MOST_STRAYS).chain([1]);
    let sound = counts.filter_map(opened).find(|(set, _)| set.is_ok());
    sound.or_else(|| opened(count))
}

fn is_code(word: &PastedWord) -> bool {
    !codes_in(word.text).is_empty()
}

/// From each mark to the end of its letters and digits, or to the next mark.
fn codes_in(word: &str) -> Vec<&str> {
    let head = |(start, _): (usize, &str)| {
        let version = &word[start + MARK.len()..];
        let digits = version.bytes().take_while(u8::is_ascii_digit).count();
        let is_head = digits > 0 && version[digits..].starts_with('-');
        is_head.then_some(start..start + MARK.len() + digits + 1)
    };
    let heads: Vec<_> = word.match_indices(MARK).filter_map(head).collect();
    let ends = heads.iter().skip(1).map(|head| head.start);
    heads
        .iter()
        .zip(ends.chain([word.len()]))
        .map(|(head, end)| {
            let body = leading_run(&word[head.end..end]);
            &word[head.start..head.end + body.len()]
        })
        .collect()
}

fn leading_run(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

/// The hand-in, and how many of the words after its start had to be joined for the checksum to hold.
fn unpack(start: &str, after: &[PastedWord]) -> Result<(HandIn, usize), BadCode> {
    let fault = match HandIn::unpack(start) {
        Ok(hand_in) => return Ok((hand_in, 0)),
        Err(fault) => fault,
    };
    let mut code = start.to_owned();
    for (word, taken) in after.iter().zip(1..=MOST_BREAKS) {
        code.push_str(leading_run(word.text));
        if let Ok(hand_in) = HandIn::unpack(&code) {
            return Ok((hand_in, taken));
        }
    }
    Err(fault)
}

/// No word of any language is this long and has digits in it, and an address has other signs.
fn has_lost_its_mark(word: &str) -> bool {
    let word = word.rsplit("#/teach/").next().unwrap_or(word);
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let body = word.split_once('-').map_or(word, |(_, body)| body);
    let is_mixed =
        word.contains(|c: char| c.is_ascii_digit()) && body.contains(char::is_alphabetic);
    body.len() >= SHORTEST_CODE
        && leading_run(body) == body
        && is_mixed
        && !word.contains(['/', '@', '='])
}

/// The start of a code between the words that may name its sender: a mail's header, or else the words before the
/// code and a signature after it.
fn context(before: &[PastedWord], code: PastedWord, after: &[PastedWord]) -> String {
    const SIGNATURE_WORDS: usize = 6;
    let lines = || before.chunk_by(|a, b| a.line == b.line).map(excerpt);
    let is_sender = |line: &String| SENDER_LABELS.iter().any(|label| line.starts_with(label));
    let start: String = code.text.chars().take(12).collect();
    if let Some(sender) = lines().rfind(is_sender) {
        return format!("{sender} {start}…");
    }
    let lead = lines().next_back().unwrap_or_default();
    let after = &after[..after.len().min(SIGNATURE_WORDS)];
    // Words that lead up to another code are about that one.
    let is_signature = !after.iter().any(is_code);
    let signature = excerpt(if is_signature { after } else { &[] });
    format!("{lead} {start}… {signature}").trim().to_owned()
}

fn excerpt(words: &[PastedWord]) -> String {
    let spaced = words.iter().flat_map(|word| word.text.chars().chain([' ']));
    let excerpt: String = spaced.take(CONTEXT_CHARACTERS).collect();
    excerpt.trim_end().to_owned()
}
