//! The end of a set: the marks that the student's code holds.

use leptos::prelude::*;
use unshuffle_classroom::{
    class::mean,
    progress::Work,
    set::{Exercise, Grading, Mark},
};

use super::{hand_in, numbered_title, points, sitting::Sitting, turns};
use crate::{
    components::table::{row, table},
    words::{percent, t},
};

/// One text's row.
struct TextMarks {
    title: String,
    handed_in: Mark,
    /// Of a second try, or of a round for practice.
    later: Option<Mark>,
}

impl TextMarks {
    fn of(index: usize, exercise: &Exercise, work: &Work, grading: Grading) -> Option<Self> {
        let mark = |places: &Vec<usize>| exercise.mark(&exercise.order_of(places), grading);
        let first = work.first.as_ref()?;
        let has_tried_again = work.tries != [first.clone()];
        Some(Self {
            title: numbered_title(index, exercise.title()),
            handed_in: mark(first),
            later: work.tries.last().filter(|_| has_tried_again).map(mark),
        })
    }

    fn row(&self) -> Vec<String> {
        row![
            self.title,
            points(self.handed_in),
            percent(self.handed_in.share()),
            self.later.map(points).unwrap_or_default()
        ]
    }
}

pub fn view(sitting: Sitting) -> AnyView {
    let set = sitting.set.get_value();
    let works = sitting.works.get_untracked();
    let marks_of = |index| TextMarks::of(index, &set.exercises[index], &works[index], set.grading);
    let texts: Vec<_> = (0..works.len()).filter_map(marks_of).collect();
    let share = mean(texts.iter().map(|text| text.handed_in.share()));
    let share = percent(share.unwrap_or_default());

    let mut rows = vec![row![
        t!(common.text),
        t!(set.points),
        t!(set.share),
        t!(set.later_try)
    ]];
    rows.extend(texts.iter().map(TextMarks::row));
    let has_later_tries = texts.iter().any(|text| text.later.is_some());
    if !has_later_tries {
        rows.iter_mut().for_each(|row| _ = row.pop());
    }
    view! {
        <div class="panel marked">
            {sitting.heading(t!(set.finished, share))} {table(t!(set.summary), rows)}
            <p class="quiet" hidden=!has_later_tries>
                {t!(set.first_tries_count)}
            </p>
        </div>
        {hand_in::form(sitting, share)}
        <div class="actions">
            {turns::start_again_button(sitting)} {turns::another_student_button(sitting, "")}
        </div>
    }
    .into_any()
}
