//! The dialog that deals another puzzle.

use leptos::prelude::*;
use unshuffle_classroom::{
    puzzle::Puzzle,
    samples::{Level, Sample},
};
use unshuffle_engine::VariantArray;

use super::Game;
use crate::{
    components::{chooser::Chooser, dialog::Dialog, intake::Taken},
    services::{fresh_seed, route::Page, storage::Key},
    words::{Named, t},
};

#[component]
pub fn ChangeText(game: Game) -> impl IntoView {
    let (open, title) = (RwSignal::new(false), t!(common.change_text));
    let play = move |puzzle| {
        open.set(false);
        game.play(puzzle);
    };
    let take = Callback::new(move |taken: Taken| Puzzle::deal(taken.document, taken.cut, fresh_seed()).map(play));
    // Yesterday's puzzle has the same address, so the link alone would change nothing.
    let daily = move |_| {
        open.set(false);
        game.play_daily();
    };
    let level = move |&level: &Level| {
        let deal = move |_| {
            let current = game.puzzle.get_untracked();
            let others = Sample::in_language(current.document().language)
                .filter(|sample| sample.document != *current.document());
            let fitting: Vec<_> = others.filter(|sample| sample.level() == level).collect();
            fastrand::Rng::with_seed(fresh_seed())
                .choice(fitting)
                .into_iter()
                .for_each(|sample| play(sample.deal(fresh_seed())));
        };
        view! { <button on:click=deal>{level.label()}</button> }
    };
    view! {
        <button on:click=move |_| open.set(true)>{title}</button>
        <Dialog title open>
            <div class="toolbar quick">
                <a class="button" href=Page::Daily.href() on:click=daily>{t!(play.daily)}</a>
                {Level::VARIANTS.iter().map(level).collect_view()}
            </div>
            <Chooser key=Key::Tab("unshuffle.entry.play.1") action=t!(play.shuffle) on_take=take />
        </Dialog>
    }
}
