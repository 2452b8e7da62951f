//! A text in a language that no model reads.

use leptos::prelude::*;
use unshuffle_text::{Language, Sheet};

use crate::words::{Named, t};

pub fn is_foreign<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    Language::recognise(texts).is_none()
}

pub fn is_foreign_sheet(sheet: &Sheet) -> bool {
    is_foreign(sheet.cards.iter().map(|card| card.text.as_str()))
}

pub fn language_name(sheet: &Sheet) -> &'static str {
    if is_foreign_sheet(sheet) {
        t!(names.another_language)
    } else {
        sheet.language.label()
    }
}

/// Holds the models' advice back from such a text, until the visitor asks for it.
#[derive(Clone, Copy)]
pub struct LanguageGate {
    is_foreign: Memo<bool>,
    insisted: RwSignal<bool>,
}

impl LanguageGate {
    pub fn new(is_foreign: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            is_foreign: Memo::new(move |_| is_foreign()),
            insisted: RwSignal::new(false),
        }
    }

    pub fn is_open(self) -> bool {
        !self.is_foreign.get() || self.insisted.get()
    }

    /// Shows `otherwise` for a text in a language that the models read.
    pub fn notice(self, otherwise: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        view! {
            <Show when=move || self.is_foreign.get() fallback=otherwise>
                <p class="notice" role="status">
                    {t!(notices.another_language)}
                    " "
                    <button
                        class="link"
                        hidden=self.insisted
                        on:click=move |_| self.insisted.set(true)
                    >
                        {t!(notices.ask_anyway)}
                    </button>
                </p>
            </Show>
        }
        .into_any()
    }
}
