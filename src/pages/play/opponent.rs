//! Which model plays, and how.

use std::num::NonZeroUsize;

use leptos::prelude::*;
use unshuffle_engine::{
    Domain, ModelId, Search, VariantArray,
    search::{PAPER_BEAM_WIDTH, WIDEST_BEAM},
};

use super::Game;
use crate::components::{
    choice::{Menu, Stepper},
    job_status::JobStatus,
};

#[component]
pub fn Opponent(game: Game) -> impl IntoView {
    let rivals = game.rivals;
    let playing = Memo::new(move |_| rivals.playing().map(|(model, _)| model));
    let state = move || match (rivals.opponent.get(), playing.get()) {
        (opponent, Some(playing)) if playing == opponent => {
            format!("{} is playing. Its order stays hidden until you check yours.", opponent.name())
        }
        (opponent, Some(playing)) => format!("{} is playing until {} is ready:", playing.name(), opponent.name()),
        (opponent, None) => format!("{} is not ready yet:", opponent.name()),
    };
    let models = ModelId::VARIANTS.iter().map(|&model| (model, model.name())).collect();
    view! {
        <section class="panel opponent" aria-label="Model settings">
            <Menu label="Opponent" options=models chosen=rivals.opponent on_choose=move |model| rivals.choose(model) />
            <p>{move || rivals.opponent.get().idea()}</p>
            <Show when=move || !game.checked.get() || playing.get() != Some(rivals.opponent.get())>
                <p class="quiet">
                    {state} " "
                    {move || view! { <JobStatus job=rivals.job(rivals.opponent.get()) name=rivals.opponent.get().name() /> }}
                </p>
            </Show>
            <Settings game />
        </section>
    }
}

#[component]
fn Settings(game: Game) -> impl IntoView {
    let rivals = game.rivals;
    let name = |domain| match domain {
        Domain::Mixture => "Any article",
        Domain::People => "People",
        Domain::Films => "Films",
        Domain::Settlements => "Settlements",
    };
    let language = Memo::new(move |_| game.puzzle.read().document().language);
    let domain_menu = move || {
        let domains = language.get().domains();
        let options = [(None, "Automatic")]
            .into_iter()
            .chain(domains.iter().map(|&domain| (Some(domain), name(domain))))
            .collect();
        (domains.len() > 1).then(|| view! { <Menu label="Domain" options chosen=rivals.domain on_choose=move |domain| rivals.domain.set(domain) /> })
    };
    let guess = Memo::new(move |_| {
        rivals.survey.survey().filter(|_| rivals.domain.read().is_none()).map(|survey| name(survey.domain))
    });
    let width = Signal::derive(move || if let Search::Beam(width) = rivals.search.get() { width.get() } else { 0 });
    let set_width = move |width| rivals.search.set(NonZeroUsize::new(width).map_or(Search::Best, Search::Beam));
    let searches = vec![(false, "Best order"), (true, "Beam search")];
    view! {
        <details>
            <summary>"Domain and search"</summary>
            <div class="toolbar">
                {domain_menu}
                {move || guess.get().map(|guess| view! { <span class="quiet">"Now: " {guess}</span> })}
            </div>
            <div class="toolbar">
                <Menu label="Search" options=searches chosen=Signal::derive(move || width.get() != 0) on_choose=move |beam| set_width(usize::from(beam) * PAPER_BEAM_WIDTH.get()) />
                <Show when=move || width.get() != 0><Stepper label="Beam width" range=1..=WIDEST_BEAM value=width on_change=set_width /></Show>
            </div>
        </details>
    }
}
