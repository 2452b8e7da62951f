//! Cards to split, merge, edit and remove.

use leptos::{html, prelude::*};
use unshuffle_text::Sheet;

use crate::words::t;

/// Each has a field, and the rest come on request, so that a whole book does not stall the page.
const CARDS_AT_A_TIME: usize = 100;

#[component]
pub fn CardEditor(sheet: Memo<Sheet>, on_edit: Callback<Sheet>) -> impl IntoView {
    let names = Memo::new(move |_| sheet.read().names());
    let shown = RwSignal::new(CARDS_AT_A_TIME);
    let edit = move |change: &dyn Fn(&mut Sheet)| {
        let mut edited = sheet.get_untracked();
        change(&mut edited);
        on_edit.run(edited);
    };
    let row = move |card: usize| {
        let field = NodeRef::<html::Textarea>::new();
        let name = move || names.read().get(card).cloned().unwrap_or_default();
        let text = move || {
            sheet
                .read()
                .cards
                .get(card)
                .map(|card| card.text.clone())
                .unwrap_or_default()
        };
        let split = move |_| {
            // The browser counts the caret's place in UTF-16.
            let caret = field
                .get_untracked()
                .and_then(|field| field.selection_start().ok().flatten())
                .unwrap_or(0);
            let before: Vec<_> = untrack(text).encode_utf16().take(caret as usize).collect();
            edit(&|sheet| sheet.split(card, String::from_utf16_lossy(&before).len()));
        };
        let is_last = move || card + 1 >= names.read().len();
        view! {
            <li>
                <span class="badge">{name}</span>
                <textarea
                    rows="2"
                    node_ref=field
                    aria-label=move || t!(intake.card, name = name())
                    lang=move || sheet.read().language.to_string()
                    prop:value=text
                    on:change=move |event| edit(
                        &|sheet| sheet.cards[card].text = event_target_value(&event),
                    )
                />
                <span class="tools">
                    <button
                        aria-label=move || t!(intake.split_card, name = name())
                        title=t!(intake.at_the_cursor)
                        on:click=split
                    >
                        {t!(intake.split)}
                    </button>
                    <button
                        aria-label=move || t!(intake.merge_card, name = name())
                        hidden=is_last
                        on:click=move |_| edit(&|sheet| sheet.merge(card))
                    >
                        {t!(intake.merge)}
                    </button>
                    <button
                        aria-label=move || t!(intake.remove_card, name = name())
                        on:click=move |_| edit(&|sheet| sheet.remove(card))
                    >
                        {t!(common.remove)}
                    </button>
                </span>
            </li>
        }
    };
    view! {
        <ol class="editor" aria-label=t!(intake.cards_to_edit)>
            <For
                each=move || 0..names.read().len().min(shown.get())
                key=|card| *card
                children=row
            />
        </ol>
        <button
            class="link"
            hidden=move || names.read().len() <= shown.get()
            on:click=move |_| *shown.write() += CARDS_AT_A_TIME
        >
            {t!(intake.show_more)}
        </button>
    }
}
