//! A student's way through a set. Orders are kept as places, so that they outlast a teacher's new link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unshuffle_engine::is_permutation;

use crate::{
    form::Draft,
    hand_in::{BadName, HandIn},
    records::{Collection, Records, json, refused},
    set::{DealtSet, Exercise, SetId, TextId},
};

/// One student's, on one set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    /// Whether the code for this name has been asked for.
    pub is_signed: bool,
    pub texts: BTreeMap<TextId, Work>,
}

/// What the student has done with one text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub stage: Stage,
    /// How the cards stand, once they have been moved.
    pub arranged: Option<Vec<usize>>,
    /// The gaps that are still empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blanks: Vec<usize>,
    /// Those of this round.
    pub tries: Vec<Vec<usize>>,
    /// What is handed in, however often the student starts again.
    pub first: Option<Vec<usize>>,
}

/// How far a student has got with one text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Arranging,
    /// The first try was wrong, and the answer is still hidden.
    MayRetry,
    Corrected,
    Done,
}

impl Work {
    /// The cards on the table. Once they are checked, that is the order that was marked.
    pub fn order(&self, exercise: &Exercise) -> Vec<usize> {
        let places = self.draft().order;
        places.map_or_else(|| exercise.untouched(), |places| exercise.order_of(&places))
    }

    /// The answer as it stands.
    pub fn draft(&self) -> Draft {
        let order = match self.stage {
            Stage::Arranging => self.arranged.as_ref(),
            _ => self.tries.last(),
        };
        Draft {
            order: order.cloned(),
            blanks: self.blanks.clone(),
        }
    }

    /// Counts the order on the table as a try.
    pub fn check(&mut self, exercise: &Exercise, second_try: bool) {
        let order = self.order(exercise);
        let may_retry = second_try && self.tries.is_empty() && !exercise.is_right(&order);
        self.stage = if may_retry {
            Stage::MayRetry
        } else {
            Stage::Corrected
        };
        self.first.get_or_insert_with(|| exercise.places_of(&order));
        self.tries.push(exercise.places_of(&order));
    }

    fn fits(&self, exercise: &Exercise) -> bool {
        let mut orders = self.arranged.iter().chain(&self.tries).chain(&self.first);
        let is_tried = self.first.is_some() && !self.tries.is_empty();
        orders.all(|places| is_permutation(places, exercise.puzzle.card_count()))
            && (is_tried || self.stage == Stage::Arranging)
    }
}

impl Progress {
    /// For each of the set's texts.
    pub fn works(&self, set: &DealtSet) -> Vec<Work> {
        let work = |(id, exercise)| {
            self.texts
                .get(&id)
                .filter(|work| work.fits(exercise))
                .cloned()
                .unwrap_or_default()
        };
        set.text_ids()
            .into_iter()
            .zip(&set.exercises)
            .map(work)
            .collect()
    }

    /// Whether a code would hold any answer.
    pub fn has_answers(&self) -> bool {
        self.texts.values().any(|work| work.first.is_some())
    }

    /// Another round for practice. What is handed in stays.
    pub fn start_again(&mut self) {
        for work in self.texts.values_mut() {
            *work = Work {
                first: work.first.take(),
                ..Work::default()
            };
        }
    }

    /// The name, and the very first try at each text.
    pub fn hand_in(&self, set: &DealtSet) -> Result<HandIn, BadName> {
        let works = set.text_ids().into_iter().zip(self.works(set));
        HandIn::new(
            set.id,
            &self.name,
            works
                .filter_map(|(id, work)| Some((id, work.first?)))
                .collect(),
        )
    }
}

/// A device keeps one student's progress for each set.
impl Collection for BTreeMap<SetId, Progress> {
    fn records(&self) -> Records {
        let record = |(set, progress): (&SetId, _)| (set.to_string(), json(progress));
        self.iter().map(record).collect()
    }

    fn from_records(records: &Records) -> (Self, Vec<String>) {
        let mut all = Self::new();
        let damaged = refused(records, |set, json| {
            all.insert(set.parse().ok()?, serde_json::from_str(json).ok()?);
            Some(())
        });
        (all, damaged)
    }

    fn split_version_1(stored: &str) -> Option<Records> {
        let whole: serde_json::Value = serde_json::from_str(stored).ok()?;
        let parts = whole.as_object()?.iter();
        Some(
            parts
                .map(|(set, part)| (set.clone(), part.to_string()))
                .collect(),
        )
    }
}

/// What `unshuffle.set.1` kept, for one set at a time.
#[derive(Deserialize)]
pub struct TabProgress {
    code: String,
    current: usize,
    answers: Vec<Vec<usize>>,
    order: Vec<usize>,
}

impl TabProgress {
    /// `None` if it is about another link than this, which the set came from.
    pub fn migrate(self, code: &str, set: &DealtSet) -> Option<Progress> {
        let work = |(index, exercise): (usize, &Exercise)| {
            let fits = |order: &&Vec<usize>| is_permutation(order, exercise.puzzle.card_count());
            let answer = self.answers.get(index).filter(fits);
            let order = answer.or(Some(&self.order)
                .filter(|_| index == self.current)
                .filter(fits));
            let mut work = Work {
                arranged: order.map(|order| exercise.places_of(order)),
                ..Work::default()
            };
            if answer.is_some() {
                work.check(exercise, false);
                work.stage = if index < self.current {
                    Stage::Done
                } else {
                    Stage::Corrected
                };
            }
            work
        };
        let texts = set
            .text_ids()
            .into_iter()
            .zip(set.exercises.iter().enumerate().map(work));
        (self.code == code).then(|| Progress {
            texts: texts.collect(),
            ..Progress::default()
        })
    }
}
