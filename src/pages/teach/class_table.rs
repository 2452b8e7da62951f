//! Students by texts, on the page and as a file.

use leptos::prelude::*;
use unshuffle_classroom::{
    class::{Class, Student},
    hand_in::HandIn,
    set::{DealtSet, Exercise, Mark},
};

use super::desk::{Desk, file_name};
use crate::{
    pages::set::numbered_title,
    services::export,
    words::{percent, t},
};

/// The open set's hand-ins, marked.
#[derive(Clone, Copy)]
pub struct Marked {
    desk: Desk,
    set: Memo<DealtSet>,
    codes: Memo<Vec<String>>,
    pub class: Memo<Class>,
}

impl Marked {
    pub fn new(desk: Desk) -> Self {
        let set = Memo::new(move |_| desk.set.get().unwrap_or_default());
        let codes = Memo::new(move |_| {
            let set = desk.saved.read().id;
            desk.shelf.read().codes(set).to_vec()
        });
        // The shelf holds only sound codes, so a hand-in's index is its code's.
        let hand_ins = Memo::new(move |_| {
            let codes = codes.read();
            Vec::from_iter(codes.iter().flat_map(|code| HandIn::unpack(code)))
        });
        let class = Memo::new(move |_| {
            let set = set.get();
            let ids = set.text_ids();
            let corrected = |hand_in| desk.saved.read().corrected(hand_in, &ids);
            let hand_ins: Vec<_> = hand_ins.get().into_iter().map(corrected).collect();
            Class::of(&set, &hand_ins)
        });
        Self {
            desk,
            set,
            codes,
            class,
        }
    }

    fn remove(self, hand_in: usize) {
        let code = self.codes.read_untracked()[hand_in].clone();
        self.desk.change_shelf(|shelf| shelf.withdraw(&code));
    }
}

const NO_ANSWER: &str = "–";

fn share(share: Option<f32>) -> String {
    share.map_or_else(|| NO_ANSWER.into(), percent)
}

pub fn table(marked: Marked) -> AnyView {
    let set = marked.set.read();
    let class = marked.class.read();
    let head = |(index, exercise): (usize, &Exercise)| {
        let title = numbered_title(index, exercise.title());
        view! {
            <th scope="col" title=title.clone()>
                <span>{title.clone()}</span>
            </th>
        }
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
        let name = student.name.clone();
        let hand_in = student.hand_in;
        let remove = move |_| marked.remove(hand_in);
        view! {
            <tr>
                <th scope="row">{name.clone()}</th>
                {student.marks.iter().map(cell).collect_view()}
                <td>
                    <b>{share(student.mean())}</b>
                </td>
                <td>
                    <button class="icon" aria-label=t!(class.remove_name, name) on:click=remove>
                        "✕"
                    </button>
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
                        {set.exercises.iter().enumerate().map(head).collect_view()}
                        <th scope="col">{t!(class.average)}</th>
                        <td />
                    </tr>
                </thead>
                <tbody>{class.students.iter().map(row).collect_view()}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{t!(class.average)}</th>
                        {class
                            .texts
                            .iter()
                            .map(|text| view! { <td>{share(text.mean)}</td> })
                            .collect_view()}
                        <td>
                            <b>{share(class.mean())}</b>
                        </td>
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
    let set = marked.set.get_untracked();
    let class = marked.class.get_untracked();
    let has_remarks = !class.outdated().is_empty();

    let mut head = vec![t!(class.name).to_owned()];
    for (index, exercise) in set.exercises.iter().enumerate() {
        let title = numbered_title(index, exercise.title());
        let Mark { of, .. } = exercise.mark(&exercise.untouched(), set.grading);
        head.push(t!(class.points_column, title, of));
    }
    head.push(t!(class.average_column).to_owned());
    head.extend(has_remarks.then(|| t!(class.remark_column).to_owned()));

    let mut rows = vec![head];
    for student in &class.students {
        let points = |mark: &Option<Mark>| mark.map(|mark| mark.points.to_string());
        let mut cells = vec![Some(as_text(&student.name))];
        cells.extend(student.marks.iter().map(points));
        cells.push(student.mean().map(|mean| format!("{:.0}", 100.0 * mean)));
        let remark = student
            .is_outdated
            .then(|| t!(class.answered_another).into());
        cells.extend(has_remarks.then_some(remark));
        rows.push(cells.into_iter().map(Option::unwrap_or_default).collect());
    }
    let name = format!("{}.csv", file_name(&set.title));
    export::save(&name, "text/csv", &export::csv(&rows));
}

/// A name such as `007` or `-1` must not become a number either.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) {
        name.to_owned()
    } else {
        format!("'{name}")
    }
}
