//! Routes live in the URL's fragment, which any file server serves from any path and never sees.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

const PUZZLE_PREFIX: &str = "#/play/";

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Play,
    Pairs,
    Results,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::Play, Self::Pairs, Self::Results];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Pairs => "Pairs",
            Self::Results => "Results",
        }
    }

    pub fn href(self) -> String {
        format!("#/{}", self.name().to_lowercase())
    }
}

#[derive(Clone, PartialEq)]
pub struct Route {
    pub page: Page,
    /// The packed puzzle of a shared link.
    pub puzzle: Option<String>,
}

impl Route {
    fn current() -> Self {
        let fragment = location().hash().unwrap_or_default();
        Self {
            page: Page::ALL
                .into_iter()
                .find(|page| fragment.trim_end_matches('/') == page.href())
                .unwrap_or(Page::Play),
            puzzle: fragment.strip_prefix(PUZZLE_PREFIX).map(str::to_owned),
        }
    }

    pub fn follow() -> ReadSignal<Self> {
        let (route, set_route) = signal(Self::current());
        window_event_listener(ev::hashchange, move |_| set_route.set(Self::current()));
        route
    }
}

pub fn link_to_puzzle(packed: &str) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}{PUZZLE_PREFIX}{packed}", address.split('#').next().unwrap_or_default())
}

/// Once another puzzle is dealt, a reload must not bring the link's back.
pub fn leave_shared_puzzle() {
    if Route::current().puzzle.is_some() {
        gloo::utils::history().replace_state_with_url(&JsValue::NULL, "", Some(&Page::Play.href())).ok();
    }
}
