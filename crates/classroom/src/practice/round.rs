//! A round in progress, and how its answers are scored.

use serde::{Deserialize, Serialize};
use unshuffle_engine::is_permutation;

use super::{Attempt, ItemId, Tally, Task};
use crate::set::Grading;

/// What the clock allows.
pub const SECONDS_AN_ITEM: u16 = 120;
/// Without the clock, any longer is taken for a break.
const LONGEST_SECONDS: u16 = 600;

/// How an answer earns its points.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// A point for each right adjacent pair.
    #[default]
    Pairs,
    /// A point for picking the right one of four orders.
    Choice,
}

/// Both are counted from 1970, the day on the learner's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub millisecond: u64,
    pub day: u32,
}

/// The learner's answer to one task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    /// `None` where the time ran out before an offer was chosen.
    pub order: Option<Vec<usize>>,
    pub attempt: Attempt,
}

/// Some tasks, and the answers so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub scoring: Scoring,
    pub is_timed: bool,
    pub tasks: Vec<Task>,
    pub answers: Vec<Response>,
    /// The task that is shown. Past the last one comes the summary.
    pub current: usize,
    /// The order on the table, or the chosen offer.
    pub draft: Option<Vec<usize>>,
    shown_at: u64,
}

impl Round {
    /// With the first task on show from `now`.
    pub fn new(tasks: Vec<Task>, scoring: Scoring, is_timed: bool, now: Moment) -> Self {
        Self {
            scoring,
            is_timed,
            tasks,
            answers: Vec::new(),
            current: 0,
            draft: None,
            shown_at: now.millisecond,
        }
    }

    /// Whether a stored round fits its own tasks.
    pub fn is_sound(&self) -> bool {
        let fits =
            |task: &Task, order: &Vec<usize>| is_permutation(order, task.puzzle.card_count());
        let given = self
            .tasks
            .iter()
            .zip(&self.answers)
            .map(|(task, answer)| (task, &answer.order));
        let mut orders = given.chain(self.tasks.get(self.current).map(|task| (task, &self.draft)));
        self.tasks
            .iter()
            .all(|task| task.offers.iter().all(|offer| fits(task, offer)))
            && orders.all(|(task, order)| order.iter().all(|order| fits(task, order)))
    }

    /// Spent on the current task.
    pub fn seconds(&self, now: Moment) -> u16 {
        let limit = if self.is_timed {
            SECONDS_AN_ITEM
        } else {
            LONGEST_SECONDS
        };
        (now.millisecond.saturating_sub(self.shown_at) / 1000).min(limit.into()) as u16
    }

    /// Scores the draft as it stands, unless the current task has its answer.
    pub fn answer(&mut self, now: Moment) -> Option<Attempt> {
        let Task { puzzle, skills, .. } = self
            .tasks
            .get(self.current)
            .filter(|_| self.answers.len() == self.current)?;
        let dealt = || (0..puzzle.card_count()).collect::<Vec<_>>();
        let (order, grading) = match self.scoring {
            Scoring::Pairs => (
                Some(self.draft.clone().unwrap_or_else(dealt)),
                Grading::Neighbours,
            ),
            Scoring::Choice => (self.draft.clone(), Grading::AllOrNothing),
        };
        // No puzzle is dealt solved, so a choice that was not made gets no point.
        let marked = order.clone().unwrap_or_else(dealt);
        let places = puzzle.true_places(&marked);
        let missed = puzzle.missed_joins(&marked);
        let mark = grading.mark(&places);
        let is_found = |fragment| {
            if fragment == 0 {
                places[0] == 0
            } else {
                !missed.contains(&fragment)
            }
        };
        let attempt = Attempt {
            at: now.millisecond,
            day: now.day,
            item: ItemId::of(puzzle.document()),
            points: mark.points as u8,
            of: mark.of as u8,
            seconds: self.seconds(now),
            skills: skills
                .iter()
                .filter(|_| order.is_some())
                .map(|&(at, skill)| (skill, is_found(at)))
                .collect(),
        };
        self.answers.push(Response {
            order,
            attempt: attempt.clone(),
        });
        Some(attempt)
    }

    /// The clock stands still while an answer is explained.
    pub fn advance(&mut self, now: Moment) {
        self.current = self.answers.len();
        self.draft = None;
        self.shown_at = now.millisecond;
    }

    /// Goes to the summary of what has been answered.
    pub fn end(&mut self) {
        self.tasks.truncate(self.answers.len());
        self.current = self.tasks.len();
    }

    /// Of the tasks answered so far.
    pub fn points(&self) -> Tally {
        self.answers
            .iter()
            .map(|answer| answer.attempt.tally())
            .sum()
    }
}
