//! An endless stream of encoded problems for the Reader, in the mix that it is meant to serve.

use std::{io::Write, rc::Rc};

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::Serialize;
use unshuffle_engine::{
    Cut, Document, Language,
    models::{
        self,
        reader::{encoding::Encoding, pieces::Tokenizer},
    },
};

use super::draw::{Mix, Pile};
use crate::{
    corpus::{BACKGROUND, Corpus, Split},
    excerpt::Excerpt,
};

/// Longer problems cost more than they teach.
const MOST_FRAGMENTS: usize = 16;

/// Fragments are in their true order; the network cannot see it.
#[derive(Serialize)]
struct Example<'a> {
    task: &'a str,
    /// For a pair of sentences: whether they are neighbours.
    neighbours: Option<bool>,
    #[serde(flatten)]
    encoding: Encoding,
}

enum Problem {
    Order(Excerpt),
    /// Modaresi et al.'s pairs: the first sentence with the second, or with the last.
    NewsPair,
}

/// A group of collections, and its problems with their names and shares of the stream.
type Course = (&'static [&'static str], Vec<(&'static str, u32, Problem)>);

fn courses(language: Language) -> Vec<Course> {
    use Excerpt::{Article, EvenSentences, Opening, Whole, Window};
    use Problem::{NewsPair, Order};
    let parts = |share| ("parts", share, Order(Article(Cut::FIVE_PARTS)));
    let even = |share| ("parts", share, Order(EvenSentences));
    let fives = |share| ("fives", share, Order(Article(Cut::FIVE_SENTENCES)));
    let paragraphs = |share| ("paragraphs", share, Order(Window(Cut::Paragraphs, 3..=7)));
    let window = |name, share| (name, share, Order(Excerpt::SENTENCE_WINDOW));
    let opening = |share| ("openings", share, Order(Opening(3..=10)));
    match language {
        Language::English => vec![
            (
                &["wiki-mixture"],
                vec![
                    parts(25),
                    even(10),
                    fives(6),
                    paragraphs(8),
                    window("wikipedia", 50),
                    opening(20),
                ],
            ),
            (
                BACKGROUND,
                vec![
                    parts(25),
                    even(10),
                    fives(6),
                    window("wikipedia", 110),
                    opening(30),
                ],
            ),
            (
                &["wiki-people"],
                vec![
                    parts(25),
                    even(8),
                    fives(5),
                    window("wikipedia", 20),
                    opening(10),
                ],
            ),
            (
                &["wiki-films"],
                vec![parts(20), even(5), fives(5), window("wikipedia", 5)],
            ),
            (&["wiki-settlements"], vec![parts(22), even(5), fives(5)]),
            (
                &["news-en"],
                vec![
                    window("news", 130),
                    opening(55),
                    paragraphs(5),
                    ("pairs", 200, NewsPair),
                ],
            ),
            (&["prose"], vec![window("prose", 130), opening(30)]),
            (&["abstracts"], vec![("abstracts", 70, Order(Whole))]),
            (&["nips"], vec![("nips", 55, Order(Whole))]),
            (&["stories"], vec![("stories", 400, Order(Whole))]),
        ],
        Language::German => vec![
            (
                &["wiki-de"],
                vec![
                    parts(15),
                    even(5),
                    paragraphs(20),
                    window("wikipedia", 250),
                    opening(50),
                ],
            ),
            (
                &["news-de"],
                vec![
                    window("news", 160),
                    opening(130),
                    paragraphs(10),
                    ("pairs", 400, NewsPair),
                ],
            ),
        ],
    }
}

impl Problem {
    /// The fragments, and for a pair whether they are neighbours.
    fn take(&self, document: &Document, rng: &mut Rng) -> Option<(Vec<String>, Option<bool>)> {
        match self {
            Problem::Order(excerpt) => Some((
                excerpt
                    .take(document, rng)
                    .filter(|fragments| fragments.len() <= MOST_FRAGMENTS)?,
                None,
            )),
            Problem::NewsPair => {
                let models::Opening {
                    first,
                    second,
                    last,
                } = models::Opening::of(document)?;
                let neighbours = rng.u8(0..3) > 0;
                Some((
                    vec![
                        first.to_owned(),
                        if neighbours { second } else { last }.to_owned(),
                    ],
                    Some(neighbours),
                ))
            }
        }
    }
}

/// Writes one example a line until the reader of `out` closes it.
pub fn stream(
    corpus: &Corpus,
    split: Split,
    language: Language,
    tokenizer: &Tokenizer,
    seed: u64,
    mut out: impl Write,
) -> Result<()> {
    let mut mix = Mix::default();
    for (names, problems) in courses(language)
        .into_iter()
        .filter(|(names, _)| split == Split::Train || *names != BACKGROUND)
    {
        let documents: Rc<[_]> = corpus.documents(names, split, language).load()?.into();
        for (task, share, problem) in problems {
            mix.add(share, (task, problem, Pile::new(documents.clone())));
        }
    }
    let mut rng = Rng::with_seed(seed);
    loop {
        let (task, problem, pile) = mix.pick(&mut rng);
        let (fragments, neighbours) = pile
            .draw(&mut rng, |document, rng| problem.take(document, rng))
            .with_context(|| format!("no document is long enough for {task}"))?;
        let example = Example {
            task,
            neighbours,
            encoding: Encoding::new(&fragments, tokenizer, language),
        };
        if writeln!(out, "{}", serde_json::to_string(&example)?).is_err() {
            return Ok(());
        }
    }
}
