//! Moves to try in a file.

use fastrand::Rng;
use unshuffle_text::{Error, Outline, Place, Revision};

pub fn outline(name: &str, bytes: &[u8]) -> Outline {
    Outline::parse(&unshuffle_formats::read(name, bytes).unwrap().text, None).unwrap()
}

pub fn revise(
    name: &str,
    bytes: &[u8],
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>, Error> {
    unshuffle_formats::revise(name, bytes, &outline(name, bytes), revisions, tracked)
}

/// The revised file as it is shown, or else the cause of the refusal.
pub fn outcome(revised: Result<Vec<u8>, Error>, show: impl Fn(&[u8]) -> String) -> String {
    match revised {
        Ok(file) => show(&file),
        Err(Error::CannotMove { cause, .. }) => format!("{cause:?}"),
        Err(error) => error.to_string(),
    }
}

pub fn sentence(from: [usize; 2], to: [usize; 2]) -> Revision {
    let [from, to] = [from, to].map(|[block, sentence]| Place { block, sentence });
    Revision::Sentence { from, to }
}

pub fn block(from: usize, to: usize) -> Revision {
    Revision::Block { from, to }
}

/// Tries some random moves, each after those that were made. Gives the moves made, and the refusals.
pub fn random(
    name: &str,
    file: &[u8],
    tracked: bool,
    rng: &mut Rng,
) -> (Vec<Revision>, Vec<Error>) {
    let original = outline(name, file);
    let mut made = Vec::new();
    let mut refusals = Vec::new();
    for _ in 0..4 {
        made.push(any_move(&original.revised(&made), rng));
        if let Err(refusal) = unshuffle_formats::revise(name, file, &original, &made, tracked) {
            made.pop();
            refusals.push(refusal);
        }
    }
    (made, refusals)
}

fn any_move(Outline { blocks, .. }: &Outline, rng: &mut Rng) -> Revision {
    let paragraphs: Vec<_> = (0..blocks.len())
        .filter(|&it| blocks[it].is_paragraph())
        .collect();
    let [from, to] = [(); 2].map(|()| paragraphs[rng.usize(..paragraphs.len())]);
    let length = |block: usize| blocks[block].sentences.len();
    match rng.usize(..3) {
        0 => block(from, to + rng.usize(..2)),
        _ => sentence(
            [from, rng.usize(..length(from))],
            [to, rng.usize(..=length(to))],
        ),
    }
}

/// Paragraphs of sentences from these patterns, in which `#` stands for a word that no other sentence has.
pub fn paragraphs(patterns: &[&str], rng: &mut Rng) -> Vec<String> {
    let mut words = ('a'..='z').map(|letter| format!("{letter}ove"));
    let mut paragraph = |_| {
        let sentences: Vec<_> = (0..rng.usize(1..4))
            .map(|_| patterns[rng.usize(..patterns.len())].replace('#', &words.next().unwrap()))
            .collect();
        sentences.join(" ")
    };
    (0..5).map(&mut paragraph).collect()
}

/// Each block that has sentences, on a line.
pub fn lines(outline: &Outline) -> String {
    let blocks = outline
        .blocks
        .iter()
        .filter(|block| !block.sentences.is_empty());
    blocks.map(|block| block.text() + "\n").collect()
}
