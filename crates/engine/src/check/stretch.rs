//! The stretches that a draft is checked in, and the prose of one as a run of sentences.

use std::ops::Range;

use unshuffle_text::{
    Block, Error, Language, Outline, Piece, Place, Result, Revision, ends_like_a_sentence,
    limits::{self, MAX_CARDS, MAX_DRAFT_SENTENCES, MIN_CARDS},
    plain,
};

/// A stretch holds about so many words, sentences and blocks at most. An essay of 1,000 words is one.
const STRETCH: [usize; 3] = [1200, 80, 64];
/// A line without a full stop that is shorter is a name, a date or an unmarked heading.
const FEWEST_UNPUNCTUATED_WORDS: usize = 12;
/// What stands under these is in no order of sense.
const REFERENCES: [&str; 9] = [
    "references",
    "bibliography",
    "works cited",
    "sources",
    "footnotes",
    "literatur",
    "literaturverzeichnis",
    "quellen",
    "quellenverzeichnis",
];

/// Cuts a draft, unless it is past a limit.
pub fn parse_draft(text: &str, language: Option<Language>) -> Result<Outline> {
    limits::check_lines(text)?;
    let outline = Outline::parse(text, language)?;
    check_size(&outline)?;
    Ok(outline)
}

/// Refuses at once what cannot be checked, or would take too long.
pub fn check_size(outline: &Outline) -> Result<()> {
    let prose = || outline.blocks.iter().filter(|block| !block.is_heading());
    let sentences = prose().map(|block| block.sentences.len()).sum();
    if sentences < MIN_CARDS {
        return Err(Error::TooFewCards(sentences));
    }
    if sentences > MAX_DRAFT_SENTENCES {
        return Err(Error::TooManySentences(sentences));
    }
    // A paragraph is read as cards, so the limit on cards holds for each.
    match prose().find(|block| block.sentences.len() > MAX_CARDS) {
        Some(paragraph) => Err(Error::LongParagraph {
            opening: paragraph.sentences[0]
                .split(' ')
                .take(6)
                .collect::<Vec<_>>()
                .join(" "),
            sentences: paragraph.sentences.len(),
        }),
        None => Ok(()),
    }
}

/// Runs of blocks that are each checked on their own, so that time grows with the length and not its square.
pub fn stretches(outline: &Outline) -> Vec<Range<usize>> {
    let opens_references = |block: &Block| {
        block.sentences.len() == 1
            && REFERENCES.contains(
                &block.sentences[0]
                    .trim_end_matches(':')
                    .to_lowercase()
                    .as_str(),
            )
    };
    let mut runs = Vec::<Range<usize>>::new();
    let mut is_prose = true;
    // Before any prose, such a line is a title.
    let body = outline
        .blocks
        .iter()
        .position(|block| block.is_paragraph() && !opens_references(block))
        .unwrap_or(0);
    for (index, block) in outline.blocks.iter().enumerate() {
        is_prose = index <= body || (!opens_references(block) && (is_prose || block.is_heading()));
        match runs.last_mut() {
            Some(run) if is_prose && run.end == index => run.end += 1,
            _ => runs.extend(is_prose.then_some(index..index + 1)),
        }
    }
    runs.into_iter()
        .flat_map(|run| even_parts(&outline.blocks, run))
        .collect()
}

fn even_parts(blocks: &[Block], run: Range<usize>) -> Vec<Range<usize>> {
    let load = |block: &Block| {
        let words = block
            .sentences
            .iter()
            .map(|sentence| sentence.split(' ').count())
            .sum();
        let shares = [words, block.sentences.len(), 1]
            .into_iter()
            .zip(STRETCH)
            .map(|(own, most)| own as f32 / most as f32);
        shares.fold(0.0, f32::max)
    };
    let total: f32 = blocks[run.clone()].iter().map(load).sum();
    let mut parts = Vec::<Range<usize>>::new();
    let mut filled = 0.0;
    for index in run {
        let own = load(&blocks[index]);
        match parts.last_mut() {
            Some(part) if total <= 1.0 || filled + own / 2.0 <= total / total.ceil() => {
                part.end = index + 1;
                filled += own;
            }
            _ => {
                parts.push(index..index + 1);
                filled = own;
            }
        }
    }
    parts
}

pub struct Stretch {
    pub language: Language,
    /// As models see them.
    pub sentences: Vec<String>,
    /// Each as its sentences. A text with one sentence a line counts as one paragraph.
    pub paragraphs: Vec<Range<usize>>,
    /// Of each sentence, in the outline.
    pub places: Vec<Place>,
}

impl Stretch {
    pub fn of(Outline { language, blocks }: &Outline) -> Self {
        let is_punctuated = |block: &Block| {
            block
                .sentences
                .iter()
                .any(|sentence| ends_like_a_sentence(sentence))
        };
        let has_stops = blocks.iter().any(is_punctuated);
        let is_prose = |block: &Block| {
            let is_long = || block.text().split(' ').count() >= FEWEST_UNPUNCTUATED_WORDS;
            block.is_paragraph() && (!has_stops || is_punctuated(block) || is_long())
        };
        let mut stretch = Self {
            language: *language,
            sentences: Vec::new(),
            paragraphs: Vec::new(),
            places: Vec::new(),
        };
        for (block, Block { sentences, .. }) in blocks
            .iter()
            .enumerate()
            .filter(|(_, block)| is_prose(block))
        {
            stretch
                .paragraphs
                .push(stretch.places.len()..stretch.places.len() + sentences.len());
            stretch
                .places
                .extend((0..sentences.len()).map(|sentence| Place { block, sentence }));
            stretch.sentences.extend(
                sentences
                    .iter()
                    .map(|sentence| plain(sentence).into_owned()),
            );
        }
        if stretch
            .paragraphs
            .iter()
            .all(|paragraph| paragraph.len() == 1)
        {
            stretch.paragraphs = std::iter::once(0..stretch.sentences.len()).collect();
        }
        stretch
    }

    pub fn opens_paragraph(&self, sentence: usize) -> bool {
        self.paragraphs
            .binary_search_by_key(&sentence, |members| members.start)
            .is_ok()
    }

    pub fn block_of(&self, paragraph: usize) -> usize {
        self.places[self.paragraphs[paragraph].start].block
    }

    /// Moves a sentence so that it stands where another of its paragraph does now.
    pub fn move_within(&self, from: usize, to: usize) -> Option<Revision> {
        let [from, to] = [from, to].map(|sentence| self.places[sentence]);
        match from.block == to.block {
            true => Piece::Sentence(from).moved_to(Piece::Sentence(to)),
            false => Piece::Block(from.block).moved_to(Piece::Block(to.block)),
        }
    }

    /// Each paragraph as one fragment.
    pub fn paragraph_texts(&self) -> Vec<String> {
        self.paragraphs
            .iter()
            .map(|members| self.sentences[members.clone()].join(" "))
            .collect()
    }
}
