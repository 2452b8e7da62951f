//! A round in progress, and how its answers are scored.

use serde::{Deserialize, Serialize};
use unshuffle_engine::is_permutation;

use super::{Attempt, Exam, ItemId, Tally, Task, stored::StoredRound};
use crate::{
    form::{Draft, Kind},
    set::Grading,
};

/// Without the clock, any longer is taken for a break.
const LONGEST_SECONDS: u16 = 600;

/// Both are counted from 1970, the day on the learner's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub millisecond: u64,
    pub day: u32,
}

/// The learner's answer to one task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    /// `None` where the time ran out before anything was chosen.
    pub order: Option<Vec<usize>>,
    pub attempt: Attempt,
}

/// Some tasks, and the answers so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRound")]
pub struct Round {
    pub grading: Grading,
    /// The seconds that the clock allows for a question or a gap, if it runs.
    pub(super) pace: Option<u16>,
    pub tasks: Vec<Task>,
    pub answers: Vec<Response>,
    /// The task that is shown. Past the last one comes the summary.
    pub current: usize,
    /// The cards on the table, or those of the chosen offer.
    pub draft: Option<Vec<usize>>,
    pub(super) blanks: Vec<usize>,
    pub(super) shown_at: u64,
}

impl Round {
    /// With the first task on show from `now`.
    pub fn new(tasks: Vec<Task>, exam: Exam, is_timed: bool, now: Moment) -> Self {
        Self {
            grading: exam.grading(),
            pace: is_timed.then(|| exam.pace()),
            tasks,
            answers: Vec::new(),
            current: 0,
            draft: None,
            blanks: Vec::new(),
            shown_at: now.millisecond,
        }
    }

    /// The answer to the current task, as it stands.
    pub fn draft(&self) -> Draft {
        let task = self.tasks.get(self.current);
        let order = task
            .zip(self.draft.as_ref())
            .map(|(task, cards)| task.exercise().places_of(cards));
        Draft {
            order,
            blanks: self.blanks.clone(),
        }
    }

    pub fn redraft(&mut self, Draft { order, blanks }: Draft) {
        let task = self.tasks.get(self.current);
        self.draft = task
            .zip(order)
            .map(|(task, places)| task.exercise().order_of(&places));
        self.blanks = blanks;
    }

    /// The seconds that the clock allows for the current task, if it runs.
    pub fn allowance(&self) -> Option<u16> {
        let gaps = self
            .tasks
            .get(self.current)?
            .form
            .as_ref()
            .map_or(0, |form| form.gaps().len());
        Some(self.pace?.saturating_mul(gaps.max(1) as u16))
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
        self.tasks.iter().all(|task| {
            task.form
                .as_ref()
                .is_none_or(|form| form.fits(task.puzzle.card_count()))
        }) && orders.all(|(task, order)| order.iter().all(|order| fits(task, order)))
    }

    /// Spent on the current task.
    pub fn seconds(&self, now: Moment) -> u16 {
        let limit = self.allowance().unwrap_or(LONGEST_SECONDS);
        (now.millisecond.saturating_sub(self.shown_at) / 1000).min(limit.into()) as u16
    }

    /// Scores the draft as it stands, unless the current task has its answer.
    pub fn answer(&mut self, now: Moment) -> Option<Attempt> {
        let task = self
            .tasks
            .get(self.current)
            .filter(|_| self.answers.len() == self.current)?;
        let Task { puzzle, skills, .. } = task;
        let exercise = task.exercise();
        let form = exercise.form();
        let order = self
            .draft
            .clone()
            .or_else(|| (form.kind == Kind::Order).then(|| exercise.untouched()));
        let marked = order.clone().unwrap_or_else(|| exercise.untouched());
        let places = puzzle.true_places(&marked);
        let missed = puzzle.missed_joins(&marked);
        let mark = exercise.mark(&marked, self.grading);
        let is_found = |fragment| {
            if fragment == 0 {
                places[0] == 0
            } else {
                !missed.contains(&fragment)
            }
        };
        // A join of two fixed cards calls for no skill.
        let is_asked = |later: usize| {
            (later.saturating_sub(1)..=later).any(|fragment| form.label(fragment).is_some())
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
                .filter(|&&(at, _)| order.is_some() && is_asked(at))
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
        self.redraft(Draft::default());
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
