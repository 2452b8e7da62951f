//! A class's hand-ins, marked by the set as it now stands.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    hand_in::HandIn,
    set::{DealtSet, Exercise, Grading, Join, Mark},
};

/// The results of one set.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// One for each hand-in, by name.
    pub students: Vec<Student>,
    /// One for each text.
    pub texts: Vec<Mistakes>,
}

/// A row of the results.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// A second hand-in under one name is `Ana (2)`.
    pub name: String,
    /// Its index among the hand-ins.
    pub hand_in: usize,
    /// `None` for a text that their version of the set did not have.
    pub marks: Vec<Option<Mark>>,
    /// They answered a version of the set with other texts.
    pub is_outdated: bool,
}

/// How the class did on one text.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    pub answers: usize,
    pub mean: Option<f32>,
    /// Each join that was missed, and by how many: the most missed first.
    pub missed: Vec<(Join, usize)>,
    /// The order, and how many gave it.
    pub commonest_wrong: Option<(Vec<usize>, usize)>,
}

impl Class {
    /// Answers are matched to texts by id, so their order and deal do not matter.
    pub fn of(set: &DealtSet, hand_ins: &[HandIn]) -> Self {
        let ids = set.text_ids();
        let mut by_name: Vec<_> = hand_ins.iter().enumerate().collect();
        by_name.sort_by_cached_key(|(_, hand_in)| hand_in.person());

        let mut namesakes = BTreeMap::<String, usize>::new();
        let mut orders = vec![Vec::new(); ids.len()];
        let mut students = Vec::new();
        for (index, hand_in) in by_name {
            let number = namesakes.entry(hand_in.person()).or_default();
            *number += 1;
            let mut marks = Vec::new();
            for (text, exercise) in set.exercises.iter().enumerate() {
                let order = hand_in
                    .answer(ids[text])
                    .filter(|places| places.len() == exercise.puzzle.card_count())
                    .map(|places| exercise.order_of(places));
                marks.push(
                    order
                        .as_ref()
                        .map(|order| exercise.mark(order, set.grading)),
                );
                orders[text].extend(order);
            }
            students.push(Student {
                name: match number {
                    1 => hand_in.name().to_owned(),
                    _ => format!("{} ({number})", hand_in.name()),
                },
                hand_in: index,
                marks,
                is_outdated: !hand_in.answers_exactly(&ids),
            });
        }

        let texts = set.exercises.iter().zip(&orders);
        let texts = texts
            .map(|(exercise, orders)| Mistakes::of(exercise, set.grading, orders))
            .collect();
        Self { students, texts }
    }

    /// Over the students who have a mark.
    pub fn mean(&self) -> Option<f32> {
        mean(self.students.iter().filter_map(Student::mean))
    }

    /// The names of those who answered another version.
    pub fn outdated(&self) -> Vec<&str> {
        let outdated = self.students.iter().filter(|student| student.is_outdated);
        outdated.map(|student| student.name.as_str()).collect()
    }
}

impl Student {
    /// Over the texts that they answered.
    pub fn mean(&self) -> Option<f32> {
        mean(self.marks.iter().flatten().map(|mark| mark.share()))
    }
}

impl Mistakes {
    fn of(exercise: &Exercise, grading: Grading, orders: &[Vec<usize>]) -> Self {
        let wrong = || orders.iter().filter(|order| !exercise.is_right(order));
        let marks = orders.iter().map(|order| exercise.mark(order, grading));
        let missed = wrong().flat_map(|order| exercise.compare(order, grading).missed);
        // Orders that differ only in identical cards are one.
        let readings = commonest_first(wrong().map(|order| exercise.puzzle.true_places(order)));
        Self {
            answers: orders.len(),
            mean: mean(marks.map(Mark::share)),
            missed: commonest_first(missed),
            commonest_wrong: readings
                .first()
                .map(|(places, count)| (exercise.order_of(places), *count)),
        }
    }
}

fn commonest_first<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// `None` of nothing.
pub fn mean(shares: impl Iterator<Item = f32>) -> Option<f32> {
    let shares: Vec<_> = shares.collect();
    (!shares.is_empty()).then(|| shares.iter().sum::<f32>() / shares.len() as f32)
}
