//! Tells a text's language by its commonest words. A detection library's tables would not fit the page's first load.

use rustc_hash::FxHashSet;

use super::profile::{Profile, Words};
use crate::Language;
use strum::VariantArray;

/// Enough words to settle the question, however long the text is.
const EVIDENCE: usize = 200;

/// Common in the Romance, Germanic and Slavic languages, Finnish, Turkish or Indonesian, and rare in those with models.
static FOREIGN: Words = Words::new(
    "le la les un une et est il elle ils de que qui dans pour pas sur au aux avec ce ne nous vous je sont ses sa l qu
     el los las y en del por con una se su para lo fue pero muy di che gli della nel non si sono e da os um uma em
     com ao het een van niet op te zijn dat voor ik ze zij hij naar ook aan bij uit werd och att det som av og til af
     ikke inte har jag jeg var na nie jest z w ja ei oli ve bir bu dan yang ini itu az egy",
);

/// The first words of a text, as they were written.
pub(crate) struct Sample<'a>(Vec<&'a str>);

impl<'a> Sample<'a> {
    /// Takes the words to go by from these texts.
    pub fn of(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let words = texts
            .into_iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
        Self(
            words
                .filter(|word| !word.is_empty())
                .take(EVIDENCE)
                .collect(),
        )
    }

    /// The earlier language wins a tie.
    pub fn nearest_language(&self) -> Language {
        let misses = |&language: &Language| {
            let Profile {
                lexicon, letters, ..
            } = Profile::of(language);
            let words = self.0.iter().map(|word| word.to_lowercase());
            words
                .filter(|word| !lexicon.is_function_word(word) && !word.contains(*letters))
                .count()
        };
        Language::VARIANTS
            .iter()
            .copied()
            .min_by_key(misses)
            .unwrap_or_default()
    }

    /// It takes signs of another language, since a list or a short reply has few signs of its own.
    pub fn is_foreign_to(&self, language: Language) -> bool {
        let Profile {
            lexicon, letters, ..
        } = Profile::of(language);
        let mut seen = FxHashSet::default();
        let mut own = 0;
        let mut foreign = 0;
        for (index, written) in self.0.iter().enumerate() {
            let word = written.to_lowercase();
            let opens_a_name = self
                .0
                .get(index + 1)
                .is_some_and(|next| is_capitalised(next));
            if lexicon.is_function_word(&word) {
                // Short words are shared by chance, as `a`, `in` and `du` are.
                own += if seen.insert(word.clone()) {
                    word.len().min(3)
                } else {
                    0
                };
                continue;
            }
            let weight = if FOREIGN.contains(&word) {
                if opens_a_name { 0 } else { 3 }
            } else if is_capitalised(written) {
                0
            } else if word
                .contains(|c: char| c.is_alphabetic() && !c.is_ascii() && !letters.contains(&c))
            {
                2
            } else {
                usize::from(word.ends_with(['a', 'i', 'o']))
            };
            if weight > 0 && seen.insert(word) {
                foreign += weight;
            }
        }
        (foreign >= 6 && foreign > own) || (self.is_in_another_script() && own < 4)
    }

    fn is_in_another_script(&self) -> bool {
        let letters = || {
            self.0
                .iter()
                .flat_map(|word| word.chars())
                .filter(|c| c.is_alphabetic())
        };
        // Greek is the first script after the Latin blocks.
        2 * letters().filter(|&c| c >= '\u{370}').count() > letters().count()
    }
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}
