//! What a sentence brings along wherever it stands, for Check to tell where it fits.

use super::{phrases::Form, rules, text::ParsedText, word::TaggedWord};
use crate::Language;

/// What one fragment names, and what it takes for granted.
#[derive(Clone, Default)]
pub struct Traits {
    /// Its content words and numbers: each in lower case, and its root.
    pub terms: Vec<(String, String)>,
    /// The stems of the nouns that it brings in with "a", that it treats as known with "the" or "this", and of all.
    pub introduces: Vec<String>,
    pub assumes: Vec<String>,
    pub nouns: Vec<String>,
    /// Whether it needs something before it, as "However" and "these" do.
    pub leans_back: bool,
    /// The words that stand for something outside it, and the stem of the last of them.
    pub pointing_out: Option<(String, String)>,
    /// The first that it names.
    pub year: Option<u16>,
}

/// The traits of each fragment.
pub fn traits(fragments: &[impl AsRef<str>], language: Language) -> Vec<Traits> {
    let mut all = vec![Traits::default(); fragments.len()];
    let text = ParsedText::read(fragments.iter().map(AsRef::as_ref), language);
    // Backwards, so that a fragment's first sentence has the last word.
    for sentence in text.sentences.iter().rev() {
        let terms = sentence
            .words
            .iter()
            .filter(|word| word.is_open() || word.is_number());
        let own = &mut all[sentence.fragment];
        own.terms
            .extend(terms.map(|word| (word.key.clone(), word.root.clone())));
        for phrase in sentence.nouns() {
            let stem = || sentence.head(phrase).stem.clone();
            own.nouns.push(stem());
            match phrase.form {
                Form::Indefinite => own.introduces.push(stem()),
                Form::Definite | Form::Demonstrative => own.assumes.push(stem()),
                _ => {}
            }
        }
        own.leans_back = rules::leans_back(sentence);
        own.pointing_out = rules::pointing_out(sentence).map(|words| {
            let stem = sentence.words[words.end - 1].stem.clone();
            (text.quote(&sentence.span(words)), stem)
        });
        own.year = sentence
            .words
            .iter()
            .find_map(TaggedWord::year)
            .or(own.year);
    }
    all
}
