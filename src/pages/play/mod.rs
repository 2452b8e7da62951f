//! Play: drag a shuffled text into order, then see yourself beside the original and the models.

mod change_text;
mod cut_picker;
mod game;
mod opponent;
mod rivals;
mod scores;
mod share;

use change_text::ChangeText;
use cut_picker::CutPicker;
pub use game::Game;
use leptos::prelude::*;
use opponent::Opponent;
use scores::Scores;
pub use share::ShareButton;
use unshuffle_engine::{Domain, Error};

use crate::{
    components::{
        cards::Cards,
        crossings::Crossings,
        job_status::{JobFailure, JobStatus},
        map::Map,
    },
    samples::Sample,
    services::route::Page,
};

/// With fewer known words than this, the text is in another language or in none.
const FEW_KNOWN_WORDS: f32 = 0.6;

#[component]
pub fn Play(game: Game) -> impl IntoView {
    let link_error = Memo::new(move |_| game.link_error.get());
    move || match link_error.get() {
        Some(error) => view! {
            <section class="dead-end">
                <h1>"This link does not open"</h1>
                <div class="alert" role="alert"><p>{error.to_string()}</p></div>
                <a class="button primary" href=Page::Play.href()>"Play another text"</a>
            </section>
        }
        .into_any(),
        None => view! {
            <div class="play">
                <Table game />
                <aside>
                    <Show when=move || game.checked.get()><Scores game /></Show>
                    <MapPanel game />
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
        let yours = game.deck.order.get();
        let original = game.puzzle.read().solution_like(&yours);
        let rival = game.rivals.playing().map(|(model, ordering)| (model.short_name(), ordering.order));
        [("You", yours), ("Original", original)].into_iter().chain(rival).collect()
    })
}

#[component]
fn Table(game: Game) -> impl IntoView {
    let Game { puzzle, deck, checked, rivals, .. } = game;
    let cut_error = RwSignal::new(None::<Error>);
    Effect::watch(move || puzzle.track(), move |(), _, _| cut_error.set(None), false);
    let recut = move |cut| {
        let document = puzzle.read_untracked().document().clone();
        cut_error.set(game.deal(document, cut).err());
    };
    let about = move || {
        let puzzle = puzzle.read();
        let kind = Sample::matching(puzzle.document()).map(|sample| format!("{} · ", sample.kind));
        kind.unwrap_or_default() + puzzle.document().language.name()
    };
    let guessing =
        Memo::new(move |_| rivals.survey.survey().is_some_and(|survey| survey.known_words < FEW_KNOWN_WORDS));
    let (middles, set_middles) = signal(Vec::new());
    let orders = Memo::new(move |_| compared_orders(game));
    let cards = move || {
        let puzzle = puzzle.get();
        view! { <Cards deck texts=puzzle.cards().into_iter().map(str::to_owned).collect() language=puzzle.document().language middles=set_middles /> }
    };
    let next_text = move |_| {
        let next = Sample::after(puzzle.read_untracked().document());
        game.deal_sample(next);
    };

    view! {
        <section class="table">
            <h1>{move || puzzle.read().document().title.clone().unwrap_or_else(|| "Untitled text".into())}</h1>
            <div class="toolbar">
                <CutPicker cut=Signal::derive(move || puzzle.read().cut()) on_choose=recut />
                <span class="about">{about}</span>
                <ChangeText game />
            </div>
            {move || cut_error.get().map(|error| view! { <div class="alert" role="alert"><p>{error.to_string()}</p></div> })}
            <JobFailure jobs=rivals.all_jobs() />
            <Show when=move || guessing.get()>
                <p class="notice" role="status">"The models know few of these words, so they are guessing. They read English and German. You can still play and share."</p>
            </Show>
            <p class="eyebrow">"Your order" <Show when=move || !checked.get()><span>"Drag the cards until the text reads right."</span></Show></p>
            <div class="board" class:checked=checked>
                <div>{cards}</div>
                {move || orders.get().map(|orders| view! { <Crossings deck orders middles=middles.get() beside_cards=true /> })}
            </div>
            <div class="actions">
                <Show when=move || checked.get() fallback=move || view! { <button class="primary" on:click=move |_| checked.set(true)>"Check"</button> }>
                    <button class="primary" on:click=next_text>"Next text"</button>
                    <button on:click=move |_| checked.set(false)>"Try again"</button>
                </Show>
            </div>
            <Show when=move || checked.get()><Original game /></Show>
        </section>
    }
}

#[component]
fn Original(game: Game) -> impl IntoView {
    let paragraphs = move || {
        game.puzzle
            .read()
            .document()
            .paragraphs
            .iter()
            .map(|sentences| view! { <p>{sentences.join(" ")}</p> })
            .collect_view()
    };
    view! {
        <details class="original">
            <summary>"Read the original"</summary>
            <div lang=move || game.puzzle.read().document().language.to_string()>{paragraphs}</div>
        </details>
    }
}

#[component]
fn MapPanel(game: Game) -> impl IntoView {
    let survey = Memo::new(move |_| game.rivals.survey.survey());
    let cloud_name = |domain| match domain {
        Domain::Mixture => "Parts of other articles",
        Domain::People => "Parts of biographies",
        Domain::Films => "Parts of articles on films",
        Domain::Settlements => "Parts of articles on towns",
    };
    view! {
        <figure class="panel" aria-label="Map of meaning">
            <figcaption><b>"Map of meaning"</b> " · PCA of the cards’ words"</figcaption>
            {move || match survey.get() {
                Some(survey) => view! { <Map chart=survey.chart cloud_name=cloud_name(survey.domain) deck=game.deck /> }.into_any(),
                None => view! { <div class="map pending"><JobStatus job=game.rivals.survey name="Map" /></div> }.into_any(),
            }}
        </figure>
    }
}
