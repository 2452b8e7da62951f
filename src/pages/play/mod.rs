//! Play: drag a shuffled text into order in a few tries, against a model that plays by the same rules.

mod change_text;
mod daily;
mod game;
mod hint;
mod opponent;
mod played;
mod record;
mod rivals;
mod saved;
mod scores;
mod share;
mod tries;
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
use unshuffle_classroom::{playthrough::Score, samples::Sample};
use unshuffle_engine::MOST_TRIES;

use crate::{
    components::{
        cards::{Cards, card_text},
        crossings::Crossings,
        foreign::is_foreign,
        job_status::JobFailure,
        map::MapPanel,
        messages::{credit, dead_link, guessing, notice, retry_alert},
        outcome,
    },
    words::{Named, t},
};

#[component]
pub fn Play(game: Game) -> impl IntoView {
    let link_error = Memo::new(move |_| game.link_error.get());
    let is_awaited =
        Memo::new(move |_| matches!(game.daily_fetch.get(), Some(DailyFetch::Awaited(_))));
    move || match link_error.get() {
        Some(error) => dead_link(error),
        None if is_awaited.get() => notice(t!(status.loading)),
        None => view! {
            <div class="columns">
                <Table game />
                <aside>
                    <Show when=move || game.score.get().is_some()>
                        <Scores game />
                    </Show>
                    <MapPanel
                        job=game.rivals.survey
                        text=Signal::derive(move || game.rivals.text())
                        card_state=game.card_state
                        shows_votes=Signal::derive(move || game.score.get().is_some())
                    />
                    <Opponent game />
                </aside>
            </div>
        }
        .into_any(),
    }
}

/// The visitor's last order and the original, once a game has ended with the two apart.
fn compared_orders(game: Game) -> Option<Vec<(&'static str, Vec<usize>)>> {
    (game.score.get()? == Score::Unsolved).then(|| {
        let yours = game.card_state.order.get();
        let original = game.puzzle.read().solution_like(&yours);
        vec![(t!(common.you), yours), (t!(common.original), original)]
    })
}

#[component]
fn Table(game: Game) -> impl IntoView {
    let Game {
        puzzle,
        card_state,
        score,
        rivals,
        ..
    } = game;
    let hints = Hints::new(game);
    let is_over = Memo::new(move |_| score.get().is_some());
    let day = Memo::new(move |_| game.round.read().day);
    // One finished game may follow another, as with Back.
    let ending = Memo::new(move |_| Some((game.round.read().id, score.get()?)));
    let retry = Callback::new(move |()| game.follow_link());
    let foreign = Memo::new(move |_| is_foreign(puzzle.read().document().sentences()));
    let about = move || {
        let puzzle = puzzle.read();
        let sample = Sample::matching(puzzle.document())
            .map(|sample| format!("{} · {} · ", sample.kind.label(), sample.level().label()));
        let daily = day.get().map(|day| daily::name(day) + " · ");
        daily.or(sample).unwrap_or_default()
            + if foreign.get() {
                t!(names.another_language)
            } else {
                puzzle.document().language.label()
            }
    };
    let advice = move || {
        let round = game.round.read();
        let is_challenged = round.challenger.is_some() || round.challenger_score.is_some();
        match score.get() {
            Some(_) => String::new(),
            None if !round.play.tries.is_empty() => t!(play.locks).to_owned(),
            None if round.is_replay => t!(play.replay).to_owned(),
            None if is_challenged => t!(play.challenged, tries = MOST_TRIES),
            None => t!(play.instruction, tries = MOST_TRIES),
        }
    };
    let (middles, set_middles) = signal(Vec::new());
    let orders = Memo::new(move |_| compared_orders(game));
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
            let sign = (move || tries::join_sign(game, card)).into_any();
            vec![text, sign, outcome::seam(card_state, card)].into_any()
        };
        view! { <Cards card_state body=Callback::new(text) middles=set_middles is_locked=is_over /> }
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
            {move || ending.get().map(|(_, score)| untrack(|| verdict::verdict(game, score)))}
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
            {move || match ending.get() {
                Some(_) => untrack(|| outcome::explanation(&puzzle.read(), &card_state.order.read())),
                None => tries::controls(game, hints),
            }}
            {move || puzzle.read().document().source.clone().map(credit)}
        </section>
    }
}
