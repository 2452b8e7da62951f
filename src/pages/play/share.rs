//! Sending the puzzle on, with the visitor's result once there is one.

use leptos::prelude::*;
use unshuffle_classroom::link::Challenge;

use super::Game;
use crate::{
    components::{buttons::CopyButton, dialog::Dialog, link_box::LinkBox},
    services::route::{self, Page},
    words::{t, tr},
};

#[component]
pub fn ShareButton(game: Game, #[prop(default = tr("Share", "Teilen"))] label: &'static str) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="share" on:click=move |_| open.set(true)>{label}</button>
        <Dialog title=tr("Send this puzzle", "Dieses Rätsel verschicken") open>{untrack(|| invitation(game))}</Dialog>
    }
}

/// A square for each place, which tells right from wrong and nothing of the order.
fn boast(game: Game) -> Option<String> {
    let (grade, puzzle) = (game.fair_result()?, game.puzzle.get());
    let places = puzzle.true_places(game.round.read().first_try.as_ref()?);
    let squares: String = places
        .iter()
        .enumerate()
        .take(20)
        .map(|(place, &belongs)| if place == belongs { '🟩' } else { '⬜' })
        .collect();
    Some(t!(
        "Unshuffle {squares} {} of {} pairs in order. Can you beat that?",
        "Unshuffle {squares} {} von {} Paaren richtig. Schaffst du mehr?",
        grade.pairs_in_order,
        grade.pairs()
    ))
}

fn invitation(game: Game) -> AnyView {
    let href =
        Page::Play.href_with(&Challenge { puzzle: (*game.puzzle.get()).clone(), result: game.fair_result() }.pack());
    let (line, address) = (boast(game), route::address_of(&href));
    let message = line
        .clone()
        .unwrap_or_else(|| t!("Can you put this text back in order?", "Bringst du diesen Text wieder in Ordnung?"));
    let result = line.map(|line| {
        let text = format!("{line}\n{address}");
        view! {
            <p class="quiet">{tr("Your first try goes with it. They see it once they have played.", "Dein erster Versuch reist mit und erscheint erst nach dem Spielen.")}</p>
            <div class="copy"><p class="notice">{line}</p><CopyButton label=tr("Copy with link", "Mit Link kopieren") text=Callback::new(move |()| text.clone()) /></div>
        }
    });
    view! {
        <p>{tr(
            "Whoever opens this gets the same cards in the same shuffle. The address holds the whole puzzle, and no server stores it.",
            "Wer das öffnet, bekommt dieselben Karten in derselben Mischung. Die Adresse enthält das ganze Rätsel, und kein Server speichert es.",
        )}</p>
        {result}
        <LinkBox href message />
    }
    .into_any()
}
