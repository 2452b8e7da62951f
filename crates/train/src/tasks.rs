//! The ordering tasks that the two readers are calibrated and measured on.

use anyhow::Result;
use unshuffle_engine::{
    Cut, Domain, Language,
    results::{Collection, Task},
};

use crate::{
    corpus::{self, Corpus, Split},
    excerpt::{Excerpt, problems},
    paragraphs,
};

/// The Reader's.
pub fn all(language: Language) -> Vec<Task> {
    let sentences = [Task::NewsOpenings, Task::WikipediaOpenings, Task::NewsSentences, Task::WikipediaSentences];
    match language {
        Language::English => {
            let articles = [Task::FiveParts, Task::FiveSentences]
                .into_iter()
                .flat_map(|task| language.domains().iter().copied().map(task));
            articles
                .chain([Task::NipsAbstracts, Task::AclAbstracts, Task::Stories])
                .chain(sentences)
                .chain([Task::ProseSentences])
                .collect()
        }
        Language::German => [Task::FiveParts(Domain::Mixture)].into_iter().chain(sentences).collect(),
    }
}

/// Each task with its number of texts: so many for the everyday ones, and an eighth of that for the rest.
pub fn for_deep(language: Language, texts: usize) -> Vec<(Task, usize)> {
    let mut everyday = vec![Task::ProseParagraphs, Task::WikipediaParagraphs];
    if language == Language::English {
        everyday.extend([Task::Stories, Task::NipsAbstracts, Task::Recipes, Task::Dialogues]);
    }
    let is_mixture =
        |task: &Task| !matches!(task, Task::FiveParts(kind) | Task::FiveSentences(kind) if *kind != Domain::Mixture);
    let others = all(language).into_iter().filter(|task| is_mixture(task) && !everyday.contains(task));
    everyday.iter().map(|&task| (task, texts)).chain(others.map(|task| (task, texts.div_ceil(8)))).collect()
}

/// At most so many problems, the same on every run. A smaller sample is part of a larger one.
pub fn sample(corpus: &Corpus, task: Task, language: Language, split: Split, most: usize) -> Result<Vec<Vec<String>>> {
    let mut problems = load(corpus, task, language, split)?;
    fastrand::Rng::with_seed(0).shuffle(&mut problems);
    problems.truncate(most);
    Ok(problems)
}

/// Each problem's fragments, in their true order.
pub fn load(corpus: &Corpus, task: Task, language: Language, split: Split) -> Result<Vec<Vec<String>>> {
    let paragraphs = |collection| paragraphs::load(corpus, collection, language, split, paragraphs::FOR_ORDERING, 1000);
    let (name, excerpt) = match task {
        Task::ProseParagraphs => return paragraphs(Collection::Prose),
        Task::WikipediaParagraphs => return paragraphs(Collection::Wikipedia),
        Task::Recipes => ("steps-en", Excerpt::Whole),
        Task::Dialogues => ("dialogues-en", Excerpt::Whole),
        Task::FiveParts(domain) => (corpus::articles(language, domain), Excerpt::Article(Cut::FIVE_PARTS)),
        Task::FiveSentences(domain) => (corpus::articles(language, domain), Excerpt::Article(Cut::FIVE_SENTENCES)),
        Task::NipsAbstracts => ("nips", Excerpt::Whole),
        Task::AclAbstracts => ("abstracts", Excerpt::Whole),
        Task::Stories => ("stories", Excerpt::Whole),
        Task::NewsSentences => (corpus::news(language), Excerpt::SENTENCE_WINDOW),
        Task::WikipediaSentences => (corpus::articles(language, Domain::Mixture), Excerpt::SENTENCE_WINDOW),
        Task::NewsOpenings => (corpus::news(language), Excerpt::FIRST_SENTENCES),
        Task::WikipediaOpenings => (corpus::articles(language, Domain::Mixture), Excerpt::FIRST_SENTENCES),
        Task::ProseSentences => ("prose", Excerpt::SENTENCE_WINDOW),
    };
    let documents = corpus.load(name, split, language)?;
    // The German articles are few but very long, so each gives several windows.
    let rounds = if (language, task) == (Language::German, Task::WikipediaSentences) { 5 } else { 1 };
    Ok(problems(&vec![documents; rounds].concat(), &excerpt))
}

/// For the whole order and for each of its joins: the probability claimed, and whether it was right.
pub struct Claims {
    pub order: (f32, bool),
    pub joins: Vec<(f32, bool)>,
}

impl Claims {
    /// `places` holds the true place of the fragment at each place of the order.
    pub fn new(posterior: &unshuffle_engine::search::Posterior, order: &[usize], places: &[usize]) -> Self {
        let joins =
            posterior.joins_along(order).into_iter().zip(places.array_windows().map(|[from, to]| from + 1 == *to));
        Self { order: (posterior.order, places.is_sorted()), joins: joins.collect() }
    }
}
