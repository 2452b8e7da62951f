//! Finds an outline's sentences in the text that they were cleaned from.
//!
//! A diff of their words tells where each stands. What lies between two, such as a citation or a closing mark, goes
//! with the one that it touches, and else with the earlier.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput, Token};

use crate::{
    Error, Result,
    text::{Kind, Outline, Piece, Place, Revision, normalised},
};

pub struct Spans<'a> {
    pub text: &'a str,
    outline: &'a Outline,
    /// For each block, the bytes of each sentence.
    sentences: Vec<Vec<Range<usize>>>,
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}');
    text.split(move |c| !is_letter(c))
        .filter(|word| !word.is_empty())
        .map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        })
}

/// Of each sentence: the bytes from the first word that is found to the last, and how many spaces come before that word.
fn cores(text: &str, sentences: &[&str]) -> Vec<Option<(Range<usize>, usize)>> {
    let written: Vec<_> = words(text).collect();
    let mut input = InternedInput::default();
    input.update_before(written.iter().map(|word| normalised(&text[word.clone()])));
    input.update_after(
        sentences
            .iter()
            .flat_map(|sentence| words(sentence).map(|word| sentence[word].to_owned())),
    );
    let diff = Diff::compute(Algorithm::Myers, &input);
    let mut kept = (0..written.len()).filter(|&word| !diff.is_removed(word as u32));

    let mut matches = (0..input.after.len()).map(|word| {
        if diff.is_added(word as u32) {
            None
        } else {
            kept.next()
        }
    });
    let core = |sentence: &&str| {
        let (starts, mut found): (Vec<_>, Vec<_>) = words(sentence)
            .filter_map(|word| Some((word.start, matches.next()??)))
            .unzip();
        draw_together(&mut found, &input.before);
        let bytes = written[*found.first()?].start..written[*found.last()?].end;
        Some((bytes, sentence[..starts[0]].matches(' ').count()))
    };
    sentences.iter().map(core).collect()
}

/// A sentence's first words may also open the caption above it, and its last may end the table below.
fn draw_together(found: &mut [usize], words: &[Token]) {
    for next in (1..found.len()).rev() {
        if words[found[next] - 1] == words[found[next - 1]] {
            found[next - 1] = found[next] - 1;
        }
    }
    for next in 1..found.len() {
        if words[found[next - 1] + 1] == words[found[next]] {
            found[next] = found[next - 1] + 1;
        }
    }
}

const LINE_ENDS: [char; 3] = ['\n', '\r', '\u{2029}'];

/// Where a sentence starts in what lies between the one before it and its own first found word.
fn start_in(between: &str, spaces: usize, follows_a_word: bool) -> usize {
    let without_chunk = |text: &'_ str| text.trim_end_matches(|c: char| !c.is_whitespace()).len();
    let start = (0..spaces).fold(without_chunk(between), |start, _| {
        without_chunk(between[..start].trim_end())
    });
    match start {
        0 if follows_a_word => between.len(),
        _ => {
            between.len()
                - between[start..]
                    .trim_start_matches(['\u{feff}', '>', '•', '|'])
                    .len()
        }
    }
}

/// Without the space at its end, and the marks that open a further line of a quotation.
fn trimmed(text: &str) -> &str {
    match text.rfind(LINE_ENDS) {
        Some(last)
            if text[last..]
                .trim_matches(|c: char| c.is_whitespace() || c == '>')
                .is_empty() =>
        {
            text[..last].trim_end()
        }
        _ => text.trim_end(),
    }
}

impl<'a> Spans<'a> {
    pub fn find(text: &'a str, outline: &'a Outline) -> Self {
        let all: Vec<_> = outline
            .blocks
            .iter()
            .flat_map(|block| &block.sentences)
            .map(String::as_str)
            .collect();
        let (mut flat, mut reached) = (Vec::new(), 0);
        for core in cores(text, &all) {
            flat.push(core.map_or(reached..reached, |(words, spaces)| {
                reached + start_in(&text[reached..words.start], spaces, reached > 0)..words.end
            }));
            reached = flat[flat.len() - 1].end;
        }

        let starts: Vec<_> = flat
            .iter()
            .skip(1)
            .map(|next| next.start)
            .chain([text.len()])
            .collect();
        let mut spans = flat.into_iter().zip(starts);
        let mut block = |count: usize| {
            let extend = |(number, (own, next)): (usize, (Range<usize>, usize))| {
                let rest = &text[own.end..next];
                let tail = match rest.find(LINE_ENDS) {
                    _ if number + 1 < count => trimmed(rest),
                    None if next < text.len() => rest.split(' ').next().unwrap_or(rest),
                    line => rest[..line.unwrap_or(rest.len())]
                        .split('|')
                        .next()
                        .unwrap_or(rest)
                        .trim_end(),
                };
                own.start..own.end + tail.len()
            };
            spans.by_ref().take(count).enumerate().map(extend).collect()
        };
        Self {
            text,
            outline,
            sentences: outline
                .blocks
                .iter()
                .map(|own| block(own.sentences.len()))
                .collect(),
        }
    }

    /// Fails unless all of the piece, and the sentence beside its new place, are in the text.
    pub fn check(&self, revision: Revision) -> Result<()> {
        let holds = |bytes: Range<usize>, piece| {
            let (written, cleaned) = (normalised(&self.text[bytes]), self.outline.text_of(piece));
            let mut letters = written.chars();
            !written.is_empty()
                && cleaned
                    .chars()
                    .filter(char::is_ascii_alphabetic)
                    .all(|c| letters.any(|own| own == c))
        };
        let is_found = match revision {
            Revision::Sentence { from, to } => {
                let host = Place {
                    sentence: to.sentence.saturating_sub(1),
                    ..to
                };
                self.has(to.block)
                    && !self.sentence(host).is_empty()
                    && holds(self.sentence(from), Piece::Sentence(from))
            }
            Revision::Block { from, .. } => {
                self.has(from) && holds(self.body(from), Piece::Block(from))
            }
        };
        if is_found {
            Ok(())
        } else {
            Err(self.refusal(revision))
        }
    }

    pub fn refusal(&self, revision: Revision) -> Error {
        const WORDS_QUOTED: usize = 6;
        let piece = self.outline.text_of(revision.piece());
        Error::CannotMove {
            cause: super::Obstacle::OutOfReach,
            words: piece
                .split(' ')
                .take(WORDS_QUOTED)
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    pub fn has(&self, block: usize) -> bool {
        self.sentences
            .get(block)
            .is_some_and(|sentences| sentences.iter().any(|own| !own.is_empty()))
    }

    pub fn present(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.sentences.len()).filter(|&block| self.has(block))
    }

    pub fn kind(&self, block: usize) -> Kind {
        self.outline.blocks[block].kind
    }

    pub fn sentence(&self, Place { block, sentence }: Place) -> Range<usize> {
        self.sentences[block][sentence].clone()
    }

    /// A block's sentences.
    pub fn body(&self, block: usize) -> Range<usize> {
        let sentences = &self.sentences[block];
        sentences[0].start..sentences[sentences.len() - 1].end
    }

    /// The same with its bullet, number or indent.
    pub fn block(&self, block: usize) -> Range<usize> {
        let (body, earlier) = (
            self.body(block),
            self.sentences[..block].iter().flatten().next_back(),
        );
        let line = self.text[..body.start]
            .trim_end_matches(|c| !LINE_ENDS.contains(&c) && c != '\u{feff}')
            .len();
        line.max(earlier.map_or(0, |earlier| earlier.end))..body.end
    }

    /// The byte at which a sentence goes into this gap: after the one before it, or else before the first.
    pub fn gap(&self, Place { block, sentence }: Place) -> usize {
        sentence
            .checked_sub(1)
            .map_or(self.body(block).start, |before| {
                self.sentences[block][before].end
            })
    }

    /// What separates a sentence from the one before it in its block.
    pub fn space_before(&self, Place { block, sentence }: Place) -> Option<Range<usize>> {
        let sentences = &self.sentences[block];
        Some(sentences.get(sentence.checked_sub(1)?)?.end..sentences.get(sentence)?.start)
    }

    /// The space that goes when a sentence does. A line end stays if it can.
    pub fn space_beside(&self, place: Place) -> Option<Range<usize>> {
        let sides = [place.sentence + 1, place.sentence]
            .map(|sentence| self.space_before(Place { sentence, ..place }));
        sides
            .into_iter()
            .flatten()
            .min_by_key(|space| self.text[space.clone()].contains(LINE_ENDS))
    }

    /// The block beside which another goes into this gap, and whether after it. A heading may have an underline, so
    /// nothing goes directly after one.
    pub fn anchor(&self, gap: usize) -> Option<(usize, bool)> {
        match self.present().rfind(|&block| block < gap) {
            Some(before) if self.kind(before) != Kind::Heading => Some((before, true)),
            _ => self
                .present()
                .find(|&block| block >= gap)
                .map(|after| (after, false)),
        }
    }
}
