//! The browser's storage. Where it is full or switched off, things are kept until the page closes.
//!
//! A key ends in its format's version. `docs/formats.md` lists them.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy)]
pub enum Key {
    /// Outlasts a reload.
    Tab(&'static str),
    Device(&'static str),
}

thread_local! {
    /// What the browser would not take.
    static REFUSED: RefCell<BTreeMap<&'static str, String>> = const { RefCell::new(BTreeMap::new()) };
}

impl Key {
    fn open(self) -> (Option<web_sys::Storage>, &'static str) {
        match self {
            Self::Tab(name) => (window().session_storage().ok().flatten(), name),
            Self::Device(name) => (window().local_storage().ok().flatten(), name),
        }
    }

    fn read(self) -> Option<String> {
        let (storage, name) = self.open();
        REFUSED.with_borrow(|refused| refused.get(name).cloned()).or_else(|| storage?.get_item(name).ok()?)
    }

    fn write(self, json: String) {
        let (storage, name) = self.open();
        let stored = storage.is_some_and(|storage| storage.set_item(name, &json).is_ok());
        REFUSED.with_borrow_mut(|refused| if stored { refused.remove(name) } else { refused.insert(name, json) });
    }

    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_slice(self.read()?.as_bytes()).ok()
    }

    pub fn save(self, value: &impl Serialize) {
        serde_json::to_string(value).into_iter().for_each(|json| self.write(json));
    }

    /// A signal that starts as it was last left.
    pub fn signal<T: Default + Serialize + DeserializeOwned + Send + Sync + 'static>(self) -> RwSignal<T> {
        let signal = RwSignal::new(self.load().unwrap_or_default());
        // Immediate, since a change may also close the part of the page that owns the signal.
        let mut changed = false;
        ImmediateEffect::new_mut_scoped(move || {
            let value = signal.read();
            if std::mem::replace(&mut changed, true) {
                self.save(&*value);
            }
        });
        signal
    }
}
