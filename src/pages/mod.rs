mod draft;
mod how;
mod order;
mod pairs;
pub(crate) mod play;
mod practice;
mod results;
mod set;
mod teach;
mod why;

use leptos::prelude::*;

use crate::{
    components::messages::retry_alert,
    services::{
        full_program,
        route::{Page, Route},
    },
    words::t,
};

/// What a program has beside Play's table. The linker leaves out whatever the small one does not name.
#[derive(Clone, Copy)]
pub struct Program {
    /// Shows any page but Play.
    pub(crate) elsewhere: fn(Route) -> AnyView,
    /// Fills the dialog behind "Change text".
    other_texts: Option<fn(play::Game, RwSignal<bool>) -> AnyView>,
}

impl Program {
    pub const FULL: Self = Self {
        elsewhere: beyond_play,
        other_texts: Some(play::other_texts),
    };
    pub const ONLY_PLAY: Self = Self {
        elsewhere: by_reloading,
        other_texts: None,
    };
}

fn beyond_play(Route { page, code }: Route) -> AnyView {
    match page {
        Page::Practice => practice::Practice().into_any(),
        Page::Order => order::Order().into_any(),
        Page::Draft => draft::DraftPage().into_any(),
        Page::How => how::open(code),
        Page::Pairs => pairs::open(code),
        Page::Results => results::ResultsPage().into_any(),
        Page::Teach => teach::open(code),
        Page::Why => why::open(code),
        Page::Set => set::open(code.unwrap_or_default()),
        Page::Play | Page::Daily => ().into_any(),
    }
}

/// The loader picks a program by the address.
fn by_reloading(_: Route) -> AnyView {
    let has_failed = RwSignal::new(false);
    full_program::enter(has_failed);
    let retry = Callback::new(move |()| full_program::enter(has_failed));
    let failure = move || retry_alert(t!(errors.rest_of_the_site).to_owned(), retry);
    (move || has_failed.get().then(failure)).into_any()
}
