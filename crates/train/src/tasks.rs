//! The ordering tasks that the two readers are calibrated and measured on.

use anyhow::Result;
use unshuffle_results::TestSet;
use unshuffle_text::{Cut, Domain, Language};

use crate::{
    corpus::{self, Corpus, Split},
    excerpt::{Excerpt, problems},
    paragraphs,
    syllabus::Syllabus,
};

/// The Reader's tasks.
pub fn all(language: Language) -> Vec<TestSet> {
    let syllabus = Syllabus::of(language);
    let mut tasks = Vec::new();
    for task in syllabus.article_tasks {
        tasks.extend(language.domains().iter().copied().map(task));
    }
    tasks.extend(syllabus.sentence_tasks);
    tasks
}

/// Each task with its number of texts: so many for the everyday ones, and an eighth of that for the rest.
pub fn for_deep(language: Language, texts: usize) -> Vec<(TestSet, usize)> {
    let everyday = Syllabus::of(language).everyday_tasks;
    let is_mixture = |task: &TestSet| match *task {
        TestSet::FiveParts(domain) | TestSet::FiveSentences(domain) => domain == Domain::Mixture,
        _ => true,
    };
    let others = all(language)
        .into_iter()
        .filter(|task| is_mixture(task) && !everyday.contains(task));
    everyday
        .iter()
        .map(|&task| (task, texts))
        .chain(others.map(|task| (task, texts.div_ceil(8))))
        .collect()
}

/// At most so many problems, the same on every run. A smaller sample is part of a larger one.
pub fn sample(
    corpus: &Corpus,
    task: TestSet,
    language: Language,
    split: Split,
    most: usize,
) -> Result<Vec<Vec<String>>> {
    let mut problems = load(corpus, task, language, split)?;
    fastrand::Rng::with_seed(0).shuffle(&mut problems);
    problems.truncate(most);
    Ok(problems)
}

/// Each problem's fragments, in their true order.
pub fn load(
    corpus: &Corpus,
    task: TestSet,
    language: Language,
    split: Split,
) -> Result<Vec<Vec<String>>> {
    let paragraphs = |collection| paragraphs::load(corpus, collection, language, split);
    let (name, excerpt) = match task {
        TestSet::ProseParagraphs => return paragraphs(Syllabus::of(language).prose),
        TestSet::WikipediaParagraphs => {
            return paragraphs(corpus::articles(language, Domain::Mixture));
        }
        TestSet::Recipes => ("steps-en", Excerpt::Whole),
        TestSet::Dialogues => ("dialogues-en", Excerpt::Whole),
        TestSet::FiveParts(domain) => (
            corpus::articles(language, domain),
            Excerpt::Article(Cut::FIVE_PARTS),
        ),
        TestSet::FiveSentences(domain) => (
            corpus::articles(language, domain),
            Excerpt::Article(Cut::FIVE_SENTENCES),
        ),
        TestSet::NipsAbstracts => ("nips", Excerpt::Whole),
        TestSet::AclAbstracts => ("abstracts", Excerpt::Whole),
        TestSet::Stories => ("stories", Excerpt::Whole),
        TestSet::NewsSentences => (corpus::news(language), Excerpt::SENTENCE_WINDOW),
        TestSet::WikipediaSentences => (
            corpus::articles(language, Domain::Mixture),
            Excerpt::SENTENCE_WINDOW,
        ),
        TestSet::NewsOpenings => (corpus::news(language), Excerpt::FIRST_SENTENCES),
        TestSet::WikipediaOpenings => (
            corpus::articles(language, Domain::Mixture),
            Excerpt::FIRST_SENTENCES,
        ),
        TestSet::ProseSentences => (Syllabus::of(language).prose, Excerpt::SENTENCE_WINDOW),
    };
    let documents = corpus.load(name, split, language)?;
    let rounds = if task == TestSet::WikipediaSentences {
        Syllabus::of(language).windows_an_article
    } else {
        1
    };
    Ok(problems(&vec![documents; rounds].concat(), &excerpt))
}

/// For the whole order and for each of its joins: the probability claimed, and whether it was right.
pub struct Claims {
    pub order: (f32, bool),
    pub joins: Vec<(f32, bool)>,
}

impl Claims {
    /// `places` holds the true place of the fragment at each place of the order.
    pub fn new(posterior: &unshuffle_engine::Posterior, order: &[usize], places: &[usize]) -> Self {
        let joins = posterior
            .joins_along(order)
            .into_iter()
            .zip(places.array_windows().map(|[from, to]| from + 1 == *to));
        Self {
            order: (posterior.order, places.is_sorted()),
            joins: joins.collect(),
        }
    }
}
