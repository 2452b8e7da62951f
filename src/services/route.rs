//! Routes live in the URL's fragment, which any file server serves from any path and never sees.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

/// What the first part of a route names.
#[derive(Clone, Copy, Default, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    #[default]
    Play,
    Practice,
    Order,
    #[strum(serialize = "draft", to_string = "check")]
    Draft,
    How,
    Pairs,
    Results,
    Teach,
    Why,
    /// A teacher's set, as a student sees it.
    Set,
    /// Play, with today's puzzle.
    Daily,
}

impl Page {
    pub fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::Daily)
    }

    /// Its link in the navigation.
    pub fn section(self) -> Self {
        match self {
            Self::Daily => Self::Play,
            Self::Why | Self::Pairs | Self::Results => Self::How,
            _ => self,
        }
    }

    pub fn href(self) -> String {
        format!("#/{}", <&str>::from(self))
    }

    pub fn href_with(self, code: &str) -> String {
        format!("{}/{code}", self.href())
    }
}

#[derive(Clone, PartialEq)]
pub struct Route {
    pub page: Page,
    /// What a link has packed after the page's name.
    pub code: Option<String>,
}

impl Route {
    /// The page itself, with nothing after its name.
    pub fn to(page: Page) -> Self {
        Self { page, code: None }
    }

    pub fn current() -> Self {
        let fragment = location().hash().unwrap_or_default();
        let mut parts = fragment.trim_start_matches("#/").splitn(2, '/');
        let page = parts
            .next()
            .and_then(|name| name.parse().ok())
            .unwrap_or_default();
        Self {
            page,
            code: parts
                .next()
                .filter(|code| !code.is_empty())
                .map(str::to_owned),
        }
    }

    /// Notified whenever the visitor goes somewhere, and not by [`replace`].
    pub fn changes() -> Trigger {
        let trigger = Trigger::new();
        window_event_listener(ev::hashchange, move |_| trigger.notify());
        trigger
    }
}

/// The whole address of a route, as for a link to send.
pub fn address_of(href: &str) -> String {
    let address = location().href().unwrap_or_default();
    format!(
        "{}{href}",
        address.split(['?', '#']).next().unwrap_or_default()
    )
}

/// An embedded page has no way back, so it opens a tab.
pub fn go(href: &str) {
    if super::is_embedded() {
        window().open_with_url(&address_of(href)).ok();
    } else {
        location().set_hash(href).ok();
    }
}

/// Changes what a reload opens, and nothing else.
pub fn replace(href: &str) {
    gloo::utils::history()
        .replace_state_with_url(&JsValue::NULL, "", Some(href))
        .ok();
}

/// The number that was left on this entry of the browser's history. A reload and Back find it again, and a link that
/// is opened anew does not.
pub fn bookmark() -> Option<u32> {
    let state = gloo::utils::history().state().ok()?;
    state.as_f64().map(|number| number as u32)
}

/// Leaves a number for [`bookmark`].
pub fn set_bookmark(number: u32) {
    gloo::utils::history()
        .replace_state(&number.into(), "")
        .ok();
}
