//! Which model plays, and how.

use std::num::NonZeroUsize;

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_engine::{ModelId, PAPER_BEAM_WIDTH, Search, WIDEST_BEAM};

use super::{Game, record};
use crate::{
    components::{
        choice::{Stepper, domain_menu, menu},
        job_status::JobStatus,
        messages::weak_in,
    },
    words::{self, Named, t},
};

#[component]
pub fn Opponent(game: Game) -> impl IntoView {
    let rivals = game.rivals;
    let playing = Memo::new(move |_| rivals.playing().map(|(model, _)| model));
    let state = move || match (
        rivals.opponent.get().label(),
        playing.get().map(Named::label),
    ) {
        (opponent, Some(playing)) if playing == opponent => {
            t!(play.opponent_playing, opponent)
        }
        (opponent, Some(playing)) => {
            t!(play.stand_in_playing, playing, opponent)
        }
        (opponent, None) => t!(play.opponent_not_ready, opponent),
    };
    view! {
        <section class="panel opponent" aria-label=t!(play.model_settings)>
            {menu(
                t!(play.opponent),
                ModelId::options(ModelId::VARIANTS),
                move || rivals.opponent.get(),
                move |model| rivals.choose(model),
            )}
            <p>{move || words::idea(rivals.opponent.get())}</p>
            {move || weak_in(game.puzzle.read().document().language, rivals.opponent.get())}
            <p
                class="quiet"
                hidden=move || game.score.get().is_some() && playing.get() == Some(rivals.opponent.get())
            >
                {state}
                " "
                {move || {
                    view! {
                        <JobStatus
                            job=rivals.job(rivals.opponent.get())
                            name=rivals.opponent.get().label()
                        />
                    }
                }}
            </p>
            <RivalSettings game />
            {move || {
                game.recorded.track();
                record::table()
            }}
        </section>
    }
}

#[component]
fn RivalSettings(game: Game) -> impl IntoView {
    let rivals = game.rivals;
    let language = Memo::new(move |_| game.puzzle.read().document().language);
    let width = Signal::derive(move || {
        if let Search::Beam(width) = rivals.search.get() {
            width.get()
        } else {
            0
        }
    });
    let set_width = move |width| {
        rivals
            .search
            .set(NonZeroUsize::new(width).map_or(Search::Best, Search::Beam))
    };
    let searches = vec![(false, t!(play.best_order)), (true, t!(play.beam_search))];
    view! {
        <details>
            <summary>{t!(play.domain_and_search)}</summary>
            <div class="toolbar">
                {move || {
                    domain_menu(
                        language.get(),
                        move || rivals.domain.get(),
                        move |domain| rivals.domain.set(domain),
                    )
                }}
            </div>
            <div class="toolbar">
                {menu(
                    t!(names.search),
                    searches,
                    move || width.get() != 0,
                    move |beam| set_width(usize::from(beam) * PAPER_BEAM_WIDTH.get()),
                )} <Show when=move || width.get() != 0>
                    <Stepper
                        label=t!(common.beam_width)
                        range=1..=WIDEST_BEAM
                        value=width
                        on_change=set_width
                    />
                </Show>
            </div>
        </details>
    }
}
