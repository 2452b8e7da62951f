//! One string in the browser's storage, or in memory where storage refuses it.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::damage;

thread_local! {
    /// What the browser would not take, by name.
    static REFUSED: ArcRwSignal<BTreeMap<String, String>> = ArcRwSignal::default();
}

/// Whether some work would not outlast a reload.
pub fn is_failing() -> bool {
    REFUSED.with(|refused| !refused.read().is_empty())
}

/// The tab's storage, or the device's.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    Tab,
    Device,
}

impl Area {
    pub fn slot(self, name: impl Into<String>) -> Slot {
        Slot {
            area: self,
            name: name.into(),
        }
    }

    /// Of all slots that hold something.
    pub fn names(self) -> Vec<String> {
        let stored = self.storage().map(|storage| js_sys::Object::keys(&storage));
        let stored = stored.into_iter().flatten();
        let mut names: Vec<_> = stored.filter_map(|name| name.as_string()).collect();
        REFUSED.with(|refused| names.extend(refused.read_untracked().keys().cloned()));
        names
    }

    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub area: Area,
    pub name: String,
}

impl Slot {
    pub fn read(&self) -> Option<String> {
        let refused = REFUSED.with(|refused| refused.read_untracked().get(&self.name).cloned());
        refused.or_else(|| self.area.storage()?.get_item(&self.name).ok()?)
    }

    pub fn write(&self, contents: String) {
        let is_stored = damage::copy_aside(self) && self.store(&contents);
        REFUSED.with(|refused| {
            if is_stored {
                refused.write().remove(&self.name)
            } else {
                refused.write().insert(self.name.clone(), contents)
            }
        });
    }

    pub fn remove(&self) {
        REFUSED.with(|refused| refused.write().remove(&self.name));
        if let Some(storage) = self.area.storage()
            && damage::copy_aside(self)
        {
            storage.remove_item(&self.name).ok();
        }
    }

    /// Whether the browser took it.
    pub(super) fn store(&self, contents: &str) -> bool {
        let storage = self.area.storage();
        storage.is_some_and(|storage| storage.set_item(&self.name, contents).is_ok())
    }
}
