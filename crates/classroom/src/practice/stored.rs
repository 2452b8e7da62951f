//! A round as a tab keeps it. Before there were forms, it had a scoring, and every task had four offers.

use serde::Deserialize;

use super::{Exam, Response, Round, Task};
use crate::{
    form::{Choice, Form, Kind, offer_label},
    set::Grading,
};

#[derive(Deserialize)]
pub(super) struct StoredRound {
    #[serde(default)]
    grading: Grading,
    pace: Option<u16>,
    scoring: Option<Exam>,
    #[serde(default)]
    is_timed: bool,
    tasks: Vec<StoredTask>,
    answers: Vec<Response>,
    current: usize,
    draft: Option<Vec<usize>>,
    #[serde(default)]
    blanks: Vec<usize>,
    shown_at: u64,
}

#[derive(Deserialize)]
struct StoredTask {
    #[serde(flatten)]
    task: Task,
    #[serde(default)]
    offers: Vec<Vec<usize>>,
}

impl From<StoredRound> for Round {
    fn from(stored: StoredRound) -> Self {
        let task = |StoredTask { mut task, offers }| {
            if stored.scoring == Some(Exam::Ssc) {
                let deal = task.puzzle.dealt();
                let offer = |(index, cards): (usize, Vec<usize>)| Choice {
                    label: offer_label(index),
                    order: cards
                        .iter()
                        .filter_map(|&card| deal.get(card).copied())
                        .collect(),
                    words: None,
                };
                let offers = offers.into_iter().enumerate().map(offer).collect();
                task.form = Some(Form {
                    kind: Kind::ChoiceAfterOpening,
                    offers,
                    ..Form::plain(deal)
                });
            }
            task
        };
        Self {
            grading: stored.grading,
            pace: stored.pace.or(stored.is_timed.then_some(Exam::Pte.pace())),
            tasks: stored.tasks.into_iter().map(task).collect(),
            answers: stored.answers,
            current: stored.current,
            draft: stored.draft,
            blanks: stored.blanks,
            shown_at: stored.shown_at,
        }
    }
}
