//! A class's hand-ins, marked by the set as it now stands.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    hand_in::HandIn,
    lesson::{Exercise, Grading, Lesson, Mark},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// By name.
    pub students: Vec<Student>,
    pub texts: Vec<Findings>,
    /// Those who answered a version of the set with other texts. Where none is left, they have no row.
    pub outdated: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// A second hand-in under one name is `Ana (2)`.
    pub name: String,
    /// Its index among the hand-ins.
    pub hand_in: usize,
    pub marks: Vec<Option<Mark>>,
}

/// How the class did on one text.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub answers: usize,
    pub mean: Option<f32>,
    /// The later fragment of each join that was missed, and by how many: the most missed first.
    pub missed: Vec<(usize, usize)>,
    /// The order, and how many gave it.
    pub commonest_wrong: Option<(Vec<usize>, usize)>,
}

impl Class {
    pub fn of(lesson: &Lesson, hand_ins: &[HandIn]) -> Self {
        let (ids, mut seen) = (lesson.text_ids(), BTreeMap::<_, usize>::new());
        let (mut students, mut outdated) = (Vec::new(), Vec::new());
        let mut by_name: Vec<_> = hand_ins.iter().enumerate().collect();
        by_name.sort_by_cached_key(|(_, hand_in)| hand_in.person());
        let mut orders = vec![Vec::new(); ids.len()];
        for (index, hand_in) in by_name {
            let name = match *seen
                .entry(hand_in.person())
                .and_modify(|count| *count += 1)
                .or_insert(1)
            {
                1 => hand_in.name().to_owned(),
                number => format!("{} ({number})", hand_in.name()),
            };
            let marks = lesson.exercises.iter().zip(&ids).zip(&mut orders).map(
                |((exercise, &id), orders)| {
                    let places = hand_in
                        .answer(id)
                        .filter(|places| places.len() == exercise.puzzle.card_count())?;
                    let order = exercise.order_of(places);
                    let (mark, _) = exercise.mark(&order, lesson.grading);
                    orders.push(order);
                    Some(mark)
                },
            );
            let student = Student {
                name,
                hand_in: index,
                marks: marks.collect(),
            };
            outdated.extend((!hand_in.answers_exactly(&ids)).then(|| student.name.clone()));
            students.extend(student.mean().map(|_| student));
        }
        let texts = lesson.exercises.iter().zip(&orders);
        let texts = texts
            .map(|(exercise, orders)| Findings::of(exercise, lesson.grading, orders))
            .collect();
        Self {
            students,
            texts,
            outdated,
        }
    }

    pub fn mean(&self) -> Option<f32> {
        mean(self.students.iter().filter_map(Student::mean))
    }
}

impl Student {
    /// Over the texts that they answered.
    pub fn mean(&self) -> Option<f32> {
        mean(self.marks.iter().flatten().map(|mark| mark.share()))
    }
}

impl Findings {
    fn of(exercise: &Exercise, grading: Grading, orders: &[Vec<usize>]) -> Self {
        let wrong = || orders.iter().filter(|order| !exercise.is_right(order));
        // Orders that differ only in identical cards are one.
        let readings = commonest_first(wrong().map(|order| exercise.puzzle.true_places(order)));
        Self {
            answers: orders.len(),
            mean: mean(
                orders
                    .iter()
                    .map(|order| exercise.mark(order, grading).0.share()),
            ),
            missed: commonest_first(wrong().flat_map(|order| exercise.missed(order))),
            commonest_wrong: readings
                .first()
                .map(|(places, count)| (exercise.order_of(places), *count)),
        }
    }
}

fn commonest_first<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

pub fn mean(shares: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = shares.fold((0.0, 0.0), |(sum, count), share| (sum + share, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
