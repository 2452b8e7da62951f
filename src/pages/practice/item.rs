//! One item of a round: the cards, the answer, and its explanation.

use leptos::prelude::*;
use unshuffle_classroom::{
    form::Kind,
    practice::{Response, Round},
    set::Exercise,
};

use super::{Session, clock};
use crate::{
    components::{
        board::{Board, instruction, solution},
        messages::credit,
        outcome,
    },
    pages::set::explanation,
    words::{out_of, t},
};

pub fn item(session: Session, round: &Round) -> AnyView {
    let current = round.current;
    let allowance = round.allowance();
    let task = &round.tasks[current];
    let count = round.tasks.len();
    let answer = Memo::new(move |_| session.round.read().as_ref()?.answers.get(current).cloned());
    let is_open = move || answer.read().is_none();
    let document = task.puzzle.document().clone();
    let is_returning = task.is_returning;
    let exercise = task.exercise();
    let stage = move || match answer.get() {
        Some(answer) => {
            untrack(|| review(session, &exercise, answer, allowance, current + 1 == count))
        }
        None => untrack(|| asking(session, &exercise)),
    };
    view! {
        <header>
            <span class="job">
                <progress
                    aria-hidden="true"
                    max=count
                    value=move || current + usize::from(!is_open())
                />
                {t!(practice.item, number = out_of(current + 1, count))}
            </span>
            {move || allowance.filter(|_| is_open()).map(|seconds| clock::countdown(session, seconds))}
            <button class="link" on:click=move |_| session.change(Round::end)>
                {t!(practice.end_round)}
            </button>
        </header>
        {super::heading(document.title.unwrap_or_else(|| t!(play.untitled_text).to_owned()))}
        {is_returning.then(|| view! { <p class="quiet">{t!(practice.returning)}</p> })}
        {stage}
        {document.source.map(credit)}
    }
    .into_any()
}

fn asking(session: Session, exercise: &Exercise) -> AnyView {
    // It stays as it is once the round has gone on.
    let current = session.round.read().as_ref().map(|round| round.current);
    let draft = Memo::new(move |last: Option<&_>| {
        let round = session.round.read();
        let own = round
            .as_ref()
            .filter(|round| Some(round.current) == current);
        own.map(Round::draft)
            .or_else(|| last.cloned())
            .unwrap_or_default()
    });
    let keep = Callback::new(move |draft| session.change(|round| round.redraft(draft)));
    let board = Board::new(exercise.clone(), draft, keep);
    view! {
        <p class="quiet instruction">{instruction(exercise.form().kind)}</p>
        {board.view()}
        <div class="actions in-reach">{board.check_button(Callback::new(move |()| session.answer()))}</div>
    }
    .into_any()
}

fn review(
    session: Session,
    exercise: &Exercise,
    Response { order, attempt }: Response,
    allowance: Option<u16>,
    is_last: bool,
) -> AnyView {
    let marked = order.clone().unwrap_or_else(|| exercise.untouched());
    let key = exercise.puzzle.solution_like(&marked);
    let form = exercise.form();
    let places = exercise.puzzle.true_places(&marked);
    let marks = match form.kind {
        Kind::Gaps => form
            .gaps()
            .into_iter()
            .map(|gap| places[gap] == gap)
            .collect(),
        Kind::Order if attempt.of > 1 => {
            let loose: Vec<_> = form
                .places()
                .into_iter()
                .map(|place| places[place])
                .collect();
            loose
                .array_windows()
                .map(|[from, to]| from + 1 == *to)
                .collect()
        }
        _ => vec![attempt.is_perfect()],
    };
    let more = view! {
        <p>
            {(allowance == Some(attempt.seconds)).then(|| t!(practice.time_is_up).to_owned() + " ")}
            {solution(exercise)}
        </p>
    };
    let mistaken = order.as_deref().filter(|_| !attempt.is_perfect());
    let yours = mistaken.map(|cards| {
        let mut draft = session
            .round
            .read()
            .as_ref()
            .map(Round::draft)
            .unwrap_or_default();
        draft.order = Some(exercise.places_of(cards));
        let mut board = Board::new(
            exercise.clone(),
            Memo::new(move |_| draft.clone()),
            Callback::new(drop),
        );
        board.is_locked = Signal::stored(true);
        board.key = Signal::stored(Some(exercise.places_of(&key)));
        view! {
            <h2 class="eyebrow">{t!(practice.your_answer)}</h2>
            {board.view()}
        }
    });
    view! {
        {outcome::verdict(&marks, super::points(attempt.tally()), more.into_any())}
        {explanation(exercise, &key, mistaken)}
        {yours}
        <div class="actions in-reach">
            <button class="primary" on:click=move |_| session.change(|round| round.advance(clock::now()))>
                {if is_last { t!(practice.see_the_summary) } else { t!(common.next_text) }}
            </button>
        </div>
    }
    .into_any()
}
