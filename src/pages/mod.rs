mod check;
mod order;
mod pairs;
pub(crate) mod play;
mod practice;
mod results;
mod set;
mod teach;
mod why;

use leptos::prelude::*;

use crate::services::route::{Page, Route};

/// Shows any page but Play.
pub type Elsewhere = fn(Route) -> AnyView;

pub fn beyond_play(Route { page, code }: Route) -> AnyView {
    match page {
        Page::Practice => practice::Practice().into_any(),
        Page::Order => order::Order().into_any(),
        Page::Check => check::Check().into_any(),
        Page::Pairs => pairs::Pairs().into_any(),
        Page::Results => results::ResultsPage().into_any(),
        Page::Teach => teach::Teach().into_any(),
        Page::Why => why::open(code),
        Page::Set => set::open(code.unwrap_or_default()),
        Page::Play | Page::Daily => ().into_any(),
    }
}

/// The loader picks a program by the address, and the game waits in the tab's storage.
pub fn by_reloading(_: Route) -> AnyView {
    location().reload().ok();
    ().into_any()
}
