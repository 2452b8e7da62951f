//! The project's corpus: a folder of `NAME.SPLIT.jsonl`.

use std::path::PathBuf;

use anyhow::Result;
use unshuffle_text::{Document, Domain, Language};

use crate::{documents::Documents, syllabus::Syllabus};

/// The part of a collection to learn from, to tune on, or to measure on.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Split {
    Train,
    Dev,
    Test,
}

/// Where the collections lie.
#[derive(Clone, clap::Args)]
pub struct Corpus {
    /// The folder with the corpus's NAME.SPLIT.jsonl files
    #[arg(id = "corpus", long = "corpus", value_name = "DIR")]
    pub folder: PathBuf,
}

/// The collection of a domain's articles. A domain that the language lacks gets the mixture.
pub fn articles(language: Language, domain: Domain) -> &'static str {
    let collections = Syllabus::of(language).articles;
    collections.get(domain as usize).unwrap_or(&collections[0])
}

/// The collection of news stories.
pub fn news(language: Language) -> &'static str {
    Syllabus::of(language).news
}

impl Corpus {
    /// These collections' documents, to be read when they are needed.
    pub fn documents(&self, names: &[&str], split: Split, language: Language) -> Documents {
        Documents::new(names.iter().map(|name| self.file(name, split)), language)
    }

    /// Where one split of a collection lies.
    pub fn file(&self, name: &str, split: Split) -> PathBuf {
        let split = ["train", "dev", "test"][split as usize];
        self.folder.join(format!("{name}.{split}.jsonl"))
    }

    /// All the documents of one collection.
    pub fn load(&self, name: &str, split: Split, language: Language) -> Result<Vec<Document>> {
        self.documents(&[name], split, language).load()
    }

    /// All the training text of a language.
    pub fn everything(&self, language: Language) -> Documents {
        let names = Syllabus::of(language).training_text.concat();
        self.documents(&names, Split::Train, language)
    }
}
