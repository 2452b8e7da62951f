//! The browser's storage. Where it is full or switched off, things are kept until the page closes.
//!
//! A key ends in its format's version. `docs/formats.md` lists them.

use std::collections::BTreeMap;

use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy)]
pub enum Key {
    /// Outlasts a reload.
    Tab(&'static str),
    Device(&'static str),
}

thread_local! {
    /// What the browser would not take.
    static REFUSED: ArcRwSignal<BTreeMap<&'static str, String>> = ArcRwSignal::default();
}

/// Whether some work would not outlast a reload.
pub fn is_failing() -> bool {
    REFUSED.with(|refused| !refused.read().is_empty())
}

impl Key {
    pub fn name(self) -> &'static str {
        let (Self::Tab(name) | Self::Device(name)) = self;
        name
    }

    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab(_) => window().session_storage().ok()?,
            Self::Device(_) => window().local_storage().ok()?,
        }
    }

    fn read(self) -> Option<String> {
        let refused = REFUSED.with(|refused| refused.read_untracked().get(self.name()).cloned());
        refused.or_else(|| self.storage()?.get_item(self.name()).ok()?)
    }

    fn write(self, json: String) {
        let name = self.name();
        let stored = self
            .storage()
            .is_some_and(|storage| storage.set_item(name, &json).is_ok());
        REFUSED.with(|refused| {
            if stored {
                refused.write().remove(name)
            } else {
                refused.write().insert(name, json)
            }
        });
    }

    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_slice(self.read()?.as_bytes()).ok()
    }

    pub fn save(self, value: &impl Serialize) {
        serde_json::to_string(value)
            .into_iter()
            .for_each(|json| self.write(json));
    }

    /// A signal that starts as it was last left. One that is kept on the device follows the other tabs, so that no
    /// tab writes an outdated value over another's work.
    pub fn signal<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static>(
        self,
    ) -> RwSignal<T> {
        let signal = RwSignal::new(self.load().unwrap_or_default());
        let is_as_stored = StoredValue::new(true);
        // Immediate, since a change may also close the part of the page that owns the signal.
        ImmediateEffect::new_scoped(move || {
            let value = signal.read();
            if !std::mem::take(&mut *is_as_stored.write_value()) {
                self.save(&*value);
            }
        });
        self.follow_other_tabs(Box::new(move || {
            is_as_stored.set_value(true);
            signal.set(self.load().unwrap_or_default());
        }));
        signal
    }

    fn follow_other_tabs(self, reload: Box<dyn Fn()>) {
        if let Self::Device(name) = self {
            let listener = window_event_listener(ev::storage, move |event| {
                if event.key().as_deref() == Some(name) {
                    reload();
                }
            });
            on_cleanup(move || listener.remove());
        }
    }
}
