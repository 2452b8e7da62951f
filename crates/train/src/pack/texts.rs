//! The texts that the Deep Reader's pairs are drawn from, in the mix that it is meant to serve.

use anyhow::Result;
use fastrand::Rng;
use strum::VariantArray;
use unshuffle_engine::{Library, training::deep::Encoder};
use unshuffle_text::{Cut, Document, Language, plain};

use crate::{
    corpus::{Corpus, Split},
    excerpt::Excerpt,
    folder::ModelFolder,
    paragraphs, tasks,
};

const DEV_TEXTS_A_TASK: usize = 250;

/// Some fragments in their true order.
pub struct Text {
    /// Each as its pieces: twice the piece's number, plus 1 if its word is capitalised.
    pub fragments: Vec<Vec<u16>>,
    pub course: u8,
    /// Of its whole course, among the pairs that are drawn.
    pub share: u8,
    pub is_glossed: bool,
}

/// A share of the pairs, a collection, and the excerpts that the pairs come from.
type Course = (u8, &'static str, Language, Excerpt);

fn courses() -> Vec<Course> {
    use Excerpt::{Opening, Paragraph, Whole, Window};
    use Language::{English, German};
    let paragraph = || Paragraph(3..=9);
    // A draft has joins between paragraphs too.
    let passage = || Window(Cut::SINGLE_SENTENCES, 8..=20);
    vec![
        (12, "prose", English, paragraph()),
        (12, "wiki-mixture", English, paragraph()),
        (9, "background-en-1", English, paragraph()),
        (9, "background-en-2", English, paragraph()),
        (1, "wiki-mixture", English, Window(Cut::Paragraphs, 3..=6)),
        (2, "wiki-mixture", English, passage()),
        (5, "news-en", English, passage()),
        (1, "essays-en", English, passage()),
        (9, "stories", English, Whole),
        (3, "nips", English, Whole),
        (5, "abstracts", English, Whole),
        (5, "steps-en", English, Whole),
        (4, "dialogues-en", English, Whole),
        (1, "essays-en", English, paragraph()),
        (2, "news-en", English, Opening(2..=4)),
        (7, "prose-de", German, paragraph()),
        (12, "wiki-de", German, paragraph()),
        (1, "news-de", German, Opening(2..=4)),
    ]
}

fn encode(fragments: &[String], encoder: &Encoder) -> Vec<Vec<u16>> {
    let pieces = |fragment: &String| {
        let pieces = encoder.side(&plain(fragment)).pieces.into_iter();
        pieces
            .map(|(piece, capitalised)| 2 * piece as u16 + u16::from(capitalised))
            .collect()
    };
    fragments.iter().map(pieces).collect()
}

/// Every paragraph that fits, or else one excerpt of each document.
fn excerpts(documents: Vec<Document>, excerpt: &Excerpt, rng: &mut Rng) -> Vec<Vec<String>> {
    let mut all: Vec<_> = match excerpt {
        Excerpt::Paragraph(sizes) => {
            let paragraphs = documents
                .into_iter()
                .flat_map(|document| document.paragraphs);
            paragraphs
                .filter(|sentences| sizes.contains(&sentences.len()))
                .collect()
        }
        _ => documents
            .iter()
            .filter_map(|document| excerpt.take(document, rng))
            .collect(),
    };
    rng.shuffle(&mut all);
    all
}

/// Up to so many pieces. The courses take turns by their shares, so any beginning of the list is as well mixed.
pub fn for_training(
    corpus: &Corpus,
    library: &Library<ModelFolder>,
    most_pieces: usize,
    seed: u64,
) -> Result<Vec<Text>> {
    struct Pile {
        unused: Vec<Vec<String>>,
        encoder: Encoder,
        pieces_taken: usize,
    }
    let mut rng = Rng::with_seed(seed);
    let courses = courses();
    let mut piles = Vec::new();
    for (_, collection, language, excerpt) in &courses {
        piles.push(Pile {
            unused: excerpts(
                corpus.load(collection, Split::Train, *language)?,
                excerpt,
                &mut rng,
            ),
            encoder: library.deep_encoder(*language)?,
            pieces_taken: 0,
        });
    }

    let mut texts = Vec::new();
    while piles.iter().map(|pile| pile.pieces_taken).sum::<usize>() < most_pieces {
        let open = (0..)
            .zip(&courses)
            .zip(&mut piles)
            .filter(|(_, pile)| !pile.unused.is_empty());
        let due =
            open.min_by_key(|((_, (share, ..)), pile)| pile.pieces_taken / usize::from(*share));
        let Some(((course, &(share, _, language, _)), pile)) = due else {
            break;
        };
        let fragments = encode(&pile.unused.pop().unwrap_or_default(), &pile.encoder);
        pile.pieces_taken += fragments.iter().map(Vec::len).sum::<usize>();
        texts.push(Text {
            fragments,
            course,
            share,
            is_glossed: language.is_glossed(),
        });
    }
    Ok(texts)
}

/// Whole development paragraphs, of both kinds and each language.
pub fn for_choosing(corpus: &Corpus, library: &Library<ModelFolder>) -> Result<Vec<Text>> {
    let mut texts = Vec::new();
    for &language in Language::VARIANTS {
        let encoder = library.deep_encoder(language)?;
        for (course, task) in (0..).zip(paragraphs::TASKS) {
            let sample = tasks::sample(corpus, task, language, Split::Dev, DEV_TEXTS_A_TASK)?;
            texts.extend(sample.iter().map(|fragments| Text {
                fragments: encode(fragments, &encoder),
                course,
                share: 1,
                is_glossed: language.is_glossed(),
            }));
        }
    }
    Rng::with_seed(0).shuffle(&mut texts);
    Ok(texts)
}
