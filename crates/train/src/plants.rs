//! The faults that are planted in sound essays, to fit and to measure Draft's notes.

use std::{collections::HashMap, sync::LazyLock};

use anyhow::Result;
use fastrand::Rng;
use unshuffle_engine::{Engine, ManifestEntry, Note};
use unshuffle_text::{
    Block, Outline, Piece, Place, Revision,
    cues::{Cue, Kind},
};

use crate::folder::ModelFolder;

/// A line a sentence: the start of its checksum, a tab, and the same in a language model's words.
const REWORDED: &str = include_str!("../data/reworded.tsv");
const FEWEST_WORDS: usize = 12;
/// A leaning sentence is sought among so many of an essay's.
const SENTENCES_SEARCHED: usize = 14;

/// An essay with one fault.
pub struct Planted {
    pub outline: Outline,
    /// A note about any of these has found it.
    pub pieces: Vec<Piece>,
}

impl Planted {
    pub fn is_found_by(&self, note: &Note) -> bool {
        let earlier = note.earlier().map(Piece::Sentence);
        [Some(note.piece()), earlier]
            .iter()
            .flatten()
            .all(|piece| self.pieces.contains(piece))
    }
}

fn is_long(text: &str) -> bool {
    text.split(' ').count() >= FEWEST_WORDS
}

/// A paragraph of the other text, put anywhere after the first.
pub fn digression(essay: &Outline, other: &Outline, seed: u64) -> Option<Planted> {
    let mut rng = Rng::with_seed(seed);
    let paragraphs: Vec<&Block> = other
        .blocks
        .iter()
        .filter(|block| is_long(&block.text()))
        .collect();
    let block = rng.usize(1..=essay.blocks.len());
    let mut outline = essay.clone();
    outline
        .blocks
        .insert(block, rng.choice(paragraphs)?.clone());
    Some(Planted {
        outline,
        pieces: vec![Piece::Block(block)],
    })
}

/// The sentence of an essay that is to be said again, and its key among the reworded ones.
pub fn sentence_to_repeat(essay: &Outline) -> Option<(Place, String)> {
    let last = essay.blocks.len() - 1;
    let long = essay
        .prose()
        .filter(|(place, text)| place.block < last && is_long(text));
    let keyed = long.map(|(place, text)| {
        (
            place,
            ManifestEntry::of(text.as_bytes()).sha256[..8].to_owned(),
        )
    });
    keyed.min_by(|a, b| a.1.cmp(&b.1))
}

/// That sentence in other words, anywhere after it. `None` if nobody has reworded it.
pub fn repeat(essay: &Outline, seed: u64) -> Option<Planted> {
    static BY_KEY: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        REWORDED
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .collect()
    });
    let (earlier, key) = sentence_to_repeat(essay)?;
    let reworded = (*BY_KEY.get(&*key)?).to_owned();
    let places = essay.prose().map(|(place, _)| place);
    let from_there_on: Vec<_> = places.skip_while(|&place| place != earlier).collect();
    let mut again = Rng::with_seed(seed).choice(from_there_on)?;
    again.sentence += 1;
    let mut outline = essay.clone();
    outline.blocks[again.block]
        .sentences
        .insert(again.sentence, reworded);
    Some(Planted {
        outline,
        pieces: [earlier, again].map(Piece::Sentence).into(),
    })
}

/// A sentence whose pronoun or "this" points to something newly brought in, moved above the sentence that brings it in.
pub fn dangling(
    essay: &Outline,
    engine: &Engine<ModelFolder>,
    seed: u64,
) -> Result<Option<Planted>> {
    let mut rng = Rng::with_seed(seed);
    let (places, sentences): (Vec<_>, Vec<_>) = essay.prose().unzip();
    let start = rng.usize(..=sentences.len().saturating_sub(SENTENCES_SEARCHED));
    let searched = &sentences[start..sentences.len().min(start + SENTENCES_SEARCHED)];
    let cues = engine.explain(searched, Some(essay.language))?.cues;
    let moved = |cue: &Cue| {
        let target = cue
            .points_to
            .as_ref()
            .filter(|_| matches!(cue.kind, Kind::Pronoun | Kind::Demonstrative))?;
        let noun = target.words.rsplit(' ').next()?.to_lowercase();
        let is_new = sentences[..start + target.fragment]
            .iter()
            .all(|it| !it.to_lowercase().contains(&noun));
        let [from, to] = [cue.fragment, target.fragment].map(|at| places[start + at]);
        is_new.then_some(Revision::Sentence { from, to })
    };
    let moves: Vec<_> = cues.iter().filter_map(moved).collect();
    Ok(rng.choice(moves).map(|revision| Planted {
        outline: essay.revised(&[revision]),
        pieces: vec![revision.landing()],
    }))
}

/// Two neighbours of one paragraph, the other way round.
pub fn swap(essay: &Outline, seed: u64) -> Option<Planted> {
    let seconds: Vec<_> = essay
        .prose()
        .map(|(place, _)| place)
        .filter(|it| it.sentence > 0)
        .collect();
    let from = Rng::with_seed(seed).choice(seconds)?;
    let to = Place {
        sentence: from.sentence - 1,
        ..from
    };
    Some(Planted {
        outline: essay.revised(&[Revision::Sentence { from, to }]),
        pieces: [from, to].map(Piece::Sentence).into(),
    })
}
