//! One draft: its outline and threads, beside the notes and the text.

use leptos::prelude::*;

use super::{
    card_view::CardView,
    checker::Checker,
    comparison,
    editor::DraftEditor,
    notes::Notes,
    open_draft::OpenDraft,
    outline::ReverseOutline,
    prose_view::ProseView,
    saving::{Saving, revised_text},
    state::AllDrafts,
};
use crate::{
    components::messages::{alert, credit},
    words::t,
};

#[component]
pub fn DraftColumn(all_drafts: AllDrafts, number: usize) -> impl IntoView {
    let open_draft = OpenDraft::new(all_drafts, number);
    let checker = Checker::new(open_draft);
    let reverse = ReverseOutline::new(open_draft);
    let revised = revised_text(open_draft);
    let source = Memo::new(move |_| open_draft.draft.read().original.source.clone());
    let remove = move |_| {
        all_drafts
            .history
            .change(|work| work.drafts.retain(|draft| draft.number != number))
    };
    let name = t!(check.draft, number);
    view! {
        <article class="draft" aria-label=name.clone()>
            <header>
                <h2>{name.clone()}</h2>
                <button class="link" aria-label=t!(check.remove_draft, number) on:click=remove>
                    {t!(common.remove)}
                </button>
            </header>
            {comparison::with_the_one_before(open_draft, checker)}
            <div class="overview">{reverse.view()}</div>
            <div class="text">
                <Notes open_draft checker />
                <Saving open_draft revised />
                <Show
                    when=move || all_drafts.as_cards.get()
                    fallback=move || view! { <ProseView open_draft checker lit=reverse.lit() /> }
                >
                    <CardView open_draft />
                </Show>
                <DraftEditor open_draft revised />
                {move || source.get().map(credit)}
            </div>
            <div class="refused-move">{move || open_draft.refusal.get().map(alert)}</div>
        </article>
    }
}
