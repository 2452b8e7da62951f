//! Students by texts, on the page and as a file.

use leptos::prelude::*;
use unshuffle_classroom::{
    class::{Class, Student},
    hand_in::HandIn,
    lesson::{Exercise, Lesson, Mark},
};

use super::desk::{Desk, file_name};
use crate::{
    pages::set::numbered_title,
    services::export,
    words::{percent, t},
};

#[derive(Clone, Copy)]
pub struct Marked {
    pub desk: Desk,
    pub lesson: Memo<Lesson>,
    pub hand_ins: Memo<Vec<HandIn>>,
    pub class: Memo<Class>,
}

impl Marked {
    fn remove(self, index: usize) {
        let hand_in = self.hand_ins.read_untracked()[index].clone();
        self.desk.change_shelf(|shelf| shelf.withdraw(&hand_in));
    }
}

const NO_ANSWER: &str = "–";

fn share(share: Option<f32>) -> String {
    share.map_or_else(|| NO_ANSWER.into(), percent)
}

pub fn table(marked: Marked) -> AnyView {
    let (lesson, class) = (marked.lesson.read(), marked.class.read());
    let head = |(index, exercise): (usize, &Exercise)| {
        let title = numbered_title(index, exercise.title());
        view! { <th scope="col" title=title.clone()><span>{title.clone()}</span></th> }
    };
    let cell = |mark: &Option<Mark>| {
        let (tint, words) = match mark {
            Some(Mark { points, of }) if points == of => ("full", format!("{points}/{of}")),
            Some(Mark { points, of }) => (
                if 2 * points < *of { "low" } else { "" },
                format!("{points}/{of}"),
            ),
            None => ("", NO_ANSWER.into()),
        };
        view! { <td class=tint>{words}</td> }
    };
    let row = |student: &Student| {
        let (name, hand_in) = (student.name.clone(), student.hand_in);
        let remove = move |_| marked.remove(hand_in);
        view! {
            <tr>
                <th scope="row">{name.clone()}</th>
                {student.marks.iter().map(cell).collect_view()}
                <td><b>{share(student.mean())}</b></td>
                <td>
                    <button class="icon" aria-label=t!(class.remove_name, name) on:click=remove>"✕"</button>
                </td>
            </tr>
        }
    };
    view! {
        <div class="scroller panel marks" tabindex="0">
            <table class="data" aria-label=t!(class.class_results)>
                <thead>
                    <tr>
                        <th scope="col">{t!(class.name)}</th>
                        {lesson.exercises.iter().enumerate().map(head).collect_view()}
                        <th scope="col">{t!(class.average)}</th>
                        <td />
                    </tr>
                </thead>
                <tbody>{class.students.iter().map(row).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{t!(class.average)}</th>
                        {class.texts.iter().map(|text| view! { <td>{share(text.mean)}</td> }).collect_view()}
                        <td><b>{share(class.mean())}</b></td>
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
    .into_any()
}

/// Points are plain numbers, since a spreadsheet would take `3/5` for a date.
pub fn save_csv(marked: Marked) {
    let (lesson, class) = (marked.lesson.get_untracked(), marked.class.get_untracked());
    let titles = lesson
        .exercises
        .iter()
        .enumerate()
        .map(|(index, exercise)| {
            let (Mark { of, .. }, _) = exercise.mark(&exercise.as_dealt(), lesson.grading);
            t!(
                class.points_column,
                title = numbered_title(index, exercise.title()),
                of
            )
        });
    let head = [t!(class.name).to_owned()]
        .into_iter()
        .chain(titles)
        .chain([t!(class.average_column).to_owned()]);
    let row = |student: &Student| {
        let points = student
            .marks
            .iter()
            .map(|mark| mark.map(|mark| mark.points.to_string()).unwrap_or_default());
        let mean = format!("{:.0}", 100.0 * student.mean().unwrap_or_default());
        [as_text(&student.name)]
            .into_iter()
            .chain(points)
            .chain([mean])
            .collect()
    };
    let rows: Vec<Vec<_>> = [head.collect()]
        .into_iter()
        .chain(class.students.iter().map(row))
        .collect();
    export::save(
        &format!("{}.csv", file_name(&lesson.title)),
        "text/csv",
        &export::csv(&rows),
    );
}

/// A name such as `007` or `-1` must not become a number either.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) {
        name.to_owned()
    } else {
        format!("'{name}")
    }
}
