use ndarray::{Array1, Array2, Axis};

use super::{
    Model, Progress, position,
    terms::{TermCounts, Terms},
};
use crate::{Damage, Ledger, Result, Scores, models::store, support::math::log_softmax};
use unshuffle_text::{Language, Lexicon, words};

const TERMS: usize = 5000;

/// Multinomial naive Bayes over the commonest unigrams and bigrams without stop words (Douglass
/// and Tran, §4.4). Its classes are places in a text or, for guessing the domain, domains.
pub struct Bayes {
    language: Language,
    terms: Terms,
    /// `[term, class]`: ln P(term | class)
    likelihoods: Array2<f32>,
}

fn for_each_term(text: &str, language: Language, mut visit: impl FnMut(&str)) {
    let lexicon = Lexicon::of(language);
    // The word before and a space, then this word too.
    let mut bigram = String::new();
    for word in words(text).filter(|word| !lexicon.is_function_word(word)) {
        visit(&word);
        if !bigram.is_empty() {
            bigram.push_str(&word);
            visit(&bigram);
            bigram.clear();
        }
        bigram.extend([&word, " "]);
    }
}

impl Bayes {
    /// Takes texts with their classes, which count as equally likely.
    pub fn fit<'a>(
        examples: impl Iterator<Item = (&'a str, usize)> + Clone,
        language: Language,
    ) -> Self {
        let mut tally = TermCounts::default();
        examples
            .clone()
            .for_each(|(text, _)| for_each_term(text, language, |term| tally.add(term)));
        let terms = tally.commonest(TERMS);
        let classes = examples
            .clone()
            .map(|(_, class)| class + 1)
            .max()
            .unwrap_or(1);

        // Laplace smoothing.
        let mut counts = Array2::<f32>::ones((terms.list.len(), classes));
        for (text, class) in examples {
            for_each_term(text, language, |term| {
                terms
                    .index(term)
                    .into_iter()
                    .for_each(|term| counts[[term, class]] += 1.0)
            });
        }
        Self {
            language,
            terms,
            likelihoods: (&counts / &counts.sum_axis(Axis(0))).mapv(f32::ln),
        }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .lines("terms", &self.terms.list)
            .floats("likelihoods", &self.likelihoods)
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], language: Language) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let model = Self {
            language,
            terms: Terms::new(file.lines("terms")?),
            likelihoods: file.floats("likelihoods")?,
        };
        Damage::unless(
            model.terms.list.len() == model.likelihoods.nrows(),
            "its terms and weights differ in number",
        )?;
        Ok(model)
    }

    /// ln P(class | text) for each class.
    pub fn log_posterior(&self, text: &str) -> Array1<f32> {
        let mut sums = Array1::zeros(self.likelihoods.ncols());
        for_each_term(text, self.language, |term| {
            if let Some(term) = self.terms.index(term) {
                sums += &self.likelihoods.row(term);
            }
        });
        log_softmax(sums.view_mut());
        sums
    }
}

impl Model for Bayes {
    /// A row for each known term, with ln P(term | place). The result is ln P(place | fragment).
    fn ledger(&self, [fragment, _]: [&str; 2]) -> Result<Ledger> {
        let mut rows = Vec::new();
        for_each_term(fragment, self.language, |term| {
            let likelihoods = self
                .terms
                .index(term)
                .map(|index| self.likelihoods.row(index).to_vec());
            rows.extend(likelihoods.map(|row| (term.to_owned(), row)));
        });
        Ok(Ledger {
            rows,
            result: self.log_posterior(fragment).to_vec(),
        })
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let rows: Vec<_> = fragments
            .iter()
            .map(|fragment| self.log_posterior(fragment))
            .collect();
        Ok(position::stretch(&Array2::from_shape_fn(
            (rows.len(), self.likelihoods.ncols()),
            |(row, place)| rows[row][place],
        )))
    }
}
