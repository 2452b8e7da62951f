//! Progress by day and by kind of cue. Every chart also gives its numbers as text.

use std::collections::BTreeMap;

use leptos::prelude::*;
use unshuffle_classroom::practice::{AttemptLog, Day, Skill, Tally};

use super::{clock::minutes_and_seconds, transfer::transfer};
use crate::{
    components::meter::meter,
    services::calendar,
    words::{Named, out_of, percent, t},
};

const DAYS_SHOWN: usize = 14;

pub fn progress(progress: RwSignal<AttemptLog>) -> AnyView {
    let charts = move || {
        let days = progress.read().by_day();
        let days = &days[days.len().saturating_sub(DAYS_SHOWN)..];
        let Some(slowest) = days.iter().map(|day| day.seconds_an_item.max(1)).max() else {
            return view! { <p class="quiet">{t!(practice.no_progress)}</p> }.into_any();
        };
        let accuracy = |day: &Day| (day.points.share(), percent(day.points.share()));
        let time = |day: &Day| {
            (
                day.seconds_an_item as f32 / slowest as f32,
                minutes_and_seconds(day.seconds_an_item),
            )
        };
        view! {
            {columns(t!(practice.accuracy_by_day), days, accuracy)}
            {columns(t!(practice.time_by_day), days, time)}
            {skills(Tally::by_skill(progress.read().attempts()))}
        }
        .into_any()
    };
    view! {
        <h2>{t!(practice.your_progress)}</h2>
        <div class="charts">{charts}</div>
        {transfer(progress)}
    }
    .into_any()
}

fn figure(title: &'static str, chart: impl IntoView + 'static) -> AnyView {
    view! {
        <figure class="panel" aria-label=title>
            <figcaption>
                <b>{title}</b>
            </figcaption>
            {chart}
        </figure>
    }
    .into_any()
}

/// `measure` gives a day's height from 0 to 1, and its value in words.
fn columns(title: &'static str, days: &[Day], measure: impl Fn(&Day) -> (f32, String)) -> AnyView {
    let column = |day: &Day| {
        let (height, value) = measure(day);
        view! {
            <li>
                <small>{calendar::date(day.day.into())}</small>
                <i style=format!("--share:{height:.3}") />
                " "
                <span>{value}</span>
            </li>
        }
    };
    figure(
        title,
        view! { <ol class="days">{days.iter().map(column).collect_view()}</ol> },
    )
}

/// The weakest first.
pub fn skills(tallies: BTreeMap<Skill, Tally>) -> Option<AnyView> {
    let mut tallies: Vec<_> = tallies.into_iter().collect();
    tallies.sort_by(|(_, a), (_, b)| a.share().total_cmp(&b.share()));
    let row = |&(skill, tally): &(Skill, Tally)| {
        view! {
            <tr>
                <th scope="row">{skill.label()}</th>
                <td>{meter(tally.share())}</td>
                <td>{out_of(tally.right, tally.of)}</td>
            </tr>
        }
    };
    let chart = view! {
        <table class="skills">
            <tbody>{tallies.iter().map(row).collect_view()}</tbody>
        </table>
    };
    (!tallies.is_empty()).then(|| figure(t!(practice.by_cue), chart))
}
