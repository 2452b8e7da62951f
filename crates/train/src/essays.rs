//! Essays to calibrate and measure Check on, and the slips that are made in them.

use anyhow::Result;
use fastrand::Rng;
use unshuffle_engine::{Finding, Report, Slip, training::check::stretches};
use unshuffle_text::{Document, Domain, Language, Outline, Piece, Place, Revision};

use crate::{
    corpus::{self, Corpus, Split},
    syllabus::Syllabus,
};

const WORDS: std::ops::RangeInclusive<usize> = 400..=1000;
const FEWEST_PARAGRAPHS: usize = 4;
/// The German articles are far longer than an essay, so their openings stand in.
const WORDS_OF_AN_OPENING: usize = 700;
/// A long article is checked in several stretches.
const WORDS_OF_A_LONG_ARTICLE: std::ops::RangeInclusive<usize> = 1500..=3000;
/// Made in each essay, one at a time.
const SLIPS: [(Slip, usize); 3] = [(Slip::Misplaced, 4), (Slip::Stray, 4), (Slip::Paragraph, 4)];

/// A note that needs none of the Deep Reader's pairs gets so many times the essays of one that does.
pub const WITHOUT_PAIRS: usize = 3;

/// German reads more slowly, and has fewer collections.
pub fn in_language(english_count: usize, language: Language) -> usize {
    english_count / Syllabus::of(language).essay_divisor
}

fn words(sentences: &[String]) -> usize {
    sentences
        .iter()
        .map(|sentence| sentence.split(' ').count())
        .sum()
}

/// From each collection in turn, the same on every run. A smaller sample is part of a larger one.
pub fn sample(
    corpus: &Corpus,
    language: Language,
    split: Split,
    count: usize,
) -> Result<Vec<Outline>> {
    let syllabus = Syllabus::of(language);
    let mut piles = Vec::new();
    for &name in syllabus.essays {
        let mut documents = corpus.load(name, split, language)?;
        Rng::with_seed(0).shuffle(&mut documents);
        let essay = move |mut document: Document| {
            let mut total = 0;
            document.paragraphs.retain(|sentences| {
                total += words(sentences);
                !syllabus.overlong_essays.contains(&name) || total <= WORDS_OF_AN_OPENING
            });
            let fits = document.paragraphs.len() >= FEWEST_PARAGRAPHS
                && WORDS.contains(&words(&document.paragraphs.concat()));
            Some(Outline::from(Document {
                title: None,
                ..document
            }))
            .filter(|it| fits && stretches(it).len() == 1)
        };
        piles.push(documents.into_iter().filter_map(essay));
    }
    Ok((0..count)
        .filter_map(|turn| piles[turn % syllabus.essays.len()].next())
        .collect())
}

/// Whole Wikipedia articles, the same on every run.
pub fn long_articles(
    corpus: &Corpus,
    language: Language,
    split: Split,
    count: usize,
) -> Result<Vec<Outline>> {
    let mut articles = corpus.load(corpus::articles(language, Domain::Mixture), split, language)?;
    articles
        .retain(|article| WORDS_OF_A_LONG_ARTICLE.contains(&words(&article.paragraphs.concat())));
    Rng::with_seed(0).shuffle(&mut articles);
    Ok(articles
        .into_iter()
        .take(count)
        .map(Outline::from)
        .collect())
}

/// An essay with one piece out of place.
pub struct Slipped<'a> {
    pub slip: Slip,
    pub outline: Outline,
    piece: Piece,
    original: &'a Outline,
}

impl<'a> Slipped<'a> {
    /// Every move of the kind is as likely. Fewer slips are the first of more.
    pub fn many(original: &'a Outline, slip: Slip, seed: u64) -> impl Iterator<Item = Self> {
        const ATTEMPTS: usize = 2000;
        let mut rng = Rng::with_seed(seed ^ (slip as u64) << 32);
        let blocks = &original.blocks;
        let places = move |extra: usize| {
            let own = |(block, length)| {
                (0..length + extra).map(move |sentence| Place { block, sentence })
            };
            blocks
                .iter()
                .map(|block| block.sentences.len())
                .enumerate()
                .flat_map(own)
                .collect::<Vec<_>>()
        };
        let sentences = places(0);
        let gaps = places(1);
        (0..ATTEMPTS).filter_map(move |_| {
            let from = *rng.choice(&sentences)?;
            let to = *rng.choice(&gaps)?;
            let company = blocks[from.block].sentences.len() - 1;
            let revision = match slip {
                Slip::Misplaced if from.block == to.block && company > 1 => {
                    Revision::Sentence { from, to }
                }
                Slip::Stray if from.block != to.block && company > 0 => {
                    Revision::Sentence { from, to }
                }
                Slip::Paragraph => Revision::Block {
                    from: rng.usize(..blocks.len()),
                    to: rng.usize(..=blocks.len()),
                },
                _ => return None,
            };
            let outline = original.revised(&[revision]);
            (outline != *original).then(|| Self {
                slip,
                outline,
                piece: revision.landing(),
                original,
            })
        })
    }

    pub fn is_undone_by(&self, revision: Revision) -> bool {
        // Most moves are of another piece, and copying the essay for each would take long.
        revision.piece().block().abs_diff(self.piece.block()) <= 1
            && self.outline.revised(&[revision]) == *self.original
    }

    pub fn is_about(&self, piece: Piece) -> bool {
        piece == self.piece
    }
}

/// What Check made of an essay with a slip.
pub struct Trial<'a> {
    pub slipped: Slipped<'a>,
    pub report: Report,
}

impl Trial<'_> {
    /// Whatever the kind of the slip that was made.
    pub fn findings_of(&self, slip: Slip) -> impl Iterator<Item = &Finding> + Clone {
        self.report
            .findings
            .iter()
            .filter(move |finding| finding.slip == slip)
    }
}

/// What Check made of an essay as it was written, and with a few slips of each kind.
pub struct Outcome<'a> {
    pub untouched: Report,
    pub trials: Vec<Trial<'a>>,
}

pub fn try_slips(
    essay: &Outline,
    seed: u64,
    check: impl Fn(&Outline) -> Result<Report>,
) -> Result<Outcome<'_>> {
    let untouched = check(essay)?;
    let mut trials = Vec::new();
    for (slip, count) in SLIPS {
        for slipped in Slipped::many(essay, slip, seed).take(count) {
            let report = check(&slipped.outline)?;
            trials.push(Trial { slipped, report });
        }
    }
    Ok(Outcome { untouched, trials })
}
