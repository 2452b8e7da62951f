//! Sentences that are too like an earlier one.

use ndarray::{Array2, Axis};

use super::{
    Note, Sighting,
    meanings::{FEWEST_TERMS, Meanings, SCALE, cosines},
};
use crate::check::clues::clues;

/// A pair is held against so many of its rivals. One alone may be the same point for a third time.
const RIVALS: usize = 3;
/// Three in four of the rewordings in the training essays are this like their sentence.
const USUAL_COSINE: f32 = 0.65;

clues! {
    /// Of a sentence beside the earlier one that is most like it.
    pub struct RepeatClues {
        constant: f32,
        /// The cosine of their embeddings.
        meaning: f32,
        /// How far that is under [`USUAL_COSINE`]. Two sentences may stand out from the rest, and yet only share a topic.
        shortfall: f32,
        /// Their cosine once what all the sentences share is taken away.
        own_meaning: f32,
        /// The mean cosine of the other sentences that are most like either.
        rivals: f32,
        /// The mean of every sentence's best cosine. Some texts circle their topic throughout.
        typical: f32,
        /// Their cosine as bags of terms.
        terms: f32,
        /// Each word's likeness to its best match in the other, for the sentence that is covered less.
        coverage: f32,
        /// It has a number, or a name, that the earlier one lacks.
        adds_number: f32,
        adds_name: f32,
        /// How far their lengths differ, as a log-ratio.
        imbalance: f32,
        /// Neighbours are alike anyway, since one goes on from the other.
        same_paragraph: f32,
        adjacent: f32,
        /// A topic sentence or a conclusion takes up the introduction, as essays are taught to.
        takes_up_opening: f32,
    }
}

impl Meanings {
    /// One for each sentence that is long enough, and has such a one before it.
    pub fn repeats(&self) -> Vec<Sighting<RepeatClues>> {
        let Self { stretch, .. } = self;
        let count = stretch.sentences.len();
        let long: Vec<_> = (0..count)
            .filter(|&at| self.count_terms(at..at + 1) >= FEWEST_TERMS)
            .collect();
        let meaning = cosines(self.embeddings.clone());
        let centre = self.embeddings.sum_axis(Axis(0)) / count as f32;
        let own_meaning = cosines(&self.embeddings - centre);
        let terms = cosines(self.terms.clone());
        let typical = best_of_each_row(&meaning);

        let sighting = |(rank, &sentence): (usize, &usize)| {
            let likeness = |other: &usize| meaning[[sentence, *other]];
            let before = long[..rank].iter().copied();
            let earlier = before.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
            let pair = [sentence, earlier];

            let others = long.iter().filter(|other| !pair.contains(other));
            let mut rivals: Vec<_> = others
                .map(|&other| likeness(&other).max(meaning[[earlier, other]]))
                .collect();
            rivals.sort_by(|a, b| b.total_cmp(a));

            let [text, earlier_text] = pair.map(|at| &*stretch.sentences[at]);
            let [words, earlier_words] = pair.map(|at| &self.word_vectors[at]);
            let adds = |is_of_kind: fn(char) -> bool| {
                // The first word has a capital anyway.
                let words = text.split(|it: char| !it.is_alphanumeric()).skip(1);
                let mut of_kind = words.filter(|word| word.starts_with(is_of_kind));
                f32::from(of_kind.any(|word| !earlier_text.contains(word)))
            };
            let [place, earlier_place] = pair.map(|at| stretch.places[at]);
            let clues = RepeatClues {
                constant: 1.0,
                meaning: SCALE * meaning[pair],
                shortfall: SCALE * (USUAL_COSINE - meaning[pair]).max(0.0),
                own_meaning: SCALE * own_meaning[pair],
                rivals: SCALE * rivals.iter().take(RIVALS).sum::<f32>() / RIVALS as f32,
                typical: SCALE * typical,
                terms: SCALE * terms[pair],
                coverage: SCALE * coverage(words, earlier_words),
                adds_number: adds(char::is_numeric),
                adds_name: adds(char::is_uppercase),
                imbalance: (text.len() as f32 / earlier_text.len() as f32).ln().abs(),
                same_paragraph: (place.block == earlier_place.block).into(),
                adjacent: (sentence == earlier + 1).into(),
                takes_up_opening: self.takes_up_opening(sentence, earlier).into(),
            };
            let note = Note::Repeat {
                sentence: place,
                earlier: earlier_place,
            };
            Some((note, clues))
        };
        long.iter().enumerate().filter_map(sighting).collect()
    }

    fn takes_up_opening(&self, sentence: usize, earlier: usize) -> bool {
        let [opening, .., closing] = &self.stretch.paragraphs[..] else {
            return false;
        };
        let sums_up = closing.contains(&sentence) || self.stretch.opens_paragraph(sentence);
        sums_up && opening.contains(&earlier)
    }
}

/// The mean of each row's greatest cosine.
fn best_of_each_row(cosines: &Array2<f32>) -> f32 {
    let best = cosines.fold_axis(Axis(1), 0.0, |most: &f32, &it| most.max(it));
    best.mean().unwrap_or(0.0)
}

/// Takes `[word, dimension]` of each sentence.
fn coverage(one: &Array2<f32>, other: &Array2<f32>) -> f32 {
    let cosines = one.dot(&other.t());
    best_of_each_row(&cosines).min(best_of_each_row(&cosines.reversed_axes()))
}
