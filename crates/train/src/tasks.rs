//! The ordering tasks that the two readers are calibrated and measured on.

use anyhow::Result;
use unshuffle_engine::{
    Cut, Domain, Language,
    results::{Collection, TestSet},
};

use crate::{
    corpus::{self, Corpus, Split},
    excerpt::{Excerpt, problems},
    paragraphs,
};

/// The Reader's.
pub fn all(language: Language) -> Vec<TestSet> {
    let sentences = [
        TestSet::NewsOpenings,
        TestSet::WikipediaOpenings,
        TestSet::NewsSentences,
        TestSet::WikipediaSentences,
    ];
    match language {
        Language::English => {
            let articles = [TestSet::FiveParts, TestSet::FiveSentences]
                .into_iter()
                .flat_map(|task| language.domains().iter().copied().map(task));
            articles
                .chain([
                    TestSet::NipsAbstracts,
                    TestSet::AclAbstracts,
                    TestSet::Stories,
                ])
                .chain(sentences)
                .chain([TestSet::ProseSentences])
                .collect()
        }
        Language::German => [TestSet::FiveParts(Domain::Mixture)]
            .into_iter()
            .chain(sentences)
            .collect(),
    }
}

/// Each task with its number of texts: so many for the everyday ones, and an eighth of that for the rest.
pub fn for_deep(language: Language, texts: usize) -> Vec<(TestSet, usize)> {
    let mut everyday = vec![TestSet::ProseParagraphs, TestSet::WikipediaParagraphs];
    if language == Language::English {
        everyday.extend([
            TestSet::Stories,
            TestSet::NipsAbstracts,
            TestSet::Recipes,
            TestSet::Dialogues,
        ]);
    }
    let is_mixture = |task: &TestSet| !matches!(task, TestSet::FiveParts(kind) | TestSet::FiveSentences(kind) if *kind != Domain::Mixture);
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
    let paragraphs = |collection| {
        paragraphs::load(
            corpus,
            collection,
            language,
            split,
            paragraphs::FOR_ORDERING,
            1000,
        )
    };
    let (name, excerpt) = match task {
        TestSet::ProseParagraphs => return paragraphs(Collection::Prose),
        TestSet::WikipediaParagraphs => return paragraphs(Collection::Wikipedia),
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
        TestSet::ProseSentences => ("prose", Excerpt::SENTENCE_WINDOW),
    };
    let documents = corpus.load(name, split, language)?;
    // The German articles are few but very long, so each gives several windows.
    let rounds = if (language, task) == (Language::German, TestSet::WikipediaSentences) {
        5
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
    pub fn new(
        posterior: &unshuffle_engine::search::Posterior,
        order: &[usize],
        places: &[usize],
    ) -> Self {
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
