//! Sending the puzzle on, with the visitor's result once there is one.

use leptos::prelude::*;
use unshuffle_classroom::link::Challenge;

use super::Game;
use crate::{
    components::{buttons::CopyButton, dialog::Dialog, link_box::LinkBox},
    services::route::{self, Page},
    words::t,
};

#[component]
pub fn ShareButton(
    game: Game,
    #[prop(default = t!(play.share))] label: &'static str,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="share" on:click=move |_| open.set(true)>
            {label}
        </button>
        <Dialog title=t!(play.send_puzzle) open>
            {untrack(|| invitation(game))}
        </Dialog>
    }
}

/// A square for each place, which tells right from wrong and nothing of the order.
fn boast(game: Game) -> Option<String> {
    let grade = game.fair_result()?;
    let puzzle = game.puzzle.get();
    let places = puzzle.true_places(game.round.read().first_try.as_ref()?);
    let squares: String = places
        .iter()
        .enumerate()
        .take(20)
        .map(|(place, &belongs)| if place == belongs { '🟩' } else { '⬜' })
        .collect();
    Some(t!(
        play.boast,
        squares,
        right = grade.pairs_in_order,
        all = grade.pairs()
    ))
}

fn invitation(game: Game) -> AnyView {
    let href = Page::Play.href_with(
        &Challenge {
            puzzle: (*game.puzzle.get()).clone(),
            result: game.fair_result(),
        }
        .pack(),
    );
    let line = boast(game);
    let address = route::address_of(&href);
    let message = line
        .clone()
        .unwrap_or_else(|| t!(play.invitation).to_owned());
    let result = line.map(|line| {
        let text = format!("{line}\n{address}");
        view! {
            <p class="quiet">{t!(play.first_try_goes_along)}</p>
            <div class="copy">
                <p class="notice">{line}</p>
                <CopyButton
                    label=t!(play.copy_with_link)
                    text=Callback::new(move |()| text.clone())
                />
            </div>
        }
    });
    view! {
        <p>{t!(play.link_explained)}</p>
        {result}
        <LinkBox href message />
    }
    .into_any()
}
