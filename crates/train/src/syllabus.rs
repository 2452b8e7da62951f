//! What each language is trained, calibrated and measured on: one table a language.

use unshuffle_results::TestSet;
use unshuffle_text::{Domain, Language};

use crate::examples::reader::{Course, english_courses, german_courses};

/// A language's collections in the corpus, its tasks and its recipes.
pub struct Syllabus {
    /// Wikipedia articles: a collection for each of the language's domains, in their order.
    pub articles: &'static [&'static str],
    pub news: &'static str,
    /// Books and other edited prose.
    pub prose: &'static str,
    /// All the text that word vectors and vocabularies learn from, in groups.
    pub training_text: &'static [&'static [&'static str]],
    /// The collections that stand in for essays when Check is calibrated and measured.
    pub essays: &'static [&'static str],
    /// Those of the `essays` whose documents are far longer than one, so that their openings stand in.
    pub overlong_essays: &'static [&'static str],
    /// A count of essays is divided by this, where a language reads slowly or has few collections.
    pub essay_divisor: usize,
    /// The Reader's tasks on whole articles. Each is set once for each domain.
    pub article_tasks: &'static [fn(Domain) -> TestSet],
    /// The Reader's other tasks.
    pub sentence_tasks: &'static [TestSet],
    /// The tasks that the Deep Reader is chiefly meant for.
    pub everyday_tasks: &'static [TestSet],
    /// How many windows of sentences each article gives.
    pub windows_an_article: usize,
    /// The mix of problems that the Reader is trained on.
    pub reader_courses: fn() -> Vec<Course>,
    pub lstm_vectors: LstmVectors,
}

/// How the LSTM's word vectors are made. The second paper prescribes it for each language.
pub enum LstmVectors {
    /// GloVe, on all the training text.
    Glove,
    /// CBOW, on the articles alone.
    Cbow,
}

const ENGLISH_ARTICLES: &[&str] = &[
    "wiki-mixture",
    "wiki-people",
    "wiki-films",
    "wiki-settlements",
];
/// These have a training split only.
pub const BACKGROUND: &[&str] = &["background-en-1", "background-en-2"];

static ENGLISH: Syllabus = Syllabus {
    articles: ENGLISH_ARTICLES,
    news: "news-en",
    prose: "prose",
    training_text: &[
        ENGLISH_ARTICLES,
        BACKGROUND,
        &["news-en", "abstracts", "nips", "stories", "prose"],
    ],
    essays: &["wiki-mixture", "news-en", "essays-en"],
    overlong_essays: &[],
    essay_divisor: 1,
    article_tasks: &[TestSet::FiveParts, TestSet::FiveSentences],
    sentence_tasks: &[
        TestSet::NipsAbstracts,
        TestSet::AclAbstracts,
        TestSet::Stories,
        TestSet::NewsOpenings,
        TestSet::WikipediaOpenings,
        TestSet::NewsSentences,
        TestSet::WikipediaSentences,
        TestSet::ProseSentences,
    ],
    everyday_tasks: &[
        TestSet::ProseParagraphs,
        TestSet::WikipediaParagraphs,
        TestSet::Stories,
        TestSet::NipsAbstracts,
        TestSet::Recipes,
        TestSet::Dialogues,
    ],
    windows_an_article: 1,
    reader_courses: english_courses,
    lstm_vectors: LstmVectors::Glove,
};

static GERMAN: Syllabus = Syllabus {
    articles: &["wiki-de"],
    news: "news-de",
    prose: "prose-de",
    training_text: &[&["wiki-de", "news-de"]],
    essays: &["wiki-de", "news-de"],
    overlong_essays: &["wiki-de"],
    essay_divisor: 2,
    article_tasks: &[TestSet::FiveParts],
    sentence_tasks: &[
        TestSet::NewsOpenings,
        TestSet::WikipediaOpenings,
        TestSet::NewsSentences,
        TestSet::WikipediaSentences,
    ],
    everyday_tasks: &[TestSet::ProseParagraphs, TestSet::WikipediaParagraphs],
    // The articles are few but very long.
    windows_an_article: 5,
    reader_courses: german_courses,
    lstm_vectors: LstmVectors::Cbow,
};

impl Syllabus {
    /// The language's table.
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &ENGLISH,
            Language::German => &GERMAN,
        }
    }
}
