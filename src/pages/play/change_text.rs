//! The dialog that deals another puzzle.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::{
    puzzle::Puzzle,
    samples::{Level, Sample},
};

use super::Game;
use crate::{
    components::{
        chooser::Chooser,
        dialog::Dialog,
        disclosure::Disclosure,
        intake::{CutPicker, Taken},
        messages::{alert, refusal},
    },
    pages::Program,
    services::{fresh_seed, full_program, storage::Key},
    words::{Named, t},
};

/// Marks the history entry, so that the loader picks the full program and the dialog opens in it.
const CHANGING_TEXT: &str = "changing text";

/// Whether the page was loaded to show the dialog.
pub fn is_asked_for() -> bool {
    let state = gloo::utils::history().state();
    state.is_ok_and(|state| state == CHANGING_TEXT)
}

#[component]
pub fn ChangeText(game: Game) -> impl IntoView {
    let history = gloo::utils::history();
    let title = t!(common.change_text);
    let Some(contents) = expect_context::<Program>().other_texts else {
        let has_failed = RwSignal::new(false);
        let reload = move |_| {
            history.replace_state(&CHANGING_TEXT.into(), "").ok();
            full_program::enter(has_failed);
        };
        let failure = || alert(t!(errors.rest_of_the_site).to_owned());
        return view! {
            <button on:click=reload>{title}</button>
            {move || has_failed.get().then(failure)}
        }
        .into_any();
    };
    let open = RwSignal::new(is_asked_for());
    if open.get_untracked() {
        game.bookmark();
    }
    view! {
        <button on:click=move |_| open.set(true)>{title}</button>
        <Dialog title open>
            {untrack(|| contents(game, open))}
        </Dialog>
    }
    .into_any()
}

pub fn other_texts(game: Game, open: RwSignal<bool>) -> AnyView {
    let play = move |puzzle| {
        open.set(false);
        game.play(puzzle);
    };
    let take = Callback::new(move |taken: Taken| {
        Puzzle::deal(taken.document, taken.cut, fresh_seed()).map(play)
    });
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
        <Disclosure summary=t!(play.cut_this_text).to_owned()>{recutting(game)}</Disclosure>
        <div class="toolbar quick">{Level::VARIANTS.iter().map(level).collect_view()}</div>
        <Chooser key=Key::Tab("unshuffle.entry.play.1") action=t!(play.shuffle) on_take=take />
    }
    .into_any()
}

/// Deals the text that is on the table in other pieces.
fn recutting(game: Game) -> AnyView {
    let error = RwSignal::new(None);
    let recut = move |cut| {
        let document = game.puzzle.read_untracked().document().clone();
        error.set(
            Puzzle::deal(document, cut, fresh_seed())
                .map(|puzzle| game.play(puzzle))
                .err(),
        );
    };
    view! {
        <div class="toolbar recut" role="group" aria-label=t!(play.cut_this_text)>
            <CutPicker
                cut=Signal::derive(move || game.puzzle.read().cut())
                on_choose=Callback::new(recut)
            />
        </div>
        {move || error.get().map(refusal)}
    }
    .into_any()
}
