//! The bundled texts. A file holds a title, a kind, and then each paragraph after an empty line, a sentence a line.
//!
//! They come already cut, so that Play's first load holds no cutter, and no better cutter can change a sample's id.

use std::{collections::BTreeMap, sync::LazyLock};

use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::puzzle::Puzzle;
use unshuffle_engine::LONGEST_EXACT;
use unshuffle_text::{Cut, Document, Domain, Language};

const FILES: &[(Language, &str)] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));
const DIFFICULTIES: &str = include_str!("../samples/difficulty.json");
const FIRST_TITLE: &str = "Mary Anning";

/// What `unshuffle-train samples` measures.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Difficulties {
    /// Of the model files that measured them.
    pub checksum: String,
    /// By title.
    pub surprises: BTreeMap<String, f32>,
}

/// A text that comes with the page.
pub struct Sample {
    pub title: &'static str,
    pub kind: Kind,
    pub document: Document,
    /// How many bits the Deep Reader lacks of knowing the right order.
    surprise: f32,
}

/// What a sample is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum Kind {
    Biography,
    Film,
    Place,
    Science,
    Story,
    /// A reworded sample's old text. It is kept for its links, and offered nowhere.
    Retired,
}

/// How hard a sample is to order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let Difficulties { surprises, .. } = serde_json::from_str(DIFFICULTIES).unwrap_or_default();
    let read = |&(language, file): &(Language, &'static str)| {
        let lines: Vec<_> = file.lines().collect();
        let mut blocks = lines.split(|line| line.is_empty());
        let &[title, kind] = blocks.next()? else {
            return None;
        };
        let owned = |sentences: &[&str]| sentences.iter().copied().map(str::to_owned).collect();
        Some(Sample {
            title,
            kind: kind.parse().ok()?,
            document: Document {
                title: Some(title.to_owned()),
                language,
                source: None,
                paragraphs: blocks.map(owned).collect(),
            },
            surprise: surprises.get(title).copied().unwrap_or(0.0),
        })
    };
    let (first, others): (Vec<_>, Vec<_>) = FILES
        .iter()
        .filter_map(read)
        .partition(|sample| sample.title == FIRST_TITLE);
    first.into_iter().chain(others).collect()
});

impl Sample {
    /// Those that are offered, without the retired ones.
    pub fn in_language(language: Language) -> impl Iterator<Item = &'static Self> + Clone {
        SAMPLES.iter().filter(move |sample| {
            sample.document.language == language && sample.kind != Kind::Retired
        })
    }

    /// What a first visit plays.
    pub fn first(language: Language) -> &'static Self {
        Self::in_language(language).next().unwrap_or(&SAMPLES[0])
    }

    /// The sample that a document is, to the letter.
    pub fn matching(document: &Document) -> Option<&'static Self> {
        SAMPLES.iter().find(|sample| sample.document == *document)
    }

    pub(crate) fn with_id(id: [u8; 4]) -> Option<&'static Self> {
        SAMPLES.iter().find(|sample| sample.id() == id)
    }

    /// A hash of the sentences, so that a link can never open other words than it was made for.
    pub fn id(&self) -> [u8; 4] {
        let paragraphs: Vec<_> = self
            .document
            .paragraphs
            .iter()
            .map(|sentences| sentences.join("\t"))
            .collect();
        let hash = Sha256::digest(paragraphs.join("\n"));
        std::array::from_fn(|index| hash[index])
    }

    /// The next sample in the same language, or the first if the document is none.
    pub fn after(document: &Document) -> &'static Self {
        let mut later =
            Self::in_language(document.language).skip_while(|sample| sample.document != *document);
        later
            .nth(1)
            .unwrap_or_else(|| Self::first(document.language))
    }

    /// As a puzzle, in the sample's own cut.
    pub fn deal(&self, seed: u64) -> Puzzle {
        Puzzle::deal(self.document.clone(), self.cut(), seed).expect("the samples are playable")
    }

    /// Its third of the language's samples, by how much it surprises the Deep Reader.
    pub fn level(&self) -> Level {
        let peers = Self::in_language(self.document.language);
        let easier = peers
            .clone()
            .filter(|peer| peer.surprise < self.surprise)
            .count();
        Level::VARIANTS[(3 * easier / peers.count()).min(2)]
    }

    /// For the kinds that have a domain. A life told as a story would be guessed to be a film's plot.
    pub fn domain(&self) -> Option<Domain> {
        match self.kind {
            Kind::Biography => Some(Domain::People),
            Kind::Film => Some(Domain::Films),
            _ => None,
        }
    }

    /// Sentences, unless they would make too many cards for a quick game.
    pub fn cut(&self) -> Cut {
        if self.document.sentences().len() > LONGEST_EXACT {
            Cut::FIVE_PARTS
        } else {
            Cut::SINGLE_SENTENCES
        }
    }
}
