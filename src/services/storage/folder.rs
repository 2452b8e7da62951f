//! A collection on the device, with a key for each record. A tab writes only the records that it has changed.

use leptos::prelude::*;
use unshuffle_classroom::records::{Collection, Records};

use super::{
    Key, ask_to_keep, damage,
    slot::{Area, Slot},
    stored_signal,
};

/// Where a [`Collection`] is kept.
#[derive(Clone, Copy)]
pub struct Folder {
    /// What its keys begin with.
    pub prefix: &'static str,
    /// Where version 1 kept the whole collection.
    pub version_1: Key,
}

impl Folder {
    /// A signal that starts as it was last left, and follows the other tabs.
    pub fn signal<T: Collection + Send + Sync + 'static>(self) -> RwSignal<T> {
        self.migrate(T::split_version_1);
        let known = StoredValue::new(Records::new());
        let load = move || {
            let mut stored = self.read();
            let (value, damaged) = T::from_records(&stored);
            for name in damaged {
                damage::report(self.slot(&name), stored.remove(&name).unwrap_or_default());
            }
            known.set_value(value.records());
            value
        };
        let save = move |value: &T| {
            let records = value.records();
            self.write_changes(&known.read_value(), &records);
            known.set_value(records);
        };
        stored_signal(Some(self.prefix), load, save)
    }

    fn slot(self, record: &str) -> Slot {
        Area::Device.slot([self.prefix, record].concat())
    }

    fn read(self) -> Records {
        let record = |key: String| {
            let name = key.strip_prefix(self.prefix)?;
            Some((name.to_owned(), self.slot(name).read()?))
        };
        Area::Device
            .names()
            .into_iter()
            .filter_map(record)
            .collect()
    }

    fn write_changes(self, before: &Records, after: &Records) {
        for name in before.keys().filter(|&name| !after.contains_key(name)) {
            self.slot(name).remove();
        }
        for (name, json) in after {
            if before.get(name) != Some(json) {
                self.slot(name).write(json.clone());
                ask_to_keep();
            }
        }
    }

    fn migrate(self, split: fn(&str) -> Option<Records>) {
        let whole = self.version_1.slot("");
        let Some(json) = whole.read() else { return };
        let Some(mut records) = split(&json) else {
            return damage::report(whole, json);
        };
        // Another tab may have got there first, and have changed them since.
        records.retain(|name, _| self.slot(name).read().is_none());
        self.write_changes(&Records::new(), &records);
        self.version_1.retire();
    }
}
