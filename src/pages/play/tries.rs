//! A player's tries, and the controls that make the visitor's.

use leptos::prelude::*;
use unshuffle_classroom::playthrough::Score;
use unshuffle_engine::Referee;
use unshuffle_text::letter;

use super::{Game, hint::Hints};
use crate::words::{out_of, t};

/// With more cards, a try shows only its joins.
const MOST_LETTERED: usize = 12;

fn tone(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

fn right_joins(marks: &[bool]) -> String {
    let right = marks.iter().filter(|&&is_right| is_right).count();
    t!(play.joins_right, right = out_of(right, marks.len()))
}

/// "2 tries", or "not solved".
pub fn score_in_words(score: Score) -> String {
    match score {
        Score::Solved(tries) => t!(play.tries, tries),
        Score::Unsolved => t!(play.unsolved).to_owned(),
    }
}

/// A row for each try: its cards, with a sign on each join.
pub fn list(label: String, tries: &[Vec<usize>], referee: &Referee) -> AnyView {
    let row = |order: &Vec<usize>| {
        let marks = referee.marks(order);
        let letters: Vec<_> = order.iter().map(|&card| letter(card)).collect();
        let spoken = format!("{}. {}", letters.join(", "), right_joins(&marks));
        let is_dense = order.len() > MOST_LETTERED;
        let link = |(place, letter): (usize, String)| {
            let sign = marks
                .get(place)
                .map(|&mark| view! { <i class=tone(mark) /> });
            view! {
                {(!is_dense).then(|| view! { <b>{letter}</b> })}
                {sign}
            }
        };
        view! {
            <li>
                <span role="img" aria-label=spoken class:dense=is_dense>
                    {letters.into_iter().enumerate().map(link).collect_view()}
                </span>
            </li>
        }
    };
    view! {
        <ol class="tries" aria-label=label>
            {tries.iter().map(row).collect_view()}
        </ol>
    }
    .into_any()
}

/// For the foot of a card, while the game goes on: what is known of its join with the next.
pub fn join_sign(game: Game, card: usize) -> Option<AnyView> {
    let join = game.card_state.join_after(card)?;
    let known = game.known.read();
    let (class, words) = match game.score.get() {
        None if known.right.contains(&join) => ("join-sign right", t!(cards.right_join)),
        None if known.wrong.contains(&join) => ("join-sign wrong", t!(cards.wrong_join)),
        _ => return None,
    };
    Some(view! { <i class=class role="img" aria-label=words title=words /> }.into_any())
}

/// Check, Hint and the tries so far, which stay in reach however long the text is.
pub fn controls(game: Game, hints: Hints) -> AnyView {
    let order = game.card_state.order;
    let tries = Memo::new(move |_| game.round.read().play.tries.clone());
    // An order that has been checked can show nothing new, so it costs no try.
    let repeated = RwSignal::new(None);
    let check = move |_| {
        let order = order.get_untracked();
        if tries.read_untracked().contains(&order) {
            repeated.set(Some(order));
        } else {
            game.advance(|play| play.tries.push(order));
        }
    };
    let hint = move |_| {
        repeated.set(None);
        hints.give();
    };
    let last_try = move || {
        let right = right_joins(&game.referee.read().marks(tries.read().last()?));
        let left = game.round.read().play.tries_left();
        Some(t!(play.after_a_try, right, left))
    };
    let status = move || {
        let is_repeated = repeated.read().as_ref() == Some(&order.read());
        let refusal = is_repeated.then(|| t!(play.tried_already).to_owned());
        refusal.or_else(|| hints.words()).or_else(last_try)
    };
    let so_far = move || {
        let tries = Some(tries.get()).filter(|tries| !tries.is_empty())?;
        let give_up = move |_| game.advance(|play| play.gave_up = true);
        Some(view! {
            <div class="so-far">
                {list(t!(play.your_tries).to_owned(), &tries, &game.referee.read())}
                <button class="link" on:click=give_up>
                    {t!(play.show_the_answer)}
                </button>
            </div>
        })
    };
    view! {
        <div class="actions in-reach">
            <button class="primary" on:click=check>
                {t!(names.check)}
            </button>
            <button class="repeats" on:click=hint>
                {t!(play.hint)}
            </button>
            <span class="hint" role="status">
                {status}
            </span>
            {so_far}
        </div>
    }
    .into_any()
}
