//! The learner's own bank of questions, or an article.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::practice::Pasted;
use unshuffle_engine::{Document, Error, limits::MAX_TEXT_BYTES, text::source::Article};

use crate::{
    components::{
        intake::{ArticlePicker, FilePicker, shares_a_clause},
        messages::{notice, refusal},
    },
    services::storage::Key,
    words::t,
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Entry {
    text: String,
    /// The article whose credit the items carry.
    source: Option<Article>,
}

#[derive(Clone, Copy)]
pub struct OwnTexts {
    entry: RwSignal<Entry>,
    pasted: Memo<Result<Pasted, Error>>,
}

impl OwnTexts {
    pub fn new() -> Self {
        let entry = Key::Device("unshuffle.bank.1").signal::<Entry>();
        Self {
            entry,
            pasted: Memo::new(move |_| {
                entry.with(|entry| Pasted::read(&entry.text, entry.source.as_ref()))
            }),
        }
    }

    pub fn track(self) {
        self.entry.track();
    }

    pub fn texts(self) -> Vec<Document> {
        self.pasted
            .get()
            .map(|pasted| pasted.texts)
            .unwrap_or_default()
    }

    pub fn form(self) -> AnyView {
        let (earlier, refused) = (RwSignal::new(None::<Entry>), RwSignal::new(None));
        let load = Callback::new(move |(text, source): (String, _)| {
            let fits = text.len() <= MAX_TEXT_BYTES;
            refused.set((!fits).then_some(Error::TextTooLong));
            if fits {
                let replaced = std::mem::replace(&mut *self.entry.write(), Entry { text, source });
                // Leafing through an article's sections must not push the learner's own text out of reach.
                if !replaced.text.trim().is_empty() && replaced.source.is_none() {
                    earlier.set(Some(replaced));
                }
            }
        });
        let retype = move |event| {
            refused.set(None);
            self.entry.write().retype(event_target_value(&event));
        };
        let bring_back = move |_| {
            earlier
                .write()
                .take()
                .into_iter()
                .for_each(|entry| self.entry.set(entry))
        };
        let fault = move || match refused.get().map_or_else(|| self.pasted.get(), Err) {
            Err(error) => Some(refusal(error)),
            Ok(Pasted { unanswered: 0, .. }) => None,
            Ok(Pasted { unanswered, .. }) => {
                Some(notice(t!(practice.unanswered, count = unanswered)))
            }
        };
        view! {
            <div class="intake">
                <textarea
                    aria-label=t!(intake.your_text)
                    aria-describedby="own-formats"
                    rows="7"
                    prop:value=move || self.entry.read().text.clone()
                    on:input=retype
                />
                <div class="sources"><FilePicker load /><ArticlePicker load /></div>
                <p class="quiet" id="own-formats">{t!(practice.own_formats)}</p>
                <p class="notice set-aside" role="status" hidden=move || earlier.read().is_none()>
                    <span>{t!(intake.text_set_aside)}</span>
                    <button class="link" on:click=bring_back>{t!(intake.bring_back)}</button>
                </p>
                {fault}
            </div>
        }
        .into_any()
    }
}

impl Entry {
    fn retype(&mut self, text: String) {
        self.source.take_if(|_| !shares_a_clause(&self.text, &text));
        self.text = text;
    }
}
