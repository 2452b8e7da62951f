//! Tells the line breaks that end a paragraph from those that a narrow page put there.

use super::sentences::{Casing, ends_like_a_sentence};

/// Nobody wraps wider than this. Longer lines are whole paragraphs.
const WIDEST_WRAP: usize = 140;
/// In proportional type, full lines vary in length by about this much.
const FULL_SHARE: f32 = 0.8;
const LONGEST_TITLE_WORDS: usize = 14;

pub(super) struct Layout {
    pub title: Option<String>,
    pub paragraphs: Vec<String>,
}

struct Line {
    text: String,
    width: usize,
    kind: Kind,
    after_gap: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Prose,
    Bullet,
    Heading,
}

impl Layout {
    pub fn of(text: &str, casing: Casing) -> Self {
        let lines = lines(text);
        let page = Page::of(&lines, casing);
        let mut blocks: Vec<(Kind, String)> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            match blocks.last_mut() {
                Some((_, block)) if page.runs_on(&lines[index - 1], line) => append(block, &line.text),
                _ => blocks.push((line.kind, line.text.clone())),
            }
        }
        let title = has_title(&blocks).then(|| blocks.remove(0).1);
        let paragraphs = blocks.into_iter().filter(|(kind, _)| *kind != Kind::Heading).map(|(_, text)| text).collect();
        Self { title, paragraphs }
    }
}

fn lines(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut after_gap = false;
    for line in text.lines().map(str::trim) {
        // Rules, underlines and `* * *` separate, as an empty line does.
        if line.chars().all(|c| " -=_*#~•".contains(c)) {
            after_gap = true;
            continue;
        }
        let (kind, body) = match line.split_once(' ') {
            Some((mark, body)) if mark.chars().all(|c| c == '#') => (Kind::Heading, body),
            Some(("==" | "===" | "====", body)) => (Kind::Heading, body.trim_end_matches('=')),
            Some(("-" | "*" | "•" | "◦" | "▪" | "‣", body)) => (Kind::Bullet, body),
            _ => (Kind::Prose, line),
        };
        let text = body.split_whitespace().collect::<Vec<_>>().join(" ");
        lines.push(Line { width: text.chars().count(), text, kind, after_gap });
        after_gap = false;
    }
    lines
}

struct Page {
    casing: Casing,
    /// The width that the text was wrapped at, if it was.
    wrap: Option<usize>,
    punctuated: bool,
}

impl Page {
    fn of(lines: &[Line], casing: Casing) -> Self {
        let width = lines.iter().map(|line| line.width).max().unwrap_or(0);
        let punctuated = lines.iter().any(|line| ends_like_a_sentence(&line.text) || line.text.contains(". "));
        let breaks_mid_sentence = |[line, next]: &[Line; 2]| {
            next.kind == Kind::Prose
                && !next.after_gap
                && !ends_like_a_sentence(&line.text)
                && is_full(line, next, width)
        };
        // One long line on top proves nothing: it may be a title.
        let mut breaks = lines.array_windows().enumerate().filter(|(_, pair)| breaks_mid_sentence(pair));
        let wrapped = breaks.any(|(index, [_, next])| index > 0 || !next.text.starts_with(char::is_uppercase));
        Self { casing, wrap: (wrapped && punctuated && width <= WIDEST_WRAP).then_some(width), punctuated }
    }

    fn runs_on(&self, line: &Line, next: &Line) -> bool {
        if line.kind == Kind::Heading || next.kind != Kind::Prose || !self.punctuated {
            return false;
        }
        let unfinished = !ends_like_a_sentence(&line.text);
        let continues = self.casing == Casing::Mixed && next.text.starts_with(char::is_lowercase);
        let dangles = line.text.ends_with([',', '-']) || (!next.after_gap && ends_in_a_link_word(&line.text));
        let wrapped = !next.after_gap && self.wrap.is_some_and(|width| is_full(line, next, width));
        wrapped || (unfinished && (continues || dangles))
    }
}

/// Whether the next line's first word would not have fitted on this one.
fn is_full(line: &Line, next: &Line, width: usize) -> bool {
    let word = next.text.chars().take_while(|&c| c != ' ').count();
    (line.width + 1 + word) as f32 > FULL_SHARE * width as f32
}

/// No title or sentence ends in one of these.
fn ends_in_a_link_word(line: &str) -> bool {
    const LINKS: [&str; 20] = [
        "the", "a", "an", "of", "and", "to", "in", "at", "by", "from", "with", "above", "der", "die", "das", "des",
        "dem", "und", "von", "im",
    ];
    line.rsplit_once(' ').is_some_and(|(_, word)| LINKS.contains(&word))
}

/// Lines that are known to be one paragraph.
pub(super) fn unwrapped<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut paragraph = String::new();
    lines.into_iter().map(str::trim).filter(|line| !line.is_empty()).for_each(|line| append(&mut paragraph, line));
    paragraph.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joins a line to its paragraph, mending a word that was hyphenated at the margin.
fn append(paragraph: &mut String, line: &str) {
    let hyphenated = paragraph.strip_suffix('-').is_some_and(|stem| stem.ends_with(char::is_alphanumeric));
    let suspended = ["und ", "oder ", "and ", "or "].iter().any(|word| line.starts_with(word));
    if !hyphenated || suspended {
        paragraph.push(' ');
    } else if line.starts_with(char::is_lowercase) && paragraph.trim_end_matches('-').ends_with(char::is_lowercase) {
        paragraph.pop();
    }
    paragraph.push_str(line);
}

/// A title is a heading on top, or a short line without a full stop above lines that have one.
fn has_title(blocks: &[(Kind, String)]) -> bool {
    match blocks {
        [(Kind::Heading, _), ..] => true,
        [(Kind::Prose, first), rest @ ..] => {
            let finished = rest.iter().filter(|(_, text)| ends_like_a_sentence(text) || text.contains(". ")).count();
            !ends_like_a_sentence(first)
                && !first.ends_with(':')
                && first.split(' ').count() <= LONGEST_TITLE_WORDS
                && 2 * finished >= rest.len().max(1)
        }
        _ => false,
    }
}
