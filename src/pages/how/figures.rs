//! The parts that the tours' figures are made of.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Ledger};

use crate::{
    components::{
        job_status::{JobFailure, JobStatus},
        meter::meter,
    },
    pages::why::study::Study,
    services::job::Job,
    words::{decimal, t},
};

/// The frame of a figure, with the state of the job that it waits for.
pub fn frame(title: &'static str, job: Option<Job>, body: impl IntoView + 'static) -> AnyView {
    framed(title, job, body.into_any())
}

fn framed(title: &'static str, job: Option<Job>, body: AnyView) -> AnyView {
    view! {
        <figure class="panel live" aria-label=title>
            {job.map(|job| view! { <JobFailure jobs=vec![job] /> <JobStatus job name=title /> })}
            {body}
        </figure>
    }
    .into_any()
}

/// Draws a job's ledger once it has come.
pub fn of_ledger(job: Job, draw: impl Fn(Ledger) -> AnyView + Send + Sync + 'static) -> AnyView {
    let ledger = Memo::new(move |_| job.answer(Answer::try_as_ledger));
    (move || ledger.get().map(|ledger| untrack(|| draw(ledger)))).into_any()
}

/// The chosen card, and the one that follows it in the text. The last card has the one before it.
pub fn pair(study: Study) -> [usize; 2] {
    study.pair_in(&study.card_state.order.read())
}

pub fn chosen_text(study: Study) -> String {
    study.text.read().fragments[pair(study)[0]].clone()
}

/// A vector as a row of cells: one colour for what is above zero, and another for what is below.
pub fn strip(name: String, vector: &[f32]) -> AnyView {
    let largest = vector
        .iter()
        .fold(f32::EPSILON, |largest, value| value.abs().max(largest));
    let cell = |&value: &f32| {
        let style = format!("--strength:{:.0}%", 100.0 * value.abs() / largest);
        view! { <i class:below={value < 0.0} style=style /> }
    };
    let numbers: Vec<_> = vector
        .iter()
        .take(4)
        .map(|&value| decimal(value, 2))
        .collect();
    view! {
        <div class="vector">
            <p>
                <b>{name}</b>
                " "
                <small>{format!("({}; …)", numbers.join("; "))}</small>
            </p>
            <span aria-hidden="true">{vector.iter().map(cell).collect_view()}</span>
        </div>
    }
    .into_any()
}

/// Each row is a name, a bar from 0 to 1, and its figure in words.
pub fn bars(label: &'static str, rows: Vec<(String, f32, String)>) -> AnyView {
    let row = |(name, share, figure): (String, f32, String)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{meter(share)}</td>
                <td>{figure}</td>
            </tr>
        }
    };
    view! {
        <table class="shares">
            <caption>{label}</caption>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn fifth(place: usize) -> String {
    t!(map.fifth, number = place + 1)
}

/// A slider over some words, with those read so far marked, and what `draw` makes of so many. It starts at the end.
pub fn reel(
    label: &'static str,
    words: Vec<String>,
    draw: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let count = words.len();
    if count == 0 {
        return view! { <p class="quiet">{t!(how.no_known_words)}</p> }.into_any();
    }
    let read = RwSignal::new(count);
    let word = |(word, number): (String, usize)| {
        view! {
            <span class:unread=move || { number > read.get() } class:current=move || number == read.get() on:click=move |_| read.set(number)>
                {word}
            </span>
        }
    };
    view! {
        <p class="reel" tabindex="0">{words.into_iter().zip(1..).map(word).collect_view()}</p>
        <label class="field slider">
            <span>{label}</span>
            <input
                type="range"
                min="1"
                max=count
                prop:value=move || read.get().to_string()
                on:input=move |event| read.set(event_target_value(&event).parse().unwrap_or(count))
            />
            <b aria-hidden="true">{read}</b>
        </label>
        {move || draw(read.get())}
    }
    .into_any()
}
