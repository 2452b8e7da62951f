//! The ordering tasks that the Reader is calibrated and measured on.

use anyhow::Result;
use unshuffle_engine::{Cut, Domain, Language, results::Task};

use crate::{
    corpus::{self, Corpus, Split},
    excerpt::{Excerpt, problems},
};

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

/// Each problem's fragments, in their true order.
pub fn load(corpus: &Corpus, task: Task, language: Language, split: Split) -> Result<Vec<Vec<String>>> {
    let (name, excerpt) = match task {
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
