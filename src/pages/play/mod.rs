//! Play: drag a shuffled text into order, then see yourself beside the original and the models.

mod change_text;
mod daily;
mod game;
mod hint;
mod opponent;
mod record;
mod rivals;
mod saved;
mod scores;
mod share;
mod verdict;

use change_text::ChangeText;
pub use change_text::other_texts;
use daily::DailyFetch;
pub use game::Game;
use hint::Hints;
use leptos::prelude::*;
use opponent::Opponent;
use scores::Scores;
pub use share::ShareButton;
use unshuffle_classroom::samples::Sample;

use crate::{
    components::{
        buttons::why_button,
        cards::{Cards, card_text},
        crossings::Crossings,
        foreign::is_foreign,
        job_status::JobFailure,
        map::MapPanel,
        messages::{credit, dead_link, guessing, notice, retry_alert},
        outcome,
    },
    services::{fresh_seed, is_embedded},
    words::{self, Named, t},
};

#[component]
pub fn Play(game: Game) -> impl IntoView {
    let link_error = Memo::new(move |_| game.link_error.get());
    let is_awaited = Memo::new(move |_| game.daily_fetch.get() == Some(DailyFetch::Awaited));
    move || match link_error.get() {
        Some(error) => dead_link(error),
        None if is_awaited.get() => notice(t!(status.loading)),
        None => view! {
            <div class="columns">
                <Table game />
                <aside>
                    <Show when=move || game.checked.get()>
                        <Scores game />
                    </Show>
                    <MapPanel job=game.rivals.survey card_state=game.card_state />
                    <Opponent game />
                </aside>
            </div>
        }
        .into_any(),
    }
}

/// The visitor's order, the original and the opponent's, once they may be shown.
fn compared_orders(game: Game) -> Option<Vec<(&'static str, Vec<usize>)>> {
    game.checked.get().then(|| {
        let yours = game.card_state.order.get();
        let original = game.puzzle.read().solution_like(&yours);
        let rival = game
            .rivals
            .playing()
            .map(|(model, ordering)| (words::short_name(model), ordering.order));
        [(t!(common.you), yours), (t!(common.original), original)]
            .into_iter()
            .chain(rival)
            .collect()
    })
}

#[component]
fn Table(game: Game) -> impl IntoView {
    let Game {
        puzzle,
        card_state,
        checked,
        rivals,
        ..
    } = game;
    let hints = Hints::new(game);
    let is_checked = Memo::new(move |_| checked.get());
    let retry = Callback::new(move |()| game.play_daily());
    let foreign = Memo::new(move |_| is_foreign(puzzle.read().document().sentences()));
    let about = move || {
        let puzzle = puzzle.read();
        let sample = Sample::matching(puzzle.document())
            .map(|sample| format!("{} · {} · ", sample.kind.label(), sample.level().label()));
        sample.unwrap_or_default()
            + if foreign.get() {
                t!(names.another_language)
            } else {
                puzzle.document().language.label()
            }
    };
    let advice = move || match (checked.get(), game.round.read().challenger) {
        (true, _) => "",
        (_, Some(_)) => t!(play.challenged),
        (_, None) => t!(play.instruction),
    };
    let (middles, set_middles) = signal(Vec::new());
    let orders = Memo::new(move |_| compared_orders(game));
    // A changed order is a new attempt, which has not been checked.
    let on_move = Callback::new(move |_| {
        checked.set(false);
        true
    });
    let cards = move || {
        let puzzle = puzzle.get();
        let text = move |card: usize| {
            let text = puzzle
                .cards()
                .get(card)
                .copied()
                .unwrap_or_default()
                .to_owned();
            let text = card_text(
                move || hints.on_card(card, &text),
                puzzle.document().language,
            );
            vec![text, outcome::seam(card_state, card)].into_any()
        };
        view! { <Cards card_state body=Callback::new(text) middles=set_middles on_move /> }
    };
    view! {
        <section class="table">
            <header>
                <h1>
                    {move || {
                        puzzle
                            .read()
                            .document()
                            .title
                            .clone()
                            .unwrap_or_else(|| t!(play.untitled_text).to_owned())
                    }}
                </h1>
                <span class="about">{about}</span>
                {daily::link(game)}
                <ChangeText game />
            </header>
            {move || {
                (game.daily_fetch.get() == Some(DailyFetch::Failed))
                    .then(|| retry_alert(t!(errors.bank).to_owned(), retry))
            }}
            <JobFailure jobs=rivals.all_jobs() />
            {move || {
                if foreign.get() {
                    notice(t!(notices.another_language))
                } else {
                    guessing(rivals.survey)
                }
            }}
            {move || is_checked.get().then(|| untrack(|| verdict::verdict(game)))}
            <p class="eyebrow">{t!(common.your_order)} <span>{advice}</span></p>
            <div class="board">
                <div>{cards}</div>
                {move || {
                    orders
                        .get()
                        .map(|orders| {
                            view! {
                                <Crossings
                                    card_state
                                    orders
                                    middles=middles.get()
                                    beside_cards=true
                                />
                            }
                        })
                }}
            </div>
            {move || {
                if is_checked.get() {
                    untrack(|| after_check(game))
                } else {
                    before_check(game, hints)
                }
            }}
            {move || puzzle.read().document().source.clone().map(credit)}
        </section>
    }
}

fn before_check(game: Game, hints: Hints) -> AnyView {
    view! {
        <div class="actions in-reach">
            <button class="primary" on:click=move |_| game.check()>
                {t!(names.check)}
            </button>
            <button class="repeats" on:click=move |_| hints.give()>
                {t!(play.hint)}
            </button>
            <span class="hint" role="status">
                {move || hints.words()}
            </span>
        </div>
    }
    .into_any()
}

fn after_check(game: Game) -> AnyView {
    let puzzle = game.puzzle.get();
    let next = Sample::after(puzzle.document());
    view! {
        <div class="actions">
            <button
                class="primary"
                hidden=is_embedded()
                on:click=move |_| game.play(next.deal(fresh_seed()))
            >
                {t!(common.next_text)}
            </button>
            <button on:click=move |_| game.checked.set(false)>{t!(play.try_again)}</button>
            <ShareButton game label=t!(play.challenge_a_friend) />
            {why_button(Callback::new(move |()| game.inquiry()))}
        </div>
        {outcome::explanation(&puzzle, &game.card_state.order.get())}
    }
    .into_any()
}
