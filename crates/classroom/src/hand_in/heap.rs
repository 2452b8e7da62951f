//! Finds the codes in pasted chat messages and e-mails.

use super::{BadCode, HandIn, MARK};

/// A mail program breaks a long code, and that of a large set takes several lines.
const MOST_BREAKS: usize = 12;
/// The shortest code has this many characters after its hyphen.
const SHORTEST_CODE: usize = 19;
const CONTEXT_CHARACTERS: usize = 40;

/// A hand-in, or what is wrong with a code and the words by which to tell whose it is.
pub type Find = Result<HandIn, (BadCode, String)>;

struct Word<'a> {
    text: &'a str,
    /// The words before it on its line, or else on the last line that has any.
    lead: &'a [&'a str],
}

pub fn find_all(heap: &str) -> Vec<Find> {
    let is_quote_mark = |word: &&str| word.trim_matches('>').is_empty();
    let lines = heap.lines().map(|line| {
        line.split_whitespace()
            .filter(|word| !is_quote_mark(word))
            .collect()
    });
    let lines: Vec<Vec<&str>> = lines.filter(|line: &Vec<_>| !line.is_empty()).collect();
    let mut words = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        let above = number.checked_sub(1).map_or(&[][..], |above| &lines[above]);
        let lead = |index| if index == 0 { above } else { &line[..index] };
        words.extend(line.iter().enumerate().map(|(index, &text)| Word {
            text,
            lead: lead(index),
        }));
    }

    let (mut finds, mut rest) = (Vec::new(), words.as_slice());
    while let [word, later @ ..] = rest {
        rest = later;
        let codes = codes_in(word.text);
        if codes.is_empty() && has_lost_its_mark(word.text) {
            finds.push(Err((BadCode::Damaged, context(word.lead, word.text))));
        }
        for code in codes {
            let found = HandIn::unpack(code).or_else(|fault| mend(code, &mut rest).ok_or(fault));
            finds.push(found.map_err(|fault| (fault, context(word.lead, code))));
        }
    }
    finds
}

/// From each mark to the end of its letters and digits, or to the next mark.
fn codes_in(word: &str) -> Vec<&str> {
    let heads = word.match_indices(MARK).filter_map(|(start, _)| {
        let version = &word[start + MARK.len()..];
        let digits = version.bytes().take_while(u8::is_ascii_digit).count();
        (digits > 0 && version[digits..].starts_with('-'))
            .then_some((start, start + MARK.len() + digits + 1))
    });
    let heads: Vec<_> = heads.collect();
    let ends = heads
        .iter()
        .skip(1)
        .map(|&(start, _)| start)
        .chain([word.len()]);
    heads
        .iter()
        .zip(ends)
        .map(|(&(start, body), end)| &word[start..body + leading_run(&word[body..end]).len()])
        .collect()
}

fn leading_run(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

/// Joins the words that follow, and takes them if the checksum then holds.
fn mend(start: &str, rest: &mut &[Word]) -> Option<HandIn> {
    let mut code = start.to_owned();
    let (taken, hand_in) = rest
        .iter()
        .take(MOST_BREAKS)
        .zip(1..)
        .find_map(|(word, taken)| {
            code.push_str(leading_run(word.text.trim_start_matches('>')));
            Some((taken, HandIn::unpack(&code).ok()?))
        })?;
    *rest = &rest[taken..];
    Some(hand_in)
}

/// No word of any language is this long and has digits in it, and an address has other signs.
fn has_lost_its_mark(word: &str) -> bool {
    let word = word
        .rsplit("#/teach/")
        .next()
        .unwrap_or(word)
        .trim_matches(|c: char| !c.is_alphanumeric());
    let body = word.split_once('-').map_or(word, |(_, body)| body);
    let is_mixed =
        word.contains(|c: char| c.is_ascii_digit()) && body.contains(char::is_alphabetic);
    body.len() >= SHORTEST_CODE
        && leading_run(body) == body
        && is_mixed
        && !word.contains(['/', '@', '='])
}

fn context(lead: &[&str], code: &str) -> String {
    let start: String = code.chars().take(12).collect();
    let lead = lead
        .iter()
        .flat_map(|word| word.chars().chain([' ']))
        .take(CONTEXT_CHARACTERS)
        .collect::<String>();
    format!("{} {start}…", lead.trim_end())
        .trim_start()
        .to_owned()
}
