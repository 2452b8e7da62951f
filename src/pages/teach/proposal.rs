//! The question before an edit that would void collected marks.

use leptos::prelude::*;
use unshuffle_classroom::shelf::{SavedSet, Shelf};

use super::desk::{Desk, title_of};
use crate::{components::dialog::Dialog, services::fresh_number, words::t};

/// It is open for as long as the desk has a proposal. Closing it takes the edit back.
pub fn dialog(desk: Desk) -> AnyView {
    let proposal = Memo::new(move |_| desk.state.read().proposal.clone());
    let is_open = RwSignal::new(false);
    Effect::new(move || is_open.set(proposal.read().is_some()));
    let take_back = move |&is_open: &bool, was_open: Option<&bool>, _| {
        if !is_open && was_open == Some(&true) {
            desk.state.write().proposal = None;
        }
    };
    Effect::watch(move || is_open.get(), take_back, false);

    let warning = move || {
        let shelf = desk.shelf.read();
        let mut after = shelf.clone();
        replace(&mut after, proposal.get()?);
        Some(t!(teach.voids_marks, count = shelf.marks_voided_by(&after)))
    };
    let decide = move |make: fn(&mut Shelf, SavedSet)| {
        if let Some(edited) = proposal.get_untracked() {
            desk.change_shelf(|shelf| make(shelf, edited));
        }
        desk.state.write().proposal = None;
    };
    view! {
        <Dialog title=t!(teach.marks_at_stake) open=is_open>
            <p>{warning}</p>
            <div class="actions">
                <button class="primary" on:click=move |_| decide(keep_both)>
                    {t!(teach.keep_both)}
                </button>
                <button on:click=move |_| decide(replace)>{t!(teach.change_anyway)}</button>
                <button on:click=move |_| is_open.set(false)>{t!(common.cancel)}</button>
            </div>
        </Dialog>
    }
    .into_any()
}

fn replace(shelf: &mut Shelf, edited: SavedSet) {
    shelf.edit(edited.key, |saved| *saved = edited);
}

/// The earlier version goes first, so that hand-in links open the edited one.
fn keep_both(shelf: &mut Shelf, edited: SavedSet) {
    if let Some(place) = shelf.sets.iter().position(|own| own.key == edited.key) {
        let earlier = SavedSet {
            key: fresh_number(),
            title: t!(teach.earlier_version, title = title_of(&edited)),
            ..shelf.sets[place].clone()
        };
        shelf.sets.insert(place, earlier);
    }
    replace(shelf, edited);
}
