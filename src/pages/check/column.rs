//! One draft: what should move, and then the text.

use leptos::prelude::*;

use super::{
    card_view::CardView,
    checker::Checker,
    editor::DraftEditor,
    open_draft::OpenDraft,
    prose_view::ProseView,
    saving::{Saving, revised_text},
    state::AllDrafts,
    summary::Summary,
};
use crate::{
    components::{
        messages::{alert, credit},
        meter::meter,
    },
    words::{decimal, t},
};

#[component]
pub fn DraftColumn(all_drafts: AllDrafts, number: usize) -> impl IntoView {
    let open_draft = OpenDraft::new(all_drafts, number);
    let checker = Checker::new(open_draft);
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
                {coherence(all_drafts, checker, number)}
                <button class="link" aria-label=t!(check.remove_draft, number) on:click=remove>
                    {t!(common.remove)}
                </button>
            </header>
            <Summary open_draft checker />
            <Saving open_draft revised />
            <Show
                when=move || all_drafts.as_cards.get()
                fallback=move || view! { <ProseView open_draft checker /> }
            >
                <CardView open_draft checker />
            </Show>
            <div class="refused-move">{move || open_draft.refusal.get().map(alert)}</div>
            <DraftEditor open_draft revised />
            {move || source.get().map(credit)}
        </article>
    }
}

/// The coherence so far, and the draft's rank once all are read.
fn coherence(
    all_drafts: AllDrafts,
    Checker {
        report, is_done, ..
    }: Checker,
    number: usize,
) -> AnyView {
    let coherence = Memo::new(move |_| report.read().coherence());
    let withdraw = move || {
        _ = all_drafts
            .scores
            .try_update(|scores| scores.retain(|(other, _)| *other != number))
    };
    Effect::new(move || {
        withdraw();
        all_drafts.scores.write().extend(
            coherence
                .get()
                .filter(|_| is_done.get())
                .map(|score| (number, score)),
        );
    });
    on_cleanup(withdraw);

    let rank = move || {
        let scores = all_drafts.scores.read();
        let (_, own) = scores
            .iter()
            .find(|(other, _)| *other == number)
            .filter(|_| scores.len() > 1)?;
        // What shows as the same figure ranks the same.
        let rank = 1 + scores
            .iter()
            .filter(|(_, score)| (100.0 * score).round() > (100.0 * own).round())
            .count();
        Some(view! {
            <span class="rank" class:best=rank == 1>
                {t!(check.rank, rank, count = scores.len())}
            </span>
        })
    };
    let figure = |score| {
        view! {
            {t!(check.coherence)}
            <b>{decimal(score, 2)}</b>
            {meter(score)}
        }
    };
    view! { <p class="coherence">{move || coherence.get().map(figure)} {rank}</p> }.into_any()
}
