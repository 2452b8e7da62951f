//! The project's corpus: a folder of `NAME.SPLIT.jsonl`, and which collection teaches what.

use std::path::PathBuf;

use anyhow::Result;
use unshuffle_engine::{Document, Domain, Language};

use crate::documents::Documents;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Split {
    Train,
    Dev,
    Test,
}

#[derive(Clone, clap::Args)]
pub struct Corpus {
    /// The folder with the corpus's NAME.SPLIT.jsonl files
    #[arg(id = "corpus", long = "corpus", value_name = "DIR")]
    pub folder: PathBuf,
}

pub const ENGLISH_ARTICLES: &[&str] = &[
    "wiki-mixture",
    "wiki-people",
    "wiki-films",
    "wiki-settlements",
];
/// These have a training split only.
pub const BACKGROUND: &[&str] = &["background-en-1", "background-en-2"];

pub fn articles(language: Language, domain: Domain) -> &'static str {
    match language {
        Language::English => ENGLISH_ARTICLES[domain as usize],
        Language::German => "wiki-de",
    }
}

pub fn news(language: Language) -> &'static str {
    match language {
        Language::English => "news-en",
        Language::German => "news-de",
    }
}

impl Corpus {
    pub fn documents(&self, names: &[&str], split: Split, language: Language) -> Documents {
        let split = ["train", "dev", "test"][split as usize];
        Documents::new(
            names
                .iter()
                .map(|name| self.folder.join(format!("{name}.{split}.jsonl"))),
            language,
        )
    }

    pub fn load(&self, name: &str, split: Split, language: Language) -> Result<Vec<Document>> {
        self.documents(&[name], split, language).load()
    }

    /// All the training text of a language.
    pub fn everything(&self, language: Language) -> Documents {
        let names = match language {
            Language::English => [
                ENGLISH_ARTICLES,
                BACKGROUND,
                &["news-en", "abstracts", "nips", "stories", "prose"],
            ]
            .concat(),
            Language::German => vec!["wiki-de", "news-de"],
        };
        self.documents(&names, Split::Train, language)
    }
}
