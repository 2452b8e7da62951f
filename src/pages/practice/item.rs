//! One item of a round: the cards, the answer, and its explanation.

use leptos::prelude::*;
use unshuffle_classroom::{
    practice::{Response, Round, SECONDS_AN_ITEM, Scoring, Task},
    puzzle::Puzzle,
};
use unshuffle_engine::inverse;
use unshuffle_text::letter;

use super::{Session, clock};
use crate::{
    components::{
        card_state::CardState,
        cards::{Cards, card_text},
        messages::credit,
        outcome,
    },
    words::{out_of, t},
};

pub fn item(session: Session, round: &Round) -> AnyView {
    let Round {
        current,
        scoring,
        is_timed,
        ..
    } = *round;
    let task = round.tasks[current].clone();
    let count = round.tasks.len();
    let answer = Memo::new(move |_| session.round.read().as_ref()?.answers.get(current).cloned());
    let is_open = move || answer.read().is_none();
    let document = task.puzzle.document().clone();
    let is_returning = task.is_returning;
    let stage = move || match answer.get() {
        Some(answer) => untrack(|| review(session, &task, scoring, answer, current + 1 == count)),
        None if scoring == Scoring::Pairs => untrack(|| arranging(session, task.puzzle.clone())),
        None => untrack(|| choosing(session, &task)),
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
            {move || (is_timed && is_open()).then(|| clock::countdown(session))}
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

fn draft(session: Session) -> Option<Vec<usize>> {
    session.round.read().as_ref()?.draft.clone()
}

fn dealt(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.card_count()).collect()
}

fn text_of(puzzle: &Puzzle, card: usize) -> AnyView {
    card_text(puzzle.card(card).to_owned(), puzzle.document().language)
}

fn spelt(order: &[usize]) -> String {
    order
        .iter()
        .map(|&card| letter(card))
        .collect::<Vec<_>>()
        .join(" ")
}

fn arranging(session: Session, puzzle: Puzzle) -> AnyView {
    let card_state = CardState::new(draft(session).unwrap_or_else(|| dealt(&puzzle)), Vec::new());
    let keep = move |order: &Vec<usize>| session.change(|round| round.draft = Some(order.clone()));
    Effect::watch(
        move || card_state.order.get(),
        move |order, _, _| keep(order),
        false,
    );
    view! {
        <p class="quiet instruction">{t!(practice.instruction)}</p>
        <Cards card_state body=Callback::new(move |card| text_of(&puzzle, card)) />
        <div class="actions in-reach">
            <button class="primary" on:click=move |_| session.answer()>
                {t!(names.check)}
            </button>
        </div>
    }
    .into_any()
}

/// Cards that cannot be moved.
fn still_cards(label: &'static str, card_state: CardState, puzzle: &Puzzle) -> AnyView {
    let card = |card| {
        view! {
            <li class="card still">
                <span class="badge" style=card_state.colour(card)>
                    {letter(card)}
                </span>
                <div class="body">{text_of(puzzle, card)} {outcome::seam(card_state, card)}</div>
            </li>
        }
    };
    view! {
        <ol class="cards" aria-label=label>
            {card_state.order.get().into_iter().map(card).collect_view()}
        </ol>
    }
    .into_any()
}

fn choosing(session: Session, Task { puzzle, offers, .. }: &Task) -> AnyView {
    let offer = |order: &Vec<usize>| {
        let shown = order.clone();
        let picked = order.clone();
        view! {
            <label>
                <input
                    type="radio"
                    name="offer"
                    prop:checked=move || draft(session).as_ref() == Some(&shown)
                    on:change=move |_| session.change(|round| round.draft = Some(picked.clone()))
                />
                {spelt(order)}
            </label>
        }
    };
    let is_open = move || draft(session).is_none();
    view! {
        <p class="quiet instruction" id="which-order">
            {t!(practice.which_order)}
        </p>
        {still_cards(t!(intake.sentences), CardState::new(dealt(puzzle), Vec::new()), puzzle)}
        <div class="actions in-reach">
            <div class="offered" role="radiogroup" aria-labelledby="which-order">
                {offers.iter().map(offer).collect_view()}
            </div>
            <button
                class:primary=move || !is_open()
                aria-disabled=move || is_open().to_string()
                on:click=move |_| _ = (!untrack(is_open)).then(|| session.answer())
            >
                {t!(names.check)}
            </button>
        </div>
    }
    .into_any()
}

fn review(
    session: Session,
    Task { puzzle, .. }: &Task,
    scoring: Scoring,
    answer: Response,
    is_last: bool,
) -> AnyView {
    let Response { order, attempt } = answer;
    let solution = puzzle.solution_like(&order.clone().unwrap_or_else(|| dealt(puzzle)));
    let marks = match (&order, scoring) {
        (Some(order), Scoring::Pairs) => outcome::joins(puzzle, order),
        _ => vec![attempt.is_perfect()],
    };
    let is_timed = session
        .round
        .read()
        .as_ref()
        .is_some_and(|round| round.is_timed);
    let more = view! {
        <p>
            {(is_timed && attempt.seconds == SECONDS_AN_ITEM)
                .then(|| t!(practice.time_is_up).to_owned() + " ")}
            {t!(practice.right_order, order = spelt(&solution))}
        </p>
    };
    let yours = order
        .clone()
        .filter(|_| !attempt.is_perfect())
        .map(|order| {
            let mut card_state = CardState::new(order, Vec::new());
            card_state.true_places = Signal::stored(Some(inverse(&solution)));
            let label = t!(common.your_order);
            view! {
                <h2 class="eyebrow">{label}</h2>
                {still_cards(label, card_state, puzzle)}
            }
        });
    view! {
        {outcome::verdict(&marks, super::points(attempt.tally()), more.into_any())}
        {outcome::explanation(puzzle, order.as_ref().unwrap_or(&solution))}
        {yours}
        <div class="actions in-reach">
            <button
                class="primary"
                on:click=move |_| session.change(|round| round.advance(clock::now()))
            >
                {if is_last { t!(practice.see_the_summary) } else { t!(common.next_text) }}
            </button>
        </div>
    }
    .into_any()
}
