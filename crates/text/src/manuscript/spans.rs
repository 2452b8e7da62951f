//! Where an outline's sentences stand in the text that they were cleaned from.
//!
//! What lies between the words of two, such as a citation or a closing mark, goes with the one that it touches, and
//! else with the earlier.

use std::ops::Range;

use super::{
    Obstacle,
    alignment::{Core, cores},
    markup::{enclosures, without_block_id},
};
use crate::{BlockKind, Outline, Piece, Place, Revision, normalised};

pub(super) const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2029}'];

/// The bytes of every sentence and block of an outline.
pub struct Spans<'a> {
    pub text: &'a str,
    /// The same, with no space or line end within a comment, a tag or other markup that holds no prose.
    solid: String,
    outline: &'a Outline,
    /// For each block, the bytes of each sentence. They are empty where it was not found.
    sentences: Vec<Vec<Range<usize>>>,
}

/// Of a sentence or a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Before,
    After,
}

impl<'a> Spans<'a> {
    /// No sentence is looked for in the unread bytes.
    pub fn find(text: &'a str, outline: &'a Outline, unread: &[Range<usize>]) -> Self {
        let blocks = || outline.blocks.iter().map(|block| &block.sentences);
        let all: Vec<_> = blocks().flatten().map(String::as_str).collect();
        let cores = cores(text, &all, unread);
        let found: Vec<_> = cores.iter().flatten().collect();
        let solid = solid(text, &found);

        let mut reached = 0;
        let starts = found.iter().map(|core| {
            let start = start_of(&solid, reached, core);
            reached = core.bytes.end;
            start
        });
        let starts: Vec<_> = starts.chain([text.len()]).collect();
        let mut bounds = starts.array_windows();
        let mut cores = cores.iter();
        let mut end = 0;
        let mut span = |ends_block| {
            let core = cores.next().and_then(Option::as_ref);
            let Some((core, &[start, next])) = core.and_then(|core| Some((core, bounds.next()?)))
            else {
                return end..end;
            };
            let rest = &solid[core.bytes.end..next];
            end = core.bytes.end + tail(rest, ends_block, next == text.len()).len();
            start..end
        };
        let sentences = blocks()
            .map(|own| {
                (1..=own.len())
                    .map(|count| span(count == own.len()))
                    .collect()
            })
            .collect();
        Self {
            text,
            solid,
            outline,
            sentences,
        }
    }

    /// Fails unless all of the piece and the sentence beside its new place are in the text, and lists stay whole.
    /// `depth` tells how deep an item is.
    pub fn check(
        &self,
        revision: Revision,
        depth: impl Fn(usize) -> usize,
    ) -> Result<(), Obstacle> {
        let is_found = match revision {
            Revision::Sentence { from, to } => {
                let host = Place {
                    sentence: to.sentence.saturating_sub(1),
                    ..to
                };
                self.has(to.block)
                    && self.holds(Piece::Sentence(host))
                    && self.holds(revision.piece())
                    && self.has(from.block)
            }
            Revision::Block { from, .. } => self.has(from) && self.holds(revision.piece()),
        };
        if !is_found {
            return Err(Obstacle::OutOfReach);
        }
        self.check_lists(revision, depth)
    }

    /// Whether the piece was found, and not just some words that it shares with another.
    fn holds(&self, piece: Piece) -> bool {
        let bytes = match piece {
            Piece::Sentence(place) => self.sentence(place),
            Piece::Block(block) => self.body(block),
        };
        let written = normalised(&self.text[bytes]);
        let mut letters = written.chars();
        let cleaned = self.outline.text_of(piece);
        let mut wanted = without_block_id(&cleaned)
            .chars()
            .filter(char::is_ascii_alphabetic);
        !written.is_empty() && wanted.all(|c| letters.any(|own| own == c))
    }

    /// In bytes of the typed text.
    pub fn sentence(&self, Place { block, sentence }: Place) -> Range<usize> {
        self.sentences[block][sentence].clone()
    }

    /// A block's sentences.
    pub fn body(&self, block: usize) -> Range<usize> {
        let mut found = self.sentences[block].iter().filter(|own| !own.is_empty());
        let first = found.next().cloned().unwrap_or_default();
        first.start..found.next_back().unwrap_or(&first).end
    }

    /// The whole lines that a block stands on, without the last line end.
    pub fn lines(&self, block: usize) -> Range<usize> {
        let Range { start, end } = self.body(block);
        let before =
            self.solid[..start].trim_end_matches(|c| !LINE_ENDS.contains(&c) && c != '\u{feff}');
        let after = self.solid[end..]
            .split(LINE_ENDS)
            .next()
            .unwrap_or_default();
        before.len()..end + after.len()
    }

    /// What separates a sentence from the one before it in its block.
    pub fn space_before(&self, Place { block, sentence }: Place) -> Option<Range<usize>> {
        let [earlier, later] = self.sentences[block]
            .get(sentence.checked_sub(1)?..)?
            .first_chunk()?;
        (!earlier.is_empty() && !later.is_empty()).then_some(earlier.end..later.start)
    }

    /// The space that goes when a sentence does. A line end stays if it can.
    pub fn space_beside(&self, place: Place) -> Option<Range<usize>> {
        [place.sentence + 1, place.sentence]
            .into_iter()
            .filter_map(|sentence| self.space_before(Place { sentence, ..place }))
            .min_by_key(|space| self.text[space.clone()].contains(LINE_ENDS))
    }

    /// The blocks beside which one can go into a gap, the better first. Pictures or code may stand between them.
    pub fn hosts(&self, moved: usize, gap: usize) -> Vec<(usize, Side)> {
        let [above, below] = self.around(gap);
        let above = above.map(|host| (host, Side::After));
        let below = below.map(|host| (host, Side::Before));
        let mut hosts: Vec<_> = above.into_iter().chain(below).collect();
        hosts.sort_by_key(|&(host, side)| {
            let block = &self.outline.blocks[host];
            let leads_in =
                side == Side::After && (block.is_heading() || block.text().ends_with(':'));
            (leads_in, block.kind != self.kind(moved))
        });
        hosts
    }

    /// What stands before a block's first sentence on its line, such as a bullet, a number or an indent.
    pub(super) fn label(&self, block: usize) -> &str {
        let start = self.body(block).start;
        let [above, _] = self.around(block);
        let from = above.map_or(0, |above| self.body(above).end);
        let line = self.solid[from..start]
            .rsplit(LINE_ENDS)
            .next()
            .unwrap_or_default();
        self.text[start - line.len()..start].trim_start_matches('\u{feff}')
    }

    /// Whether another block stands on its first or last line.
    pub fn shares_a_line(&self, block: usize) -> bool {
        let lines = self.lines(block);
        let [above, _] = self.around(block);
        let [_, below] = self.around(block + 1);
        above.is_some_and(|above| self.body(above).end > lines.start)
            || below.is_some_and(|below| self.body(below).start < lines.end)
    }

    /// The nearest blocks that were found above and below a gap.
    pub(super) fn around(&self, gap: usize) -> [Option<usize>; 2] {
        [
            (0..gap).rfind(|&block| self.has(block)),
            (gap..self.sentences.len()).find(|&block| self.has(block)),
        ]
    }

    pub(super) fn has(&self, block: usize) -> bool {
        self.sentences[block].iter().any(|own| !own.is_empty())
    }

    pub(super) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.sentences.len()).filter(|&block| self.has(block))
    }

    pub(super) fn kind(&self, block: usize) -> BlockKind {
        self.outline.blocks[block].kind
    }
}

/// A space, or the mark of a quotation's line.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '>'
}

fn solid(text: &str, cores: &[&Core]) -> String {
    let mut solid = String::with_capacity(text.len());
    for Range { start, end } in enclosures(text) {
        let next = cores.partition_point(|core| core.bytes.end <= start);
        let holds_prose = cores.get(next).is_some_and(|core| core.bytes.start < end);
        // The page's name in a wiki link is no prose, though its other words are.
        if start >= solid.len() && (!holds_prose || text[start..].starts_with("[[")) {
            solid += &text[solid.len()..start];
            solid += &text[start..end].replace([' ', '\t', '\n', '\r', '|'], "_");
        }
    }
    let rest = &text[solid.len()..];
    solid + rest
}

/// Where a sentence starts, between the last word of the one before it and its own first found word.
fn start_of(text: &str, reached: usize, core: &Core) -> usize {
    let between = &text[reached..core.bytes.start];
    let without_chunk = |text: &str| text.trim_end_matches(|c: char| !c.is_whitespace()).len();
    let start = (0..core.spaces_before).fold(without_chunk(between), |start, _| {
        without_chunk(between[..start].trim_end())
    });
    let opening = match start {
        // The space is missing, so all but an opening mark is the earlier one's.
        0 if reached > 0 => {
            let closing = between.trim_end_matches(['“', '„', '(', '「', '¿', '¡']);
            &between[closing.len()..]
        }
        _ => between[start..].trim_start_matches(|c| is_blank(c) || "\u{feff}•|".contains(c)),
    };
    core.bytes.start - opening.len()
}

/// The part that is a sentence's own, of what stands between its last found word and the next sentence.
fn tail(rest: &str, ends_block: bool, ends_text: bool) -> &str {
    let own = match rest.split_once(LINE_ENDS) {
        Some((line, _)) if ends_block => line,
        Some(_) => match rest.rsplit_once(LINE_ENDS) {
            Some((lines, quote_marks)) if quote_marks.chars().all(is_blank) => lines,
            _ => rest,
        },
        // The next block is on the same line, after its number or in the next cell.
        None if ends_block && !ends_text && !rest.contains('|') => {
            rest.split(' ').next().unwrap_or(rest)
        }
        None => rest,
    };
    let in_cell = own.split('|').next().unwrap_or(own);
    // A backslash breaks the line.
    without_block_id(in_cell.trim_end())
        .trim_end_matches('\\')
        .trim_end()
}
