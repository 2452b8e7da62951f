//! The bundled texts. A file holds a title, a kind, an empty line, and the paragraphs.

use std::sync::LazyLock;

use unshuffle_engine::{Cut, Document, Domain, Language, search::LONGEST_EXACT};

const FILES: &[(Language, &str)] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));
const FIRST_TITLE: &str = "Mary Anning";

pub struct Sample {
    pub title: &'static str,
    pub kind: &'static str,
    pub document: Document,
}

pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples: Vec<_> = FILES.iter().filter_map(|&(language, file)| Sample::read(file, language)).collect();
    samples.sort_by_key(|sample| sample.title != FIRST_TITLE);
    samples
});

impl Sample {
    fn read(file: &'static str, language: Language) -> Option<Self> {
        let (title, rest) = file.split_once('\n')?;
        let (kind, text) = rest.split_once('\n')?;
        let document = Document { title: Some(title.trim().to_owned()), ..Document::parse(text, Some(language)).ok()? };
        Some(Self { title: title.trim(), kind: kind.trim(), document })
    }

    pub fn matching(document: &Document) -> Option<&'static Self> {
        SAMPLES.iter().find(|sample| sample.document == *document)
    }

    pub fn in_language(language: Language) -> impl Iterator<Item = &'static Self> + Clone {
        SAMPLES.iter().filter(move |sample| sample.document.language == language)
    }

    /// The next sample in the same language, or the first if the document is none.
    pub fn after(document: &Document) -> &'static Self {
        let samples = Self::in_language(document.language);
        samples
            .clone()
            .skip_while(|sample| sample.document != *document)
            .skip(1)
            .chain(samples)
            .next()
            .unwrap_or(&SAMPLES[0])
    }

    /// For the kinds that have a domain. A life told as a story would be guessed to be a film's plot.
    pub fn domain(&self) -> Option<Domain> {
        match self.kind {
            "Biography" => Some(Domain::People),
            "Film" => Some(Domain::Films),
            _ => None,
        }
    }

    /// Sentences, unless they would make too many cards for a quick game.
    pub fn cut(&self) -> Cut {
        if self.document.sentences().len() > LONGEST_EXACT { Cut::FIVE_PARTS } else { Cut::SINGLE_SENTENCES }
    }
}
