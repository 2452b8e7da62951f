//! One draft: its sentences within each paragraph, and then its paragraphs.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Document, map::Pooling, review::Review, search::Move, text::Sheet};
use unshuffle_protocol::{Question, Space, Text};

use super::{
    Desk,
    passage::{Level, Passage, PassageView},
};
use crate::{
    components::{
        buttons::CopyButton,
        disclosure::Disclosure,
        intake::CardEditor,
        job_status::{JobFailure, JobStatus},
        messages::{credit, guessing, plain_credit},
        meter::meter,
    },
    services::job::Job,
    words::{decimal, t},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub number: usize,
    pub sheet: Sheet,
    /// The sentences and paragraphs that the author wants to keep where they are.
    pub refused: Vec<String>,
}

/// What a draft's passages share.
#[derive(Clone, Copy)]
pub struct Manuscript {
    pub desk: Desk,
    pub draft: Memo<Draft>,
    pub document: Memo<Document>,
    pub passages: Memo<Vec<Passage>>,
    /// Each passage on show adds its job and its review.
    pub readings: RwSignal<Vec<(Job, Memo<Option<Review>>)>>,
}

impl Manuscript {
    pub fn change(self, change: &dyn Fn(&mut Draft)) {
        let number = self.draft.read_untracked().number;
        self.desk.history.change(|work| work.drafts.iter_mut().filter(|draft| draft.number == number).for_each(change));
    }

    pub fn apply(self, level: Level, step: Move) {
        let mut document = self.document.get_untracked();
        match level {
            Level::Sentences(paragraph) => {
                document.paragraphs[paragraph] = step.applied_to(&document.paragraphs[paragraph])
            }
            Level::Paragraphs => document.paragraphs = step.applied_to(&document.paragraphs),
        }
        self.change(&|draft| draft.sheet = Sheet::of_sentences(&document));
    }
}

#[component]
pub fn DraftColumn(desk: Desk, number: usize) -> impl IntoView {
    let draft = Memo::new(move |last: Option<&Draft>| {
        desk.history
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
    let manuscript = Manuscript { desk, draft, document, passages, readings: RwSignal::default() };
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
    let remove = move |_| desk.history.change(|work| work.drafts.retain(|draft| draft.number != number));
    let edit = Callback::new(move |sheet: Sheet| manuscript.change(&|draft| draft.sheet = sheet.clone()));
    let name = t!(check.draft, number);
    view! {
        <article class="draft" aria-label=name.clone()>
            <header class="panel">
                <h2>{name.clone()} {move || document.read().title.as_ref().map(|title| format!(": {title}"))}</h2>
                {summary(manuscript, number)}
                <div class="tools">
                    <CopyButton label=t!(check.copy_the_text) text=Callback::new(prose) />
                    <button aria-label=t!(check.remove_draft, number) on:click=remove>{t!(common.remove)}</button>
                </div>
                <Disclosure summary=t!(check.edit_the_sentences).to_owned()><CardEditor sheet on_edit=edit /></Disclosure>
            </header>
            {move || view! { <JobFailure jobs=manuscript.readings.read().iter().map(|(job, _)| *job).collect() /> }}
            {guessing(survey)}
            <For each=move || passages.get() key=|passage| passage.key.clone() let:passage><PassageView manuscript passage /></For>
            {move || document.read().source.clone().map(credit)}
        </article>
    }
}

/// The coherence so far, and the draft's rank once all are read.
fn summary(Manuscript { desk, readings, .. }: Manuscript, number: usize) -> AnyView {
    let reviews =
        Memo::new(move |_| readings.read().iter().map(|(_, review)| review.try_get().flatten()).collect::<Vec<_>>());
    let coherence = Memo::new(move |_| Review::overall(reviews.read().iter().flatten()));
    let unread = Memo::new(move |_| reviews.read().iter().position(Option::is_none));
    let withdraw = move || _ = desk.scores.try_update(|scores| scores.retain(|(other, _)| *other != number));
    Effect::new(move || {
        withdraw();
        desk.scores.write().extend(coherence.get().filter(|_| unread.read().is_none()).map(|score| (number, score)));
    });
    on_cleanup(withdraw);

    let rank = move || {
        let scores = desk.scores.read();
        let (_, own) = scores.iter().find(|(other, _)| *other == number).filter(|_| scores.len() > 1)?;
        // What shows as the same figure ranks the same.
        let rank = 1 + scores.iter().filter(|(_, score)| (100.0 * score).round() > (100.0 * own).round()).count();
        Some(
            view! { <span class="rank" class:best=rank == 1>{t!(check.rank, rank, count = scores.len())}</span> },
        )
    };
    let progress = move || {
        let (job, _) = *readings.read().get(unread.get()?)?;
        let (done, all) = reviews.with(|reviews| (reviews.iter().flatten().count(), reviews.len()));
        Some(if desk.may_load.get() {
            view! { <p class="quiet">{t!(check.passages_read, done, all)} <JobStatus job name="Reader" /></p> }.into_any()
        } else {
            view! { <button class="link" on:click=move |_| desk.may_load.set(true)>{t!(check.load_reader)}</button> }.into_any()
        })
    };
    view! {
        <p class="coherence" role="status">
            {move || coherence.get().map(|score| view! { {t!(check.coherence)} <b>{decimal(score, 2)}</b> {meter(score)} })}
            {rank}
        </p>
        {progress}
    }
    .into_any()
}
