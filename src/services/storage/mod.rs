//! The browser's storage.
//!
//! - A [`Key`] holds one value, and a [`Folder`] a collection, with a key for each record.
//! - Where storage is full or switched off, things are kept until the page closes.
//! - What cannot be read is reported, and is copied aside before anything takes its place.
//!
//! A key's name has its format's version in it. `docs/formats.md` lists them.

pub mod damage;
mod folder;
mod slot;

pub use folder::Folder;
use leptos::{ev, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
pub use slot::is_failing;
use slot::{Area, Slot};
use wasm_bindgen::prelude::*;

/// The name under which one value is kept as JSON.
#[derive(Clone, Copy)]
pub enum Key {
    /// Outlasts a reload.
    Tab(&'static str),
    /// Outlasts the tab, and is shared with the others.
    Device(&'static str),
}

impl Key {
    pub fn name(self) -> &'static str {
        let (Self::Tab(name) | Self::Device(name)) = self;
        name
    }

    fn slot(self, ending: &str) -> Slot {
        let area = match self {
            Self::Tab(_) => Area::Tab,
            Self::Device(_) => Area::Device,
        };
        area.slot([self.name(), ending].concat())
    }

    /// `None` if nothing is stored, or something damaged.
    pub fn load<T: DeserializeOwned>(self) -> Option<T> {
        self.load_if(|_| true)
    }

    /// A value that can be read but is not sound counts as damaged too.
    pub fn load_if<T: DeserializeOwned>(self, is_sound: fn(&T) -> bool) -> Option<T> {
        self.load_record("", is_sound)
    }

    /// One of many values that are looked up singly, each under this key's name and then its own.
    pub fn load_record<T: DeserializeOwned>(
        self,
        name: &str,
        is_sound: fn(&T) -> bool,
    ) -> Option<T> {
        let slot = self.slot(name);
        let json = slot.read()?;
        let value = serde_json::from_slice(json.as_bytes())
            .ok()
            .filter(is_sound);
        if value.is_none() {
            damage::report(slot, json);
        }
        value
    }

    pub fn save(self, value: &impl Serialize) {
        self.save_record("", value);
    }

    /// For [`Self::load_record`].
    pub fn save_record(self, name: &str, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_string(value) {
            self.slot(name).write(json);
        }
    }

    /// For a value that has moved to another key. It stays for as long as storage takes nothing new.
    pub fn retire(self) {
        if !untrack(is_failing) {
            self.slot("").remove();
        }
    }

    /// A signal that starts as it was last left. One that is kept on the device follows the other tabs, so that no
    /// tab writes an outdated value over another's work.
    pub fn signal<T>(self) -> RwSignal<T>
    where
        T: Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        self.signal_if(|_| true)
    }

    /// As [`Self::signal`], with the test of [`Self::load_if`].
    pub fn signal_if<T>(self, is_sound: fn(&T) -> bool) -> RwSignal<T>
    where
        T: Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let shared = matches!(self, Self::Device(_)).then_some(self.name());
        stored_signal(
            shared,
            move || self.load_if(is_sound).unwrap_or_default(),
            move |value| self.save(value),
        )
    }
}

/// Saves each change, and loads anew when another tab writes a key whose name begins with `shared`.
fn stored_signal<T: Send + Sync + 'static>(
    shared: Option<&'static str>,
    load: impl Fn() -> T + 'static,
    save: impl Fn(&T) + Send + Sync + 'static,
) -> RwSignal<T> {
    let signal = RwSignal::new(load());
    let is_as_stored = StoredValue::new(true);
    // Immediate, since a change may also close the part of the page that owns the signal.
    ImmediateEffect::new_scoped(move || {
        let value = signal.read();
        if !std::mem::take(&mut *is_as_stored.write_value()) {
            save(&value);
        }
    });
    if let Some(prefix) = shared {
        let reload = move || {
            is_as_stored.set_value(true);
            signal.set(load());
        };
        follow_other_tabs(prefix, std::rc::Rc::new(reload));
    }
    signal
}

fn follow_other_tabs(prefix: &'static str, reload: std::rc::Rc<dyn Fn()>) {
    let on_return = reload.clone();
    let listeners = [
        window_event_listener(ev::storage, move |event| {
            if event.key().is_some_and(|key| key.starts_with(prefix)) {
                reload();
            }
        }),
        // A page that Back brings out of the browser's cache has heard nothing meanwhile.
        window_event_listener(ev::pageshow, move |event| {
            if event.persisted() {
                on_return();
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

#[wasm_bindgen]
extern "C" {
    /// It throws on plain HTTP, where there is no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
}

/// Asks the browser not to clear the device's storage by itself. Firefox puts the question to the visitor, so this
/// is for work, and not for settings.
pub fn ask_to_keep() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| leptos::task::spawn_local(async { drop(persist().await) }));
}
