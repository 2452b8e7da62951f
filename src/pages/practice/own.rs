//! The learner's own bank of questions, or an article.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::items::{Item, Pasted};
use unshuffle_text::{Article, Error, limits::MAX_TEXT_BYTES};

use crate::{
    components::{
        intake::{ArticlePicker, FilePicker, shares_a_clause},
        messages::refusal,
        understood::understood,
    },
    services::storage::{self, Key},
    words::t,
};

/// What is in the box, and what was there before.
#[derive(Clone, Default, Serialize, Deserialize)]
struct OwnBank {
    text: String,
    /// The article whose credit the items carry.
    source: Option<Article>,
    /// The text is a file or an article as it came, so nothing is lost with it.
    #[serde(default)]
    is_loaded: bool,
    /// The learner's own texts that something took the place of, the latest last.
    #[serde(default)]
    set_aside: Vec<(String, Option<Article>)>,
}

impl OwnBank {
    fn retype(&mut self, text: String) {
        self.source.take_if(|_| !shares_a_clause(&self.text, &text));
        self.text = text;
        self.is_loaded = false;
    }

    fn load(&mut self, text: String, source: Option<Article>) {
        let replaced = self.replace(text, source);
        self.set_aside.extend(replaced);
        self.is_loaded = true;
    }

    /// What it replaces goes to the back, so that each text that was set aside comes in turn.
    fn bring_back(&mut self) {
        if let Some((text, source)) = self.set_aside.pop() {
            let replaced = self.replace(text, source);
            self.set_aside.splice(..0, replaced);
            self.is_loaded = false;
        }
    }

    /// Gives what was in the box, if that was the learner's work.
    fn replace(
        &mut self,
        text: String,
        source: Option<Article>,
    ) -> Option<(String, Option<Article>)> {
        let text = std::mem::replace(&mut self.text, text);
        let source = std::mem::replace(&mut self.source, source);
        (!self.is_loaded && !text.trim().is_empty()).then_some((text, source))
    }
}

/// The learner's bank, and the items in it.
#[derive(Clone, Copy)]
pub struct OwnTexts {
    bank: RwSignal<OwnBank>,
    pasted: Memo<Result<Pasted, Error>>,
}

impl OwnTexts {
    pub fn new() -> Self {
        let bank = Key::Device("unshuffle.bank.1").signal::<OwnBank>();
        Effect::watch(
            move || bank.track(),
            |(), _, _| storage::ask_to_keep(),
            false,
        );
        let read = |bank: &OwnBank| Pasted::read(&bank.text, bank.source.as_ref());
        Self {
            bank,
            pasted: Memo::new(move |_| bank.with(read)),
        }
    }

    pub fn track(self) {
        self.bank.track();
    }

    pub fn texts(self) -> Vec<Item> {
        self.pasted
            .get()
            .map(|pasted| pasted.items)
            .unwrap_or_default()
    }

    pub fn form(self) -> AnyView {
        let bank = self.bank;
        let refused = RwSignal::new(None);
        let load = Callback::new(move |(text, source): (String, _)| {
            let fits = text.len() <= MAX_TEXT_BYTES;
            refused.set((!fits).then_some(Error::TextTooLong));
            if fits {
                bank.write().load(text, source);
            }
        });
        let retype = move |event| {
            refused.set(None);
            bank.write().retype(event_target_value(&event));
        };
        let reading = move || match refused.get().map_or_else(|| self.pasted.get(), Err) {
            Err(error) => Some(refusal(error)),
            Ok(Pasted { paper, .. }) => (!paper.0.is_empty()).then(|| understood(&paper, true)),
        };
        let has_nothing_aside = move || bank.read().set_aside.is_empty();
        view! {
            <div class="intake">
                <textarea
                    aria-label=t!(intake.your_text)
                    aria-describedby="own-formats"
                    rows="7"
                    prop:value=move || bank.read().text.clone()
                    on:input=retype
                />
                <div class="sources">
                    <FilePicker load />
                    <ArticlePicker load />
                </div>
                <p class="quiet" id="own-formats">
                    {t!(practice.own_formats)}
                </p>
                <p class="notice set-aside" role="status" hidden=has_nothing_aside>
                    <span>{t!(intake.text_set_aside)}</span>
                    <button class="link" on:click=move |_| bank.write().bring_back()>
                        {t!(intake.bring_back)}
                    </button>
                    <button class="link" on:click=move |_| _ = bank.write().set_aside.pop()>
                        {t!(intake.discard)}
                    </button>
                </p>
                {reading}
            </div>
        }
        .into_any()
    }
}
