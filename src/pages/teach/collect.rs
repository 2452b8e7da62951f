//! Collect results: codes come in, and the class is marked.

use leptos::prelude::*;
use unshuffle_classroom::class::Class;

use super::{
    class_table::{self, Marked},
    desk::Desk,
    handle::each_text,
    inbox::inbox,
    mistakes,
};
use crate::{
    components::{
        choice::Switch,
        messages::{alert, notice, refusal},
    },
    words::{percent, t},
};

pub fn results(desk: Desk) -> AnyView {
    let marked = Marked::new(desk);
    let class = marked.class;
    let projector = Memo::new(move |_| desk.state.read().projector);
    let has_students = Memo::new(move |_| !class.read().students.is_empty());
    let hides_names = move || projector.get() && has_students.get();
    let outdated = move || {
        let names = class.read().outdated().join(", ");
        let is_news = !names.is_empty() && desk.set.read().is_ok();
        is_news.then(|| notice(t!(class.outdated, names)))
    };
    let save_csv = move |_| class_table::save_csv(marked);
    view! {
        <div class="class" class:projector=hides_names>
            <Show when=move || !hides_names() fallback=move || nameless_warning(desk, class)>
                {inbox(desk)}
                {outdated}
            </Show>
            {move || desk.set.get().err().map(refusal)}
            <Show when=move || has_students.get()>
                <div class="toolbar">
                    <h2>{move || summary(&class.read())}</h2>
                    <Switch
                        label=t!(class.projector)
                        on=projector
                        on_change=move |on| desk.state.write().projector = on
                    />
                    <button on:click=save_csv>{t!(class.save_csv)}</button>
                </div>
                {move || (!projector.get()).then(|| class_table::table(marked))}
                <div class="findings">
                    {each_text(desk, move |handle| mistakes::panel(handle, class))}
                </div>
            </Show>
        </div>
    }
    .into_any()
}

fn summary(class: &Class) -> String {
    let count = class.students.len();
    match class.mean() {
        Some(mean) => t!(class.summary, count, share = percent(mean)),
        None => t!(class.unmarked, count),
    }
}

/// For the projector: that some codes are missing from the figures, but not whose.
fn nameless_warning(desk: Desk, class: Memo<Class>) -> AnyView {
    let warning = move || {
        let receipts = desk.receipts.read();
        let warnings = receipts.iter().filter(|(kind, _)| kind.is_warning());
        let count = warnings.count() + class.read().outdated().len();
        (count > 0).then(|| alert(t!(class.not_all_counted, count)))
    };
    warning.into_any()
}
