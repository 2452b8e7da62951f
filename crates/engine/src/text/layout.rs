//! Tells the line breaks that end a paragraph from those that a narrow page put there.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    dialogue,
    profile::Profile,
    sentences::{Casing, ends_like_a_sentence},
};

/// Nobody wraps wider than this. Longer lines are whole paragraphs.
const WIDEST_WRAP: usize = 140;
/// In proportional type, full lines vary in length by about this much.
const FULL_SHARE: f32 = 0.8;
const LONGEST_TITLE_WORDS: usize = 14;

/// A paragraph, or what stands in the place of one.
pub(super) struct Block<'a> {
    pub kind: Kind,
    pub text: Cow<'a, str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Prose,
    Bullet,
    Heading,
    /// What one speaker of a dialogue says.
    Turn,
}

struct Line<'a> {
    text: Cow<'a, str>,
    width: usize,
    kind: Kind,
    after_gap: bool,
}

/// The blocks of a cleaned text. If the first is a heading, it is the title.
pub(super) fn blocks(text: &str, casing: Casing) -> Vec<Block<'_>> {
    let mut lines = lines(text);
    if dialogue::is_dialogue(lines.iter().map(|line| &*line.text)) {
        let turns = lines.iter_mut().filter(|line| line.kind != Kind::Heading);
        turns
            .filter(|line| dialogue::speaker(&line.text).is_some())
            .for_each(|line| line.kind = Kind::Turn);
    }
    let page = Page::of(&lines, casing);
    let mut blocks: Vec<Block> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match blocks.last_mut() {
            Some(block) if page.runs_on(&lines[index - 1], line) => {
                append(block.text.to_mut(), &line.text)
            }
            _ => blocks.push(Block {
                kind: line.kind,
                text: line.text.clone(),
            }),
        }
    }
    if has_unmarked_title(&blocks, lines.get(1).is_some_and(|line| line.after_gap)) {
        blocks[0].kind = Kind::Heading;
    }
    blocks
}

fn lines(text: &str) -> Vec<Line<'_>> {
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
        let text = if body.contains("  ") {
            unwrapped([body]).into()
        } else {
            Cow::from(body.trim())
        };
        lines.push(Line {
            width: text.chars().count(),
            text,
            kind,
            after_gap,
        });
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
        let punctuated = lines
            .iter()
            .any(|line| ends_like_a_sentence(&line.text) || line.text.contains(". "));
        let breaks_mid_sentence = |[line, next]: &[Line; 2]| {
            next.kind == Kind::Prose
                && !next.after_gap
                && !ends_like_a_sentence(&line.text)
                && is_full(line, next, width)
        };
        let breaks = || {
            lines
                .array_windows()
                .filter(|pair| breaks_mid_sentence(pair))
        };
        // A title or a forgotten full stop also leaves a line unfinished, but seldom most of them.
        let joins = lines.iter().skip(1).filter(|line| !line.after_gap).count();
        let wrapped = breaks()
            .any(|[line, next]| !next.text.starts_with(char::is_uppercase) || dangles(line, next))
            || 2 * breaks().count() > joins.max(2);
        Self {
            casing,
            wrap: (wrapped && punctuated && width <= WIDEST_WRAP).then_some(width),
            punctuated,
        }
    }

    fn runs_on(&self, line: &Line, next: &Line) -> bool {
        if line.kind == Kind::Heading || next.kind != Kind::Prose || !self.punctuated {
            return false;
        }
        let unfinished = !ends_like_a_sentence(&line.text);
        let continues = self.casing == Casing::Mixed && next.text.starts_with(char::is_lowercase);
        let wrapped = !next.after_gap && self.wrap.is_some_and(|width| is_full(line, next, width));
        wrapped || (unfinished && (continues || dangles(line, next)))
    }
}

/// Whether the next line's first word would not have fitted on this one.
fn is_full(line: &Line, next: &Line, width: usize) -> bool {
    let word = next.text.chars().take_while(|&c| c != ' ').count();
    (line.width + 1 + word) as f32 > FULL_SHARE * width as f32
}

/// Whether the line stops where no title or sentence does.
fn dangles(line: &Line, next: &Line) -> bool {
    let is_link = |(_, word)| Profile::any(|profile| profile.lines.links.contains(word));
    line.text.ends_with([',', '-'])
        || (!next.after_gap && line.text.rsplit_once(' ').is_some_and(is_link))
}

pub(super) fn is_conjunction(word: &str) -> bool {
    Profile::any(|profile| profile.lines.conjunctions.contains(word))
}

/// Lines that are known to be one paragraph.
pub fn unwrapped<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut paragraph = String::new();
    lines
        .into_iter()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .for_each(|line| append(&mut paragraph, line));
    paragraph.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joins a line to its paragraph, mending a word that was hyphenated at the margin.
fn append(paragraph: &mut String, line: &str) {
    let hyphenated = paragraph
        .strip_suffix('-')
        .is_some_and(|stem| stem.ends_with(char::is_alphanumeric));
    let suspended = line
        .split_once(' ')
        .is_some_and(|(word, _)| is_conjunction(word));
    if !hyphenated || suspended {
        paragraph.push(' ');
    } else if line.starts_with(char::is_lowercase)
        && paragraph
            .trim_end_matches('-')
            .ends_with(char::is_lowercase)
    {
        paragraph.pop();
    }
    paragraph.push_str(line);
}

/// A title is a short line without a full stop above lines that have one, or a question or an
/// exclamation that is set off above longer paragraphs.
fn has_unmarked_title(blocks: &[Block], is_set_off: bool) -> bool {
    let [
        Block {
            kind: Kind::Prose,
            text: first,
        },
        rest @ ..,
    ] = blocks
    else {
        return false;
    };
    let count = |test: fn(&str) -> bool| rest.iter().filter(|block| test(&block.text)).count();
    if first.ends_with(':') || first.split(' ').count() > LONGEST_TITLE_WORDS {
        false
    } else if is_lone_call(first) {
        is_set_off && count(is_lone_call) == 0 && 2 * count(has_inner_stop) > rest.len()
    } else {
        let finished = count(|text| ends_like_a_sentence(text) || has_stop_after_a_word(text));
        !ends_like_a_sentence(first) && 2 * finished >= rest.len().max(1)
    }
}

/// One question or exclamation, and no more.
fn is_lone_call(text: &str) -> bool {
    text.ends_with(['?', '!']) && !has_inner_stop(text)
}

fn has_inner_stop(text: &str) -> bool {
    text.split(' ').rev().skip(1).any(ends_like_a_sentence)
}

/// As against one after an initial.
fn has_stop_after_a_word(text: &str) -> bool {
    text.split(' ')
        .any(|word| word.len() > 2 && word.ends_with('.'))
}
