//! Tells the line breaks that end a paragraph from those that a narrow page put there.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    dialogue,
    headings::{self, LONGEST_TITLE_WORDS},
    sentences::{Casing, ends_like_a_sentence},
    trailers,
};
use crate::{exams::labels::opens_with_label, language::profile::Profile};

/// Nobody wraps wider than this. Longer lines are whole paragraphs.
const WIDEST_WRAP: usize = 140;
/// In proportional type, full lines vary in length by about this much.
const FULL_SHARE: f32 = 0.8;

/// A paragraph, or what stands in the place of one.
pub(crate) struct Block<'a> {
    pub kind: BlockKind,
    pub text: Cow<'a, str>,
}

/// What a block of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BlockKind {
    Prose,
    Bullet,
    Heading,
    /// What one speaker of a dialogue says.
    Turn,
}

struct TypedLine<'a> {
    text: Cow<'a, str>,
    width: usize,
    kind: BlockKind,
    after_gap: bool,
}

/// The blocks of a cleaned text. If the first is a heading, it is the title.
pub(crate) fn blocks(text: &str, casing: Casing) -> Vec<Block<'_>> {
    let mut lines = lines(text);
    if dialogue::is_dialogue(lines.iter().map(|line| &*line.text)) {
        let turns = lines
            .iter_mut()
            .filter(|line| line.kind != BlockKind::Heading);
        turns
            .filter(|line| dialogue::speaker(&line.text).is_some())
            .for_each(|line| line.kind = BlockKind::Turn);
    }
    let page = Habits::of(&lines, casing);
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
    mark_numbered_headings(&mut blocks);
    if has_unmarked_title(&blocks, lines.get(1).is_some_and(|line| line.after_gap)) {
        blocks[0].kind = BlockKind::Heading;
    }
    blocks
}

fn mark_numbered_headings(blocks: &mut [Block]) {
    for start in 0..blocks.len() {
        let follows_a_section = blocks[..start].last().is_none_or(|before| {
            start == 1 && !opens_with_label(&before.text)
                || before.kind != BlockKind::Prose
                || ends_like_a_sentence(&before.text)
        });
        if follows_a_section && blocks[start].kind == BlockKind::Prose {
            let count = headings::leading(blocks[start..].iter().map(|block| &*block.text));
            for block in &mut blocks[start..start + count] {
                block.kind = BlockKind::Heading;
            }
        }
    }
}

fn lines(text: &str) -> Vec<TypedLine<'_>> {
    let mut lines: Vec<TypedLine> = Vec::new();
    let mut after_gap = false;
    for line in text.lines().map(str::trim) {
        // Rules, underlines and `* * *` separate, as an empty line does.
        if line.chars().all(|c| " -=_*#~•".contains(c)) {
            after_gap = true;
            continue;
        }
        let (kind, body) = match line.split_once(' ') {
            Some((mark, body)) if mark.chars().all(|c| c == '#') => (BlockKind::Heading, body),
            Some(("==" | "===" | "====", body)) => (BlockKind::Heading, body.trim_end_matches('=')),
            Some(("-" | "*" | "•" | "◦" | "▪" | "‣", body)) => (BlockKind::Bullet, body),
            _ => (BlockKind::Prose, line),
        };
        let text = if body.contains("  ") {
            unwrapped([body]).into()
        } else {
            Cow::from(body.trim())
        };
        lines.push(TypedLine {
            width: text.chars().count(),
            text,
            kind,
            after_gap,
        });
        after_gap = false;
    }
    lines
}

/// The habits of the whole text, against which each line break is judged.
struct Habits {
    casing: Casing,
    /// The width that the text was wrapped at, if it was.
    wrap: Option<usize>,
    punctuated: bool,
}

impl Habits {
    fn of(lines: &[TypedLine], casing: Casing) -> Self {
        let punctuated = lines
            .iter()
            .any(|line| ends_like_a_sentence(&line.text) || line.text.contains(". "));
        Self {
            casing,
            wrap: wrap(lines).filter(|_| punctuated),
            punctuated,
        }
    }

    fn runs_on(&self, line: &TypedLine, next: &TypedLine) -> bool {
        if line.kind == BlockKind::Heading || next.kind != BlockKind::Prose || !self.punctuated {
            return false;
        }
        let unfinished = !ends_like_a_sentence(&line.text);
        let continues = self.casing == Casing::Mixed && next.text.starts_with(char::is_lowercase);
        let wrapped = !next.after_gap
            && self
                .wrap
                .is_some_and(|width| line.width <= width && is_full(line, next, width));
        let is_citation = !next.after_gap && trailers::trimmed(&next.text).is_empty();
        wrapped
            || (is_citation && !unfinished)
            || (unfinished && (continues || dangles(line, next)))
    }
}

/// The width that the lines were wrapped at, if they were. Paragraphs on one line may stand among them.
fn wrap(lines: &[TypedLine]) -> Option<usize> {
    let stands_alone = |index: usize| {
        (index == 0 || lines[index].after_gap)
            && lines.get(index + 1).is_none_or(|next| next.after_gap)
    };
    let widest = lines.iter().map(|line| line.width).max()?;
    let all = Breaks::at(widest, lines);
    // A title or a forgotten full stop also leaves a line unfinished, but seldom most of them.
    if widest <= WIDEST_WRAP && (all.has_a_sure_one || 2 * all.mid_sentence > all.count.max(2)) {
        return Some(widest);
    }
    let width = (0..lines.len())
        .filter(|&index| !stands_alone(index))
        .map(|index| lines[index].width)
        .filter(|&width| width <= WIDEST_WRAP)
        .max()?;
    let some = Breaks::at(width, lines);
    (some.has_a_sure_one && 3 * some.mid_sentence > some.count).then_some(width)
}

/// The single line breaks after the lines that fit a width.
#[derive(Default)]
struct Breaks {
    count: usize,
    /// After a full line that is unfinished.
    mid_sentence: usize,
    /// The sentence plainly goes on past one of those.
    has_a_sure_one: bool,
}

impl Breaks {
    fn at(width: usize, lines: &[TypedLine]) -> Self {
        let mut breaks = Self::default();
        for [line, next] in lines.array_windows() {
            if next.after_gap || line.width > width {
                continue;
            }
            breaks.count += 1;
            if next.kind == BlockKind::Prose
                && !ends_like_a_sentence(&line.text)
                && is_full(line, next, width)
            {
                breaks.mid_sentence += 1;
                breaks.has_a_sure_one |=
                    !next.text.starts_with(char::is_uppercase) || dangles(line, next);
            }
        }
        breaks
    }
}

/// Whether the next line's first word would not have fitted on this one.
fn is_full(line: &TypedLine, next: &TypedLine, width: usize) -> bool {
    let word = next.text.chars().take_while(|&c| c != ' ').count();
    (line.width + 1 + word) as f32 > FULL_SHARE * width as f32
}

/// Whether the line stops where no title or sentence does.
fn dangles(line: &TypedLine, next: &TypedLine) -> bool {
    let is_link = |(_, word)| Profile::any(|profile| profile.lines.links.contains(word));
    line.text.ends_with([',', '-'])
        || (!next.after_gap && line.text.rsplit_once(' ').is_some_and(is_link))
}

pub(crate) fn is_conjunction(word: &str) -> bool {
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
            kind: BlockKind::Prose,
            text: first,
        },
        rest @ ..,
    ] = blocks
    else {
        return false;
    };
    let rest: Vec<_> = rest
        .iter()
        .filter(|block| block.kind != BlockKind::Heading)
        .collect();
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
