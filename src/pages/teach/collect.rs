//! Collect results: codes come in, and the class is marked.

use leptos::{ev, prelude::*};
use unshuffle_classroom::{
    class::Class,
    hand_in::{HandIn, find_all},
    lesson::Lesson,
    plan::Receipt,
};
use unshuffle_engine::VariantArray;

use super::{
    class_table::{self, Marked},
    desk::Desk,
    findings,
    handle::each_item,
};
use crate::{
    components::{
        choice::Switch,
        messages::{alert, notice, refusal},
    },
    words::{self, percent, t},
};

/// Nobody types this much in one go.
const PASTED_BYTES: usize = 20;

pub fn results(desk: Desk) -> AnyView {
    let codes = Memo::new(move |_| {
        let set = desk.plan.read().id;
        desk.shelf.read().codes(set).to_vec()
    });
    let hand_ins = Memo::new(move |_| {
        codes
            .read()
            .iter()
            .flat_map(|code| HandIn::unpack(code))
            .collect::<Vec<_>>()
    });
    let lesson = Memo::new(move |_| desk.lesson.get().unwrap_or_default());
    let class = Memo::new(move |_| Class::of(&lesson.read(), &hand_ins.read()));
    let marked = Marked {
        desk,
        lesson,
        hand_ins,
        class,
    };
    let projector = Memo::new(move |_| desk.place.read().projector);
    let has_students = Memo::new(move |_| !class.read().students.is_empty());
    let summary = move || {
        class.with(|class| {
            Some(t!(
                class.summary,
                count = class.students.len(),
                share = percent(class.mean()?)
            ))
        })
    };
    let outdated = move || {
        let names = class.read().outdated.join(", ");
        (!names.is_empty() && desk.lesson.read().is_ok()).then(|| notice(t!(class.outdated, names)))
    };
    let hides_names = move || projector.get() && has_students.get();
    view! {
        <div class="class" class:projector=hides_names>
            <Show when=move || !hides_names()>{inbox(desk)} {outdated}</Show>
            {move || desk.lesson.get().err().map(refusal)}
            <Show when=move || has_students.get()>
                <div class="toolbar">
                    <h2>{summary}</h2>
                    <Switch
                        label=t!(class.projector)
                        on=projector
                        on_change=move |on| desk.place.write().projector = on
                    />
                    <button on:click=move |_| class_table::save_csv(marked)>{t!(class.save_csv)}</button>
                </div>
                {move || (!projector.get()).then(|| class_table::table(marked))}
                <div class="findings">{each_item(desk, move |handle| findings::panel(handle, class))}</div>
            </Show>
        </div>
    }
    .into_any()
}

fn inbox(desk: Desk) -> AnyView {
    let (heap, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let is_blank = move || desk.plan.read().items.is_empty();
    let collect = move || {
        let text = heap.get_untracked();
        let finds = find_all(&text);
        // Messages often quote the set's link, which is news only where there is nothing else to go by.
        let linked = Lesson::linked_in(&text).filter(|_| finds.is_empty() || untrack(is_blank));
        let complaint = match &linked {
            Some(Err(fault)) => Some(words::error(fault)),
            None if finds.is_empty() => Some(t!(class.nothing_found).to_owned()),
            _ => None,
        };
        if complaint.is_none() {
            heap.set(String::new());
        }
        error.set(complaint);
        linked
            .iter()
            .flatten()
            .for_each(|lesson| desk.open_lesson(lesson));
        desk.collect(finds);
    };
    let on_input = move |event: ev::Event| {
        let text = event_target_value(&event);
        // A paste is taken at once, and a code that is typed as soon as it is whole.
        let is_ready = text.len() > heap.read_untracked().len() + PASTED_BYTES
            || find_all(&text).iter().any(Result::is_ok);
        heap.set(text);
        if is_ready {
            collect();
        }
    };
    view! {
        <section class="panel inbox">
            <label class="line">
                <span class="eyebrow">{t!(class.hand_in_codes)}</span>
                <textarea rows="3" placeholder=t!(class.paste_here) prop:value=heap on:input=on_input />
            </label>
            <div class="toolbar tight">
                <p class="quiet">{t!(class.can_be_forged)}</p>
                <button hidden=move || heap.read().trim().is_empty() on:click=move |_| collect()>
                    {t!(teach.add)}
                </button>
            </div>
            {move || is_blank().then(|| notice(t!(class.needs_the_set)))}
            {move || error.get().map(alert)}
            {move || Receipt::VARIANTS.iter().map(|&kind| receipt(kind, &desk.receipts.read())).collect_view()}
        </section>
    }
    .into_any()
}

/// One message for all the codes of a kind.
fn receipt(kind: Receipt, receipts: &[(Receipt, String)]) -> Option<AnyView> {
    let names: Vec<_> = receipts
        .iter()
        .filter(|(own, _)| *own == kind)
        .map(|(_, name)| name.as_str())
        .collect();
    let (count, names) = (names.len(), names.join(", "));
    (count > 0).then(|| match kind {
        Receipt::Added => notice(t!(class.added, count, names)),
        Receipt::SameName => notice(t!(class.same_name, names)),
        Receipt::OtherVersion => notice(t!(class.other_version, names)),
        Receipt::Repeat => notice(t!(class.repeat, names)),
        Receipt::OtherSet => alert(t!(class.other_set, names)),
        Receipt::UnknownSet => alert(t!(class.unknown_set, names)),
        Receipt::Damaged => alert(t!(class.damaged, count, names)),
        Receipt::Newer => alert(t!(class.newer, names)),
    })
}
