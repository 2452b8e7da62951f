//! One draft: its sentences within each paragraph, and then its paragraphs.

use leptos::prelude::*;
use unshuffle_engine::{map::Pooling, review::Review, text::Sheet};
use unshuffle_protocol::{Question, Space, Text};

use super::{
    passage::Passage,
    passage_view::PassageView,
    state::{AllDrafts, Draft, OpenDraft},
};
use crate::{
    components::{
        buttons::CopyButton,
        disclosure::Disclosure,
        foreign::{LanguageGate, is_foreign_sheet},
        intake::CardEditor,
        job_status::{JobFailure, JobStatus},
        messages::{credit, guessing, plain_credit},
        meter::meter,
    },
    services::job::Job,
    words::{decimal, t},
};

#[component]
pub fn DraftColumn(all_drafts: AllDrafts, number: usize) -> impl IntoView {
    let draft = Memo::new(move |last: Option<&Draft>| {
        all_drafts
            .history
            .present
            .read()
            .drafts
            .iter()
            .find(|draft| draft.number == number)
            .or(last)
            .cloned()
            .unwrap_or_default()
    });
    let sheet = Memo::new(move |_| draft.read().sheet.clone());
    let document = Memo::new(move |_| sheet.read().document());
    let passages = Memo::new(move |_| Passage::all(&document.read()));
    let gate = LanguageGate::new(move || is_foreign_sheet(&sheet.read()));
    let open_draft = OpenDraft { all_drafts, gate, draft, document, passages, readings: RwSignal::default() };
    let survey = Job::new(true, move || {
        let mut text = Text::of(&sheet.read());
        text.fragments.truncate(20);
        Some(Question::Survey { text, space: Space::Words(Pooling::Means) })
    });

    let prose = move |()| {
        let document = document.read();
        let paragraphs =
            document.title.iter().cloned().chain(document.paragraphs.iter().map(|sentences| sentences.join(" ")));
        paragraphs.collect::<Vec<_>>().join("\n\n") + &plain_credit(document.source.as_ref())
    };
    let remove = move |_| all_drafts.history.change(|work| work.drafts.retain(|draft| draft.number != number));
    let edit = Callback::new(move |sheet: Sheet| open_draft.change(&|draft| draft.sheet = sheet.clone()));
    let name = t!(check.draft, number);
    view! {
        <article class="draft" aria-label=name.clone()>
            <header class="panel">
                <h2>{name.clone()} {move || document.read().title.as_ref().map(|title| format!(": {title}"))}</h2>
                {summary(open_draft, number)}
                <div class="tools">
                    <CopyButton label=t!(check.copy_the_text) text=Callback::new(prose) />
                    <button aria-label=t!(check.remove_draft, number) on:click=remove>{t!(common.remove)}</button>
                </div>
                <Disclosure summary=t!(check.edit_the_sentences).to_owned()>
                    <CardEditor sheet on_edit=edit />
                </Disclosure>
            </header>
            {move || view! { <JobFailure jobs=open_draft.readings.read().iter().map(|(job, _)| *job).collect() /> }}
            {gate.notice(move || guessing(survey))}
            <For each=move || passages.get() key=|passage| passage.key.clone() let:passage>
                <PassageView open_draft passage />
            </For>
            {move || document.read().source.clone().map(credit)}
        </article>
    }
}

/// The coherence so far, and the draft's rank once all are read.
fn summary(OpenDraft { all_drafts, gate, readings, .. }: OpenDraft, number: usize) -> AnyView {
    let reviews =
        Memo::new(move |_| readings.read().iter().map(|(_, review)| review.try_get().flatten()).collect::<Vec<_>>());
    let coherence = Memo::new(move |_| Review::overall(reviews.read().iter().flatten()));
    let unread = Memo::new(move |_| reviews.read().iter().position(Option::is_none));
    let withdraw = move || _ = all_drafts.scores.try_update(|scores| scores.retain(|(other, _)| *other != number));
    Effect::new(move || {
        withdraw();
        all_drafts
            .scores
            .write()
            .extend(coherence.get().filter(|_| unread.read().is_none()).map(|score| (number, score)));
    });
    on_cleanup(withdraw);

    let rank = move || {
        let scores = all_drafts.scores.read();
        let (_, own) = scores.iter().find(|(other, _)| *other == number).filter(|_| scores.len() > 1)?;
        // What shows as the same figure ranks the same.
        let rank = 1 + scores.iter().filter(|(_, score)| (100.0 * score).round() > (100.0 * own).round()).count();
        Some(view! { <span class="rank" class:best=rank == 1>{t!(check.rank, rank, count = scores.len())}</span> })
    };
    let progress = move || {
        let (job, _) = *readings.read().get(unread.get().filter(|_| gate.is_open())?)?;
        let (done, all) = reviews.with(|reviews| (reviews.iter().flatten().count(), reviews.len()));
        Some(if all_drafts.may_load.get() {
            view! { <p class="quiet">{t!(check.passages_read, done, all)} <JobStatus job name="Reader" /></p> }
                .into_any()
        } else {
            view! {
                <button class="link" on:click=move |_| all_drafts.may_load.set(true)>{t!(check.load_reader)}</button>
            }
            .into_any()
        })
    };
    view! {
        <p class="coherence" role="status">
            {move || {
                coherence.get().map(|score| {
                    view! {
                        {t!(check.coherence)}
                        <b>{decimal(score, 2)}</b>
                        {meter(score)}
                    }
                })
            }}
            {rank}
        </p>
        {progress}
    }
    .into_any()
}
