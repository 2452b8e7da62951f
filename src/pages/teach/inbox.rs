//! The box that takes pasted messages, and what became of the codes in them.

use leptos::{ev, prelude::*};
use strum::VariantArray;
use unshuffle_classroom::{hand_in::Messages, shelf::Receipt};

use super::desk::Desk;
use crate::{
    components::messages::{alert, notice},
    services::storage::Key,
    words::{self, t},
};

/// Nobody types this much in one go.
const PASTED_BYTES: usize = 20;

pub fn inbox(desk: Desk) -> AnyView {
    let entered = Key::Tab("unshuffle.entry.codes.1").signal::<String>();
    let error = RwSignal::new(None);
    let collect = move || {
        let messages = Messages::read(&entered.read_untracked());
        let complaint = complaint(desk, &messages);
        if complaint.is_none() {
            entered.set(String::new());
        }
        error.set(complaint);
        desk.collect(messages);
    };
    let on_input = move |event: ev::Event| {
        let text = event_target_value(&event);
        // A paste is taken at once, and a code that is typed as soon as it is whole.
        let is_pasted = text.len() > entered.read_untracked().len() + PASTED_BYTES;
        let is_ready = is_pasted || Messages::read(&text).finds.iter().any(Result::is_ok);
        entered.set(text);
        if is_ready {
            collect();
        }
    };
    let is_empty = move || entered.read().trim().is_empty();
    let lacks_texts = move || desk.saved.read().texts.is_empty();
    let receipts = move || {
        let of_kind = |&kind| receipt(kind, &desk.receipts.read());
        Receipt::VARIANTS.iter().map(of_kind).collect_view()
    };
    view! {
        <section class="panel inbox">
            <label class="line">
                <span class="eyebrow">{t!(class.hand_in_codes)}</span>
                <textarea
                    rows="3"
                    placeholder=t!(class.paste_here)
                    prop:value=entered
                    on:input=on_input
                />
            </label>
            <div class="toolbar tight">
                <p class="quiet">{t!(class.can_be_forged)}</p>
                <button hidden=is_empty on:click=move |_| collect()>
                    {t!(teach.add)}
                </button>
            </div>
            {move || lacks_texts().then(|| notice(t!(class.needs_the_set)))}
            {move || error.get().map(alert)}
            {receipts}
        </section>
    }
    .into_any()
}

/// A quoted link that was cut short does no harm, as long as the codes have their sets.
fn complaint(desk: Desk, Messages { finds, sets }: &Messages) -> Option<String> {
    if sets.iter().any(Result::is_ok) {
        return None;
    }
    let shelf = desk.shelf.read_untracked();
    let mut hand_ins = finds.iter().flatten();
    let lacks_a_set = hand_ins.any(|hand_in| shelf.latest_version(hand_in.set()).is_none());
    match sets.first() {
        Some(Err(fault)) if finds.is_empty() || lacks_a_set => Some(words::error(fault)),
        None if finds.is_empty() => Some(t!(class.nothing_found).to_owned()),
        _ => None,
    }
}

/// One message for all the codes of a kind.
fn receipt(kind: Receipt, receipts: &[(Receipt, String)]) -> Option<AnyView> {
    let names: Vec<_> = receipts
        .iter()
        .filter(|(own, _)| *own == kind)
        .map(|(_, name)| name.as_str())
        .collect();
    let count = names.len();
    let names = names.join(", ");
    let words = match kind {
        _ if count == 0 => return None,
        Receipt::Added => t!(class.added, count, names),
        Receipt::SameName => t!(class.same_name, names),
        Receipt::OtherVersion => t!(class.other_version, names),
        Receipt::Repeat => t!(class.repeat, names),
        Receipt::OtherSet => t!(class.other_set, names),
        Receipt::UnknownSet => t!(class.unknown_set, names),
        Receipt::Damaged => t!(class.damaged, count, names),
        Receipt::Newer => t!(class.newer, names),
    };
    Some(if kind.is_warning() {
        alert(words)
    } else {
        notice(words)
    })
}
