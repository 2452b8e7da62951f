//! The end of a round.

use leptos::prelude::*;
use unshuffle_classroom::practice::{DAYS_UNTIL_RETURN, Response, Round, Tally, Task};

use super::{Session, charts, clock::minutes_and_seconds};
use crate::{
    components::table::{row, table},
    words::{out_of, percent, t},
};

pub fn summary(session: Session, round: &Round) -> AnyView {
    let attempts = || round.answers.iter().map(|answer| &answer.attempt);
    let time = minutes_and_seconds(attempts().map(|attempt| usize::from(attempt.seconds)).sum());
    let missed = attempts().filter(|attempt| !attempt.is_perfect()).count();
    let line = |((task, Response { attempt, .. }), number): ((&Task, &Response), usize)| {
        row![
            format!(
                "{number}. {}",
                task.puzzle
                    .document()
                    .title
                    .as_deref()
                    .unwrap_or(t!(play.untitled_text))
            ),
            out_of(attempt.points.into(), attempt.of.into()),
            minutes_and_seconds(attempt.seconds.into()),
        ]
    };
    let lines = round.tasks.iter().zip(&round.answers).zip(1..).map(line);
    let rows = [row![
        t!(common.text),
        t!(practice.points),
        t!(practice.time)
    ]]
    .into_iter()
    .chain(lines)
    .collect();
    view! {
        {super::heading(t!(practice.finished, points = super::points(round.points())))}
        <p class="lede">
            {t!(practice.share_and_time, share = percent(round.points().share()), time)} " "
            {(missed > 0)
                .then(|| t!(practice.will_return, count = missed, days = DAYS_UNTIL_RETURN[0]))}
        </p>
        <div class="charts">
            <div class="panel">{table(t!(practice.summary), rows)}</div>
            {charts::skills(Tally::by_skill(attempts()))}
        </div>
        <div class="actions in-reach">
            <button class="primary" on:click=move |_| session.round.set(None)>
                {t!(practice.another_round)}
            </button>
        </div>
    }
    .into_any()
}
