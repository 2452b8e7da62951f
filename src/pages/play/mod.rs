//! Play: drag a shuffled text into order, then see yourself beside the original and the models.

mod change_text;
mod game;
mod opponent;
mod record;
mod rivals;
mod scores;
mod share;

use change_text::ChangeText;
pub use game::Game;
use leptos::prelude::*;
use opponent::Opponent;
use scores::Scores;
pub use share::ShareButton;
use unshuffle_classroom::{Error, puzzle::Puzzle, samples::Sample};

use crate::{
    components::{
        buttons::why_button,
        cards::{Cards, card_text},
        crossings::Crossings,
        foreign::is_foreign,
        intake::CutPicker,
        job_status::JobFailure,
        map::MapPanel,
        messages::{credit, dead_link, guessing, notice, refusal},
    },
    services::{fresh_seed, is_embedded},
    words::{self, Named, t},
};

#[component]
pub fn Play(game: Game) -> impl IntoView {
    let link_error = Memo::new(move |_| game.link_error.get());
    move || match link_error.get() {
        Some(error) => dead_link(error),
        None => view! {
            <div class="columns">
                <Table game />
                <aside>
                    <Show when=move || game.checked.get()><Scores game /></Show>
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
        let rival = game.rivals.playing().map(|(model, ordering)| (words::short_name(model), ordering.order));
        [(t!(common.you), yours), (t!(common.original), original)].into_iter().chain(rival).collect()
    })
}

#[component]
fn Table(game: Game) -> impl IntoView {
    let Game { puzzle, card_state, checked, rivals, .. } = game;
    let cut_error = RwSignal::new(None::<Error>);
    Effect::watch(move || puzzle.track(), move |(), _, _| cut_error.set(None), false);
    let recut = move |cut| {
        let document = puzzle.read_untracked().document().clone();
        cut_error.set(Puzzle::deal(document, cut, fresh_seed()).map(|puzzle| game.play(puzzle)).err());
    };
    let foreign = Memo::new(move |_| is_foreign(puzzle.read().document().sentences()));
    let about = move || {
        let puzzle = puzzle.read();
        let sample = Sample::matching(puzzle.document())
            .map(|sample| format!("{} · {} · ", sample.kind.label(), sample.level().label()));
        sample.unwrap_or_default()
            + if foreign.get() { t!(names.another_language) } else { puzzle.document().language.label() }
    };
    let advice = move || match (checked.get(), game.round.read().challenger) {
        (true, _) => "",
        (_, Some(_)) => t!(play.challenged),
        (_, None) => t!(play.instruction),
    };
    let (middles, set_middles) = signal(Vec::new());
    let orders = Memo::new(move |_| compared_orders(game));
    let cards = move || {
        let puzzle = puzzle.get();
        let text = move |card| {
            (card < puzzle.card_count())
                .then(|| card_text(puzzle.card(card).to_owned(), puzzle.document().language))
                .into_any()
        };
        view! { <Cards card_state body=Callback::new(text) middles=set_middles /> }
    };
    view! {
        <section class="table">
            <h1>
                {move || puzzle.read().document().title.clone().unwrap_or_else(|| t!(play.untitled_text).to_owned())}
            </h1>
            <div class="toolbar">
                <CutPicker cut=Signal::derive(move || puzzle.read().cut()) on_choose=Callback::new(recut) />
                <span class="about">{about}</span>
                <ChangeText game />
            </div>
            {move || cut_error.get().map(refusal)}
            <JobFailure jobs=rivals.all_jobs() />
            {move || if foreign.get() { notice(t!(notices.another_language)) } else { guessing(rivals.survey) }}
            <p class="eyebrow">{t!(common.your_order)} <span>{advice}</span></p>
            <div class="board">
                <div>{cards}</div>
                {move || {
                    orders.get().map(|orders| {
                        view! {
                            <Crossings card_state orders middles=middles.get() beside_cards=true />
                        }
                    })
                }}
            </div>
            {move || if checked.get() { after_check(game) } else { before_check(game) }}
            {move || puzzle.read().document().source.clone().map(credit)}
        </section>
    }
}

fn before_check(game: Game) -> AnyView {
    let told = RwSignal::new(String::new());
    Effect::watch(move || game.puzzle.track(), move |(), _, _| told.set(String::new()), false);
    let hint = move |_| {
        told.set(match game.hint() {
            Some((card, place)) => {
                t!(play.belongs, name = game.card_state.name(card), place = place + 1)
            }
            None => t!(play.all_in_place).to_owned(),
        });
    };
    view! {
        <div class="actions">
            <button class="primary" on:click=move |_| game.check()>{t!(names.check)}</button>
            <button class="repeats" on:click=hint>{t!(play.hint)}</button>
            <span class="quiet" role="status">{told}</span>
        </div>
    }
    .into_any()
}

fn after_check(game: Game) -> AnyView {
    let document = game.puzzle.read_untracked().document().clone();
    let next = Sample::after(&document);
    view! {
        <div class="actions">
            <button class="primary" hidden=is_embedded() on:click=move |_| game.play(next.deal(fresh_seed()))>
                {t!(common.next_text)}
            </button>
            <button on:click=move |_| game.checked.set(false)>{t!(play.try_again)}</button>
            <ShareButton game label=t!(play.challenge_a_friend) />
            {why_button(Callback::new(move |()| game.inquiry()))}
        </div>
        <details class="original">
            <summary>{t!(play.read_the_original)}</summary>
            <div lang=document.language.to_string()>
                {document.paragraphs.iter().map(|sentences| view! { <p>{sentences.join(" ")}</p> }).collect_view()}
            </div>
        </details>
    }
    .into_any()
}
