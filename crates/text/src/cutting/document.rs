//! A text as paragraphs of sentences, and the ways to cut it into fragments.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::{
    Article, Error, FileFault, Language, Outline, Result, files::format::is_latex,
    limits::MAX_TEXT_BYTES,
};

/// What a fragment is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    /// m sentences a fragment; the last takes what remains.
    Sentences(NonZeroUsize),
    Paragraphs,
    /// k parts with as nearly the same number of words as whole sentences allow.
    Parts(NonZeroUsize),
}

impl Cut {
    pub const SINGLE_SENTENCES: Self = Self::sentences(1);
    /// Douglass and Tran's k = 5.
    pub const FIVE_PARTS: Self = Self::parts(5);
    /// Douglass and Tran's m = 5.
    pub const FIVE_SENTENCES: Self = Self::sentences(5);

    /// A size of 0 counts as 1.
    pub const fn sentences(m: usize) -> Self {
        Self::Sentences(at_least_one(m))
    }

    /// A size of 0 counts as 1.
    pub const fn parts(k: usize) -> Self {
        Self::Parts(at_least_one(k))
    }
}

const fn at_least_one(size: usize) -> NonZeroUsize {
    NonZeroUsize::MIN.saturating_add(size.saturating_sub(1))
}

/// A text as paragraphs, each a list of sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: Option<String>,
    pub language: Language,
    pub source: Option<Article>,
    pub paragraphs: Vec<Vec<String>>,
}

impl Document {
    /// Reads a text as it was pasted or saved. Without a language, it detects one.
    pub fn parse(text: &str, language: Option<Language>) -> Result<Self> {
        Outline::parse(text, language).map(Self::from)
    }

    /// Reads a line of JSON Lines: an object with `text`, or with `sentences` that are already
    /// split. Its own `lang` goes before the one given here, and its `title` before one in the text.
    pub fn from_json(line: &str, language: Option<Language>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Record {
            text: Option<String>,
            #[serde(alias = "fragments")]
            sentences: Option<Vec<String>>,
            lang: Option<Language>,
            /// Ignored unless it is a string.
            #[serde(default)]
            title: serde_json::Value,
        }

        let record: Record =
            serde_json::from_str(line).map_err(|error| Error::BadRecord(error.to_string()))?;
        let language = record.lang.or(language);
        let title = record.title.as_str().map(String::from);
        match (record.sentences, record.text) {
            (Some(sentences), _) => {
                let language = language
                    .unwrap_or_else(|| Language::detect(sentences.iter().map(String::as_str)));
                Ok(Self {
                    title,
                    language,
                    source: None,
                    paragraphs: vec![sentences],
                })
            }
            (None, Some(text)) => {
                let parsed = Self::parse(&text, language)?;
                Ok(Self {
                    title: title.or(parsed.title),
                    ..parsed
                })
            }
            (None, None) => Err(Error::BadRecord(
                "it has neither \"text\" nor \"sentences\"".into(),
            )),
        }
    }

    /// Of all paragraphs, in order.
    pub fn sentences(&self) -> Vec<&str> {
        self.paragraphs
            .iter()
            .flatten()
            .map(String::as_str)
            .collect()
    }

    /// How many fragments a cut makes, without making them.
    pub fn count(&self, cut: Cut) -> usize {
        match cut {
            Cut::Paragraphs => self.paragraphs.len(),
            Cut::Sentences(m) => self
                .paragraphs
                .iter()
                .map(Vec::len)
                .sum::<usize>()
                .div_ceil(m.get()),
            Cut::Parts(k) => k.get(),
        }
    }

    /// The fragments in their true order.
    pub fn cut(&self, cut: Cut) -> Result<Vec<String>> {
        let sentences = self.sentences();
        let count = sentences.len();
        Ok(match cut {
            Cut::Paragraphs => self
                .paragraphs
                .iter()
                .map(|paragraph| paragraph.join(" "))
                .collect(),
            Cut::Sentences(m) => sentences
                .chunks(m.get())
                .map(|chunk| chunk.join(" "))
                .collect(),
            Cut::Parts(k) if k.get() > count => {
                return Err(Error::TooFewSentences {
                    parts: k.get(),
                    sentences: count,
                });
            }
            Cut::Parts(k) => equal_parts(&sentences, k.get()),
        })
    }
}

pub(crate) fn check_text(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        Err(Error::TextTooLong)
    } else if text.contains('\0') {
        Err(Error::NotText)
    } else if is_latex(text) {
        Err(FileFault::Latex.into())
    } else {
        Ok(())
    }
}

/// Each part ends at the sentence boundary nearest to its share of the words. Counting sentences
/// instead would leave a remainder, and where that went would give the order away.
fn equal_parts(sentences: &[&str], count: usize) -> Vec<String> {
    let mut words_before = vec![0];
    for sentence in sentences {
        words_before
            .push(words_before[words_before.len() - 1] + sentence.split(' ').count() as u64);
    }
    let total = words_before[sentences.len()];
    let mut start = 0;
    let part = |number: usize| {
        let miss = |boundary: usize| {
            (words_before[boundary] * count as u64).abs_diff(total * number as u64)
        };
        // Each later part needs a sentence too.
        let latest = sentences.len() - (count - number);
        let end = (start + 1..latest)
            .find(|&end| miss(end) <= miss(end + 1))
            .unwrap_or(latest);
        sentences[std::mem::replace(&mut start, end)..end].join(" ")
    };
    (1..=count).map(part).collect()
}
