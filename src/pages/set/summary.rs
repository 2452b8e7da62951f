//! The end of a set.

use leptos::prelude::*;
use unshuffle_classroom::{
    class::mean,
    lesson::{Exercise, Mark},
    progress::{Progress, Work},
};

use super::{hand_in, numbered_title, points, sitting::Sitting};
use crate::{
    components::{
        dialog::Dialog,
        table::{row, table},
    },
    words::{percent, t},
};

pub fn view(sitting: Sitting) -> AnyView {
    let (lesson, works) = (sitting.lesson.get_value(), sitting.works.get_untracked());
    let marks = |(exercise, work): (&Exercise, &Work)| {
        work.tries
            .iter()
            .map(|places| exercise.mark(&exercise.order_of(places), lesson.grading).0)
            .collect()
    };
    let marks: Vec<Vec<Mark>> = lesson.exercises.iter().zip(&works).map(marks).collect();
    let share = mean(
        marks
            .iter()
            .filter_map(|tries| Some(tries.first()?.share())),
    )
    .unwrap_or_default();
    let texts =
        lesson
            .exercises
            .iter()
            .zip(&marks)
            .enumerate()
            .filter_map(|(index, (exercise, tries))| {
                let (first, second) = (
                    *tries.first()?,
                    tries.get(1).copied().map(points).unwrap_or_default(),
                );
                Some(row![
                    numbered_title(index, exercise.title()),
                    points(first),
                    percent(first.share()),
                    second
                ])
            });
    let mut rows = vec![row![
        t!(common.text),
        t!(set.points),
        t!(set.share),
        t!(set.second_try)
    ]];
    rows.extend(texts);
    if marks.iter().all(|tries| tries.len() < 2) {
        rows.iter_mut().for_each(|row| _ = row.pop());
    }
    let (is_leaving, another) = (RwSignal::new(false), t!(set.another_student));
    view! {
        <div class="panel marked">
            {sitting.heading(t!(set.finished, share = percent(share)))}
            {table(t!(set.summary), rows)}
        </div>
        {hand_in::form(sitting)}
        <div class="actions">
            <button on:click=move |_| sitting.step().change(Progress::start_again)>{t!(set.start_again)}</button>
            <button on:click=move |_| is_leaving.set(true)>{another}</button>
        </div>
        <Dialog title=another open=is_leaving>
            <p>{t!(set.another_student_explained)}</p>
            <div class="actions">
                <button class="primary" on:click=move |_| sitting.step().change(|own| *own = Progress::default())>
                    {t!(set.clear_and_start)}
                </button>
                <button on:click=move |_| is_leaving.set(false)>{t!(common.cancel)}</button>
            </div>
        </Dialog>
    }
    .into_any()
}
