//! The end of a game: how the visitor did, against whom, and what comes next. It fits a phone's screen.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use leptos::prelude::*;
use unshuffle_classroom::{playthrough::Score, samples::Sample};

use super::{Game, ShareButton, daily, played, tries};
use crate::{
    components::{buttons::why_button, messages::notice, outcome},
    services::{fresh_seed, is_embedded},
    words::{Named, out_of, t},
};

pub fn verdict(game: Game, score: Score) -> AnyView {
    let (class, headline) = match score {
        Score::Solved(tries) => ("verdict ending right", t!(play.solved, tries)),
        Score::Unsolved => ("verdict ending", t!(play.not_solved).to_owned()),
    };
    let puzzle = game.puzzle.get();
    let document = puzzle.document();
    let solution = puzzle.solution_like(&game.card_state.order.get());
    let answer = (score == Score::Unsolved).then(|| {
        let order = game.card_state.spell(&solution, " ");
        view! { <p>{t!(play.the_answer, order)}</p> }
    });
    let paragraph = |sentences: &Vec<String>| view! { <p>{sentences.join(" ")}</p> };
    let following = Sample::after(document);
    let next = move |_| game.play(played::new_sample_from(following).deal(fresh_seed()));
    view! {
        <div class=class>
            {outcome::headline_in_focus(headline)}
            {answer}
            <p>{move || against_the_model(game)}</p>
            {move || against_a_friend(game).map(notice)}
            {move || side_by_side(game)}
            <div class="actions">
                <button class="primary" hidden=is_embedded() on:click=next>
                    {t!(common.next_text)}
                </button>
                <ShareButton game />
                {why_button(Callback::new(move |()| game.inquiry()))}
            </div>
            {daily::when_the_next_comes(game).map(|words| view! { <p class="quiet">{words}</p> })}
            <details class="original">
                <summary>{t!(play.read_the_original)}</summary>
                <div lang=document.language.to_string()>
                    {document.paragraphs.iter().map(paragraph).collect_view()}
                </div>
            </details>
        </div>
    }
    .into_any()
}

fn against_the_model(game: Game) -> Option<String> {
    let Some(yours) = game.fair_score() else {
        return Some(t!(play.no_contest).to_owned());
    };
    let (model, _) = game.rivals.playing()?;
    let name = model.label();
    let duel = match yours.cmp(&game.score_of(model)?) {
        Less => t!(play.win, name),
        Equal => t!(play.draw, name),
        Greater => t!(play.loss, name),
    };
    Some(duel + " " + t!(play.same_rules))
}

fn against_a_friend(game: Game) -> Option<String> {
    let round = game.round.read();
    // Takes how the visitor's result stands to the friend's, where less is better.
    let winner = |standing: Ordering| match standing {
        _ if game.fair_score().is_none() => "",
        Less => t!(play.challenge_won),
        Equal => t!(play.challenge_drawn),
        Greater => t!(play.challenge_lost),
    };
    if let Some(theirs) = round.challenger_score {
        let outcome = winner(game.score.get()?.cmp(&theirs));
        let theirs = tries::score_in_words(theirs);
        return Some(t!(play.challenge_score, theirs, outcome));
    }
    let theirs = round.challenger?;
    let yours = game.puzzle.read().grade(round.play.tries.first()?);
    Some(t!(
        play.challenge_result,
        theirs = out_of(theirs.pairs_in_order, theirs.pairs()),
        yours = yours.pairs_in_order,
        outcome = winner(theirs.pairs_in_order.cmp(&yours.pairs_in_order))
    ))
}

/// The visitor's tries, and the opponent's.
fn side_by_side(game: Game) -> AnyView {
    let referee = game.referee.read();
    let column = |name: &str, label: String, orders: &[Vec<usize>]| {
        let score = tries::score_in_words(Score::of(orders, &referee));
        view! {
            <div>
                <p>
                    <b>{name.to_owned()}</b>
                    " "
                    <small>{score}</small>
                </p>
                {tries::list(label, orders, &referee)}
            </div>
        }
    };
    let yours = game.round.read().play.tries.clone();
    let theirs = game.rivals.playing().map(|(model, tries)| {
        let name = model.label();
        column(name, t!(play.tries_of, name), &tries.orders)
    });
    view! {
        <div class="contest">
            {column(t!(common.you), t!(play.your_tries).to_owned(), &yours)}
            {theirs}
        </div>
    }
    .into_any()
}
