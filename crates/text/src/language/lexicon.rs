//! The words that trained models read. Other words would be another input than the shipped weights were fitted to.

use super::profile::{Profile, Words};
use crate::Language;

/// A language's function words.
pub struct Lexicon {
    function_words: Words,
}

impl Lexicon {
    pub(super) const fn new(function_words: &'static str) -> Self {
        Self {
            function_words: Words::new(function_words),
        }
    }

    /// Those of a language.
    pub fn of(language: Language) -> &'static Self {
        &Profile::of(language).lexicon
    }

    /// Takes a lower-case word.
    pub fn is_function_word(&self, word: &str) -> bool {
        self.function_words.contains(word)
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_words_are_those_that_the_models_were_trained_with() {
        for (language, checksum) in [
            (Language::English, 0x2ebd_8d6c),
            (Language::German, 0xa5b6_37fa),
        ] {
            let words = Lexicon::of(language)
                .function_words
                .iter()
                .collect::<Vec<_>>()
                .join(" ");
            assert_eq!(
                Sha256::digest(words)[..4],
                u32::to_be_bytes(checksum),
                "retrain the {language} models"
            );
        }
    }
}
