//! A student's way through a set. Orders are kept as places, so that they outlast a teacher's new link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unshuffle_engine::math::is_permutation;

use crate::{
    hand_in::{BadName, HandIn},
    lesson::{Exercise, Lesson, TextId},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    /// Whether the code for this name has been asked for.
    pub is_signed: bool,
    pub texts: BTreeMap<TextId, Work>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub stage: Stage,
    /// How the cards stand, once they have been moved.
    pub arranged: Option<Vec<usize>>,
    /// Those of this round.
    pub tries: Vec<Vec<usize>>,
    /// What is handed in, however often the student starts again.
    first: Option<Vec<usize>>,
}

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
    pub fn order(&self, exercise: &Exercise) -> Vec<usize> {
        self.arranged
            .as_ref()
            .map_or_else(|| exercise.as_dealt(), |places| exercise.order_of(places))
    }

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
    /// For each of the lesson's texts.
    pub fn works(&self, lesson: &Lesson) -> Vec<Work> {
        let work = |(id, exercise)| {
            self.texts
                .get(&id)
                .filter(|work| work.fits(exercise))
                .cloned()
                .unwrap_or_default()
        };
        lesson
            .text_ids()
            .into_iter()
            .zip(&lesson.exercises)
            .map(work)
            .collect()
    }

    pub fn start_again(&mut self) {
        self.texts.values_mut().for_each(|work| {
            *work = Work {
                first: work.first.take(),
                ..Work::default()
            }
        });
    }

    pub fn hand_in(&self, lesson: &Lesson) -> Result<HandIn, BadName> {
        let works = lesson.text_ids().into_iter().zip(self.works(lesson));
        HandIn::new(
            lesson.id,
            &self.name,
            works
                .filter_map(|(id, work)| Some((id, work.first?)))
                .collect(),
        )
    }
}

/// What version 1 kept, for one set at a time.
#[derive(Deserialize)]
pub struct Version1 {
    code: String,
    current: usize,
    answers: Vec<Vec<usize>>,
    order: Vec<usize>,
}

impl Version1 {
    /// `None` if it is about another link than this, which the lesson came from.
    pub fn migrate(self, code: &str, lesson: &Lesson) -> Option<Progress> {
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
        let texts = lesson
            .text_ids()
            .into_iter()
            .zip(lesson.exercises.iter().enumerate().map(work));
        (self.code == code).then(|| Progress {
            texts: texts.collect(),
            ..Progress::default()
        })
    }
}
