//! Stored records that cannot be read. Each stays where it is, since a later release or a person may yet read it.
//! Before its key is used again, it is copied to one that nothing writes to.

use leptos::prelude::*;

use super::slot::Slot;

thread_local! {
    static FOUND: ArcRwSignal<Vec<DamagedRecord>> = ArcRwSignal::default();
}

#[derive(Clone)]
struct DamagedRecord {
    slot: Slot,
    contents: String,
    is_copied: bool,
    is_dismissed: bool,
}

fn found() -> ArcRwSignal<Vec<DamagedRecord>> {
    FOUND.with(Clone::clone)
}

pub(super) fn report(slot: Slot, contents: String) {
    let is_same = |known: &DamagedRecord| known.slot == slot && known.contents == contents;
    if !found().read_untracked().iter().any(is_same) {
        found().write().push(DamagedRecord {
            slot,
            contents,
            is_copied: false,
            is_dismissed: false,
        });
    }
}

/// Whether the slot may now be written: it holds nothing damaged that has no copy.
pub(super) fn copy_aside(slot: &Slot) -> bool {
    let found = found();
    let mut found = found.write_untracked();
    let mut own = found.iter_mut().filter(|damage| damage.slot == *slot);
    own.all(|damage| {
        if !damage.is_copied {
            let name = format!(
                "unshuffle.damaged.{}.{}",
                js_sys::Date::now() as u64,
                slot.name
            );
            damage.is_copied = slot.area.slot(name).store(&damage.contents);
        }
        damage.is_copied
    })
}

/// How many this page has met, and the visitor has not dismissed.
pub fn count() -> usize {
    let found = found().read();
    found.iter().filter(|damage| !damage.is_dismissed).count()
}

/// Each record under its key, as text to save.
pub fn as_text() -> String {
    let entry = |damage: &DamagedRecord| format!("{}\n{}\n\n", damage.slot.name, damage.contents);
    found().read_untracked().iter().map(entry).collect()
}

/// Moves them aside, so that no later visit reports them.
pub fn dismiss() {
    for DamagedRecord { slot, contents, .. } in found().get_untracked() {
        if slot.read() == Some(contents) {
            slot.remove();
        }
    }
    for damage in found().write().iter_mut() {
        damage.is_dismissed = true;
    }
}
