//! What comes first after Check: how the visitor did, and against whom.

use std::cmp::Ordering::{Equal, Greater, Less};

use leptos::prelude::*;
use unshuffle_engine::Grade;

use super::Game;
use crate::{
    components::{messages::notice, outcome},
    words::{Named, out_of, t},
};

pub fn verdict(game: Game) -> AnyView {
    let puzzle = game.puzzle.get();
    let order = game.card_state.order.get();
    let joins = outcome::joins(&puzzle, &order);
    let yours = puzzle.grade(&order);
    let right = out_of(
        joins.iter().filter(|&&is_right| is_right).count(),
        joins.len(),
    );
    let headline = if yours.is_perfect() {
        t!(play.perfect).to_owned()
    } else {
        t!(play.joins_right, right)
    };
    let document = puzzle.document();
    let paragraphs = document
        .paragraphs
        .iter()
        .map(|sentences| view! { <p>{sentences.join(" ")}</p> })
        .collect_view();
    let contest = move || {
        let Some((model, ordering)) = game.rivals.playing() else {
            return String::new();
        };
        if !game.is_fair() {
            return t!(play.no_contest).to_owned();
        }
        let name = model.label();
        let theirs = game.puzzle.read().grade(&ordering.order);
        t!(play.opponent_is, name) + " " + &duel(yours, name, theirs)
    };
    let more = view! {
        <p>{contest}</p>
        {move || against_friend(game)}
        <details class="original">
            <summary>{t!(play.read_the_original)}</summary>
            <div lang=document.language.to_string()>{paragraphs}</div>
        </details>
    };
    outcome::verdict(&joins, headline, more.into_any())
}

fn duel(yours: Grade, name: &str, theirs: Grade) -> String {
    let margin = t!(
        play.margin,
        pairs = yours.pairs_in_order.abs_diff(theirs.pairs_in_order)
    );
    match yours.pairs_in_order.cmp(&theirs.pairs_in_order) {
        Greater => t!(play.win, name, margin),
        Equal => t!(play.draw, name),
        Less => t!(play.loss, name, margin),
    }
}

fn against_friend(game: Game) -> Option<AnyView> {
    let round = game.round.read();
    let theirs = round.challenger?;
    let yours = game.puzzle.read().grade(round.first_try.as_ref()?);
    let outcome = match yours.pairs_in_order.cmp(&theirs.pairs_in_order) {
        Greater => t!(play.challenge_won),
        Equal => t!(play.challenge_drawn),
        Less => t!(play.challenge_lost),
    };
    let theirs = out_of(theirs.pairs_in_order, theirs.pairs());
    let helped = if round.hints > 0 {
        t!(play.with_hints)
    } else {
        ""
    };
    Some(notice(t!(
        play.challenge_result,
        outcome,
        theirs,
        yours = yours.pairs_in_order,
        helped
    )))
}
