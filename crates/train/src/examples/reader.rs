//! An endless stream of encoded problems for the Reader, in the mix that it is meant to serve.

use std::{io::Write, rc::Rc};

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::Serialize;
use unshuffle_engine::{
    Opening,
    training::reader::{encoding::Encoding, pieces::Tokenizer},
};
use unshuffle_text::{Cut, Document, Language};

use super::draw::{Mix, Pile};
use crate::{
    corpus::{Corpus, Split},
    excerpt::Excerpt,
    syllabus::{BACKGROUND, Syllabus},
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

/// What is made of a document.
enum ProblemKind {
    Order(Excerpt),
    /// Modaresi et al.'s pairs: the first sentence with the second, or with the last.
    NewsPair,
}

/// A group of collections, and the problems that are made of them.
pub struct Course {
    collections: &'static [&'static str],
    exercises: Vec<Exercise>,
}

/// One kind of problem in the stream.
struct Exercise {
    task: &'static str,
    /// Its weight among all exercises.
    share: u32,
    problem: ProblemKind,
}

fn ordering(task: &'static str, share: u32, excerpt: Excerpt) -> Exercise {
    Exercise {
        task,
        share,
        problem: ProblemKind::Order(excerpt),
    }
}

fn parts(share: u32) -> Exercise {
    ordering("parts", share, Excerpt::Article(Cut::FIVE_PARTS))
}

fn even(share: u32) -> Exercise {
    ordering("parts", share, Excerpt::EvenSentences)
}

fn fives(share: u32) -> Exercise {
    ordering("fives", share, Excerpt::Article(Cut::FIVE_SENTENCES))
}

fn paragraphs(share: u32) -> Exercise {
    ordering("paragraphs", share, Excerpt::Window(Cut::Paragraphs, 3..=7))
}

fn window(name: &'static str, share: u32) -> Exercise {
    ordering(name, share, Excerpt::SENTENCE_WINDOW)
}

fn opening(share: u32) -> Exercise {
    ordering("openings", share, Excerpt::Opening(3..=10))
}

fn whole(name: &'static str, share: u32) -> Exercise {
    ordering(name, share, Excerpt::Whole)
}

fn pairs(share: u32) -> Exercise {
    Exercise {
        task: "pairs",
        share,
        problem: ProblemKind::NewsPair,
    }
}

/// What the English Reader is trained on.
pub fn english_courses() -> Vec<Course> {
    vec![
        Course {
            collections: &["wiki-mixture"],
            exercises: vec![
                parts(25),
                even(10),
                fives(6),
                paragraphs(8),
                window("wikipedia", 50),
                opening(20),
            ],
        },
        Course {
            collections: BACKGROUND,
            exercises: vec![
                parts(25),
                even(10),
                fives(6),
                window("wikipedia", 110),
                opening(30),
            ],
        },
        Course {
            collections: &["wiki-people"],
            exercises: vec![
                parts(25),
                even(8),
                fives(5),
                window("wikipedia", 20),
                opening(10),
            ],
        },
        Course {
            collections: &["wiki-films"],
            exercises: vec![parts(20), even(5), fives(5), window("wikipedia", 5)],
        },
        Course {
            collections: &["wiki-settlements"],
            exercises: vec![parts(22), even(5), fives(5)],
        },
        Course {
            collections: &["news-en"],
            exercises: vec![window("news", 130), opening(55), paragraphs(5), pairs(200)],
        },
        Course {
            collections: &["prose"],
            exercises: vec![window("prose", 130), opening(30)],
        },
        Course {
            collections: &["abstracts"],
            exercises: vec![whole("abstracts", 70)],
        },
        Course {
            collections: &["nips"],
            exercises: vec![whole("nips", 55)],
        },
        Course {
            collections: &["stories"],
            exercises: vec![whole("stories", 400)],
        },
    ]
}

/// What the German Reader is trained on.
pub fn german_courses() -> Vec<Course> {
    vec![
        Course {
            collections: &["wiki-de"],
            exercises: vec![
                parts(15),
                even(5),
                paragraphs(20),
                window("wikipedia", 250),
                opening(50),
            ],
        },
        Course {
            collections: &["news-de"],
            exercises: vec![
                window("news", 160),
                opening(130),
                paragraphs(10),
                pairs(400),
            ],
        },
    ]
}

impl ProblemKind {
    /// The fragments, and for a pair whether they are neighbours.
    fn take(&self, document: &Document, rng: &mut Rng) -> Option<(Vec<String>, Option<bool>)> {
        match self {
            ProblemKind::Order(excerpt) => Some((
                excerpt
                    .take(document, rng)
                    .filter(|fragments| fragments.len() <= MOST_FRAGMENTS)?,
                None,
            )),
            ProblemKind::NewsPair => {
                let Opening {
                    first,
                    second,
                    last,
                } = Opening::of(document)?;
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
    for course in (Syllabus::of(language).reader_courses)() {
        if split != Split::Train && course.collections == BACKGROUND {
            continue;
        }
        let documents = corpus.documents(course.collections, split, language);
        let documents: Rc<[_]> = documents.load()?.into();
        for Exercise {
            task,
            share,
            problem,
        } in course.exercises
        {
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
