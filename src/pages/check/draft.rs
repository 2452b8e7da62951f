//! One draft: what should move, and then the text.

use leptos::prelude::*;
use unshuffle_engine::{Result, check::check_size, text::Outline};

use super::{
    card_view::CardView,
    checker::Checker,
    essay::Essay,
    state::{AllDrafts, OpenDraft, Original},
    summary::Summary,
    takeaway::Takeaway,
};
use crate::{
    components::{
        disclosure::Disclosure,
        messages::{alert, credit, notice},
        meter::meter,
    },
    words::{self, decimal, t},
};

#[component]
pub fn DraftColumn(all_drafts: AllDrafts, number: usize) -> impl IntoView {
    let open_draft = OpenDraft::new(all_drafts, number);
    let (checker, source) = (
        Checker::new(open_draft),
        Memo::new(move |_| open_draft.draft.read().original.source.clone()),
    );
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
                <button class="link" aria-label=t!(check.remove_draft, number) on:click=remove>{t!(common.remove)}</button>
            </header>
            <Summary open_draft checker />
            <Takeaway open_draft />
            <Show when=move || all_drafts.as_cards.get() fallback=move || view! { <Essay open_draft checker /> }>
                <CardView open_draft checker />
            </Show>
            <Disclosure summary=t!(check.edit_the_text).to_owned()>{editor(open_draft)}</Disclosure>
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
        Some(
            view! { <span class="rank" class:best=rank == 1>{t!(check.rank, rank, count = scores.len())}</span> },
        )
    };
    let figure = |score| view! { {t!(check.coherence)} <b>{decimal(score, 2)}</b> {meter(score)} };
    view! { <p class="coherence">{move || coherence.get().map(figure)} {rank}</p> }.into_any()
}

fn editor(open_draft: OpenDraft) -> AnyView {
    let (draft, error) = (open_draft.draft, RwSignal::new(None));
    let retype = move |text: String| -> Result<()> {
        let old = draft.get_untracked().original;
        let outline = Outline::parse(&text, Some(old.outline.language))?;
        check_size(&outline)?;
        let original = Original {
            text,
            outline,
            file: old.file.clone().filter(|_| !old.is_word()),
            source: old.source,
        };
        open_draft
            .change(&|draft| (draft.original, draft.revisions) = (original.clone(), Vec::new()));
        Ok(())
    };
    let text = move || {
        draft
            .read()
            .text()
            .unwrap_or_else(|_| open_draft.outline.read().to_text())
    };
    view! {
        {move || draft.read().original.is_word().then(|| notice(t!(check.edits_lose_word)))}
        <textarea
            rows="14"
            aria-label=t!(check.edit_the_text)
            prop:value=text
            on:change=move |event| error.set(retype(event_target_value(&event)).err())
        />
        {move || error.get().map(|error| alert(words::error_without_a_cut(&error.into())))}
    }
    .into_any()
}
