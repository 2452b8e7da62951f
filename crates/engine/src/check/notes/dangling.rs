//! References to nothing: "this objection" before any objection.

use unshuffle_text::cues::{Pointer, Traits, traits};

use super::{Note, Sighting};
use crate::{
    Result,
    check::{clues::clues, joins, stretch::Stretch},
    models::{
        Deep,
        deep::Verdict,
        references::{Passage, Resolver},
    },
};

/// A sentence that follows its neighbour more firmly than this has what it needs, so the head is not asked.
const FIRM_JOIN: f32 = 0.5;

clues! {
    /// Of a sentence that points back.
    pub struct DanglingClues {
        constant: f32,
        /// The head's log-odds that what it points to was never said.
        missing: f32,
        /// Of the join that leads to it.
        strength: f32,
        /// The mean of all joins. Where the network cannot follow the writer at all, its doubts say little.
        flow: f32,
        opens_text: f32,
        opens_paragraph: f32,
        /// The rules, too, find words that point out of it.
        points_out: f32,
        /// The noun of "this objection" has come before; or it comes only later.
        noun_is_known: f32,
        noun_comes_later: f32,
        /// The log-odds that the next sentence belongs before it.
        next_is_earlier: f32,
    }
}

/// The sentences of a stretch that the head is to be asked about.
pub struct Doubts {
    /// As the network reads them, which is in English.
    english: Vec<String>,
    is_doubted: Vec<bool>,
}

impl Doubts {
    /// Takes the verdict on each sentence and its successor, and whether the stretch opens the draft.
    pub fn of(stretch: &Stretch, deep: &Deep, verdicts: &[Verdict], opens_draft: bool) -> Self {
        let is_loose = verdicts
            .iter()
            .map(|&verdict| joins::strength(verdict) < FIRM_JOIN);
        let mut is_doubted: Vec<_> = [true].into_iter().chain(is_loose).collect();
        if !opens_draft {
            // What its first paragraph leans on may stand in the stretch before.
            is_doubted[stretch.paragraphs[0].clone()].fill(false);
        }
        let english = |sentence: &String| deep.encoder.in_english(sentence).into_owned();
        Self {
            english: stretch.sentences.iter().map(english).collect(),
            is_doubted,
        }
    }

    pub fn passage(&self, resolver: &Resolver) -> Passage<'_> {
        resolver.passage(&self.english, |sentence| self.is_doubted[sentence])
    }
}

/// One for each doubted sentence that has a pointer.
pub fn dangling(
    stretch: &Stretch,
    verdicts: &[Verdict],
    doubts: &Doubts,
    resolver: &Resolver,
) -> Result<Vec<Sighting<DanglingClues>>> {
    let traits = traits(&stretch.sentences, stretch.language);
    let strengths: Vec<_> = verdicts.iter().copied().map(joins::strength).collect();
    let flow = strengths.iter().sum::<f32>() / strengths.len().max(1) as f32;
    let pointers = resolver.doubts(&doubts.passage(resolver))?;

    let sighting = |own: &[(Pointer, f32)]| {
        let (pointer, missing) = own.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let sentence = pointer.words.fragment;
        let by_rule = traits[sentence].pointing_out.as_ref();
        let words = match stretch.language.is_glossed() {
            true => by_rule?.0.clone(),
            false => doubts.english[sentence][pointer.words.bytes.clone()].to_owned(),
        };
        let has_noun = |other: &Traits| by_rule.is_some_and(|(_, stem)| other.nouns.contains(stem));
        let is_known = traits[..sentence].iter().any(has_noun);
        let missing = missing.clamp(1e-3, 1.0 - 1e-3);
        let clues = DanglingClues {
            constant: 1.0,
            missing: (missing / (1.0 - missing)).ln(),
            strength: sentence
                .checked_sub(1)
                .map_or(0.0, |before| strengths[before]),
            flow,
            opens_text: f32::from(sentence == 0),
            opens_paragraph: stretch.opens_paragraph(sentence).into(),
            points_out: by_rule.is_some().into(),
            noun_is_known: is_known.into(),
            noun_comes_later: f32::from(!is_known && traits[sentence + 1..].iter().any(has_noun)),
            next_is_earlier: verdicts
                .get(sentence)
                .map_or(0.0, |it| it.swapped().in_order() - it.in_order()),
        };
        let sentence = stretch.places[sentence];
        Some((Note::Dangling { sentence, words }, clues))
    };
    let by_sentence = pointers.chunk_by(|a, b| a.0.words.fragment == b.0.words.fragment);
    Ok(by_sentence.filter_map(sighting).collect())
}
